"""The game itself: what there is, what may be done, and who may see what."""
