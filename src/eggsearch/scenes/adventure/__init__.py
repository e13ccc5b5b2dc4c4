"""The adventure: its trail, the page before each hunt, and the families who play it."""
