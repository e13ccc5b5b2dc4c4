"""Which phone has which seat, as the table is set, played at and set again."""

from dataclasses import replace

from eggsearch.phones.big_screen import BigScreen
from eggsearch.phones.lobby import Lobby, Phone
from eggsearch.phones.returning import game_key
from eggsearch.rules.record import Table
from eggsearch.rules.seats import Seat, all_seats
from eggsearch.session.host import Host


class Seats:
    """Within a game a phone keeps its seat. Between games it follows its player's name."""

    def __init__(self, lobby: Lobby, screen: BigScreen) -> None:
        self._lobby, self.screen = lobby, screen
        self.host: Host | None = None
        self.table: Table | None = None
        self.tables_seen = 0
        """Goes up with each game, and each time that the table is set."""

    @property
    def is_under_way(self) -> bool:
        return self.host is not None and self.host.screen.view.phase != "over"

    def follow(self) -> bool:
        """Catches up with the big screen. Tells whether it has gone on to another game or table."""
        host, setup, before = self.screen.host, self.screen.setup, self.table
        table = host.screen.table if host else setup.table if setup else None
        is_new = host is not self.host or (table is None) != (before is None)
        if not is_new and table is before:
            return False
        self.host, self.table = host, table
        self.tables_seen += is_new
        if host and table and not is_new:
            self._keep_seats(table)
        else:
            self._find_seats(None if is_new else before)
        return is_new

    def change_table(self, table: Table) -> None:
        if self.host:
            self.host.screen.reseat(table)
        else:
            self.screen.seat(table)
        self.follow()

    def give(self, phone: Phone, seat: Seat) -> None:
        if (holder := self._lobby.holder(seat)) and holder is not phone:
            self.take_from(holder)
        self._hold(phone, seat)
        phone.is_playing, phone.is_watching = True, False

    def take_from(self, phone: Phone) -> None:
        self._hold(phone, None)
        phone.is_playing, phone.hides_in = False, ""

    def welcome(self, phone: Phone) -> None:
        self._hold(phone, None)

    def _hold(self, phone: Phone, seat: Seat | None) -> None:
        if phone.handle:
            phone.handle.leave()
        held = () if seat is None else (seat,)
        phone.seat = seat
        phone.handle = self.host.seats(*held, is_apart=True) if self.host else None
        if seat and self.table:
            phone.name = seat.player(self.table).name
            if self.host and seat.is_hider:
                phone.hides_in, phone.has_seen_eggs = game_key(self.host), True

    def _keep_seats(self, table: Table) -> None:
        for phone in self._lobby.phones:
            if phone.seat and (player := phone.seat.player(table)).computer:
                self.take_from(phone)
                phone.is_watching = True
            elif phone.seat:
                phone.name = player.name

    def _find_seats(self, before: Table | None) -> None:
        """`before` is the table as it was a moment ago, if it is still being set."""
        table, found = self.table, dict[Phone, Seat]()
        free = [s for s in all_seats(table) if not s.player(table).computer] if table else []
        playing = [phone for phone in self._lobby.phones if phone.is_playing]
        for phone in sorted(playing, key=lambda phone: phone.seat is None):
            if table and (seat := _seat_for(phone, free, table, before)) and self._may(phone, seat):
                found[phone] = seat
                free.remove(seat)
        for phone in self._lobby.phones:
            phone.has_seen_eggs = False
            self._hold(phone, found.get(phone))

    def _may(self, phone: Phone, seat: Seat) -> bool:
        """A name alone does not win a Hider's seat in a game that has begun."""
        if not (seat.is_hider and self.host and self.is_under_way):
            return True
        return not self.host.session.actions_taken or phone.hides_in == game_key(self.host)


def _seat_for(phone: Phone, free: list[Seat], table: Table, before: Table | None) -> Seat | None:
    namesakes = [seat for seat in free if seat.player(table).name == phone.name]
    if before and phone.seat in free and phone.seat and _is_renamed(phone.seat, before, table):
        return phone.seat
    return phone.seat if phone.seat in namesakes else next(iter(namesakes), None)


def _is_renamed(seat: Seat, before: Table, now: Table) -> bool:
    def but_for_that_name(table: Table) -> list[object]:
        players = ((each, each.player(table)) for each in all_seats(table))
        return [(each, replace(p, name="") if each == seat else p) for each, p in players]

    return but_for_that_name(before) == but_for_that_name(now)
