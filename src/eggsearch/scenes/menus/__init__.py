"""What can be opened at any time: the pause menu, the rules, the settings, earlier games."""
