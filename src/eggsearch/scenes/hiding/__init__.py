"""Behind the curtain, the Hider hides the eggs and learns where they are."""
