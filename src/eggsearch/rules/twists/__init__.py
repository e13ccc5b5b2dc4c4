"""The six twists, one a module. Each is dealt from luck of its own, before any egg is hidden."""
