"""The game playing itself, through the same input events as a person."""
