"""Egg Search, a party game of hidden eggs and dream pictures."""

__version__ = "0.1.0"
