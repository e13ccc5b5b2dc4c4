"""The window's loop, and which scene follows which."""
