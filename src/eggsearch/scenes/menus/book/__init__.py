"""The family's book."""
