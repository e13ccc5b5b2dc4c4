"""A game in progress, whoever is playing it. Nothing here needs pygame."""

from eggsearch.session.session import Session

__all__ = ["Session"]
