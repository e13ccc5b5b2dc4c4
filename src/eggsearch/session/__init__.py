"""A game in progress, whoever is playing it. Nothing here needs pygame."""

from eggsearch.session.handles import SeatHandle, TableHandle
from eggsearch.session.host import Host
from eggsearch.session.pace import Waiting
from eggsearch.session.session import Session

__all__ = ["Host", "SeatHandle", "Session", "TableHandle", "Waiting"]
