"""Turning a hunt of the adventure, or a surprise, into a game for the table that is here."""
