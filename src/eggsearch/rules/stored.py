"""Marks for fields that are written to saves."""

ADDED = {"added": True}
"""Metadata for a field that version 1 lacked. It is left out of JSON while it has its default."""
