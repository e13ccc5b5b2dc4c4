"""Changing who sits where. Every result is a table that can play."""

from dataclasses import dataclass, replace
from itertools import count

from eggsearch.content.catalogue import PAWNS
from eggsearch.rules.deal import MAX_HIDERS, MAX_SEEKERS
from eggsearch.rules.record import Level, Player, Table, unnamed_player

HIDERS_PAWN = "hider"


@dataclass(frozen=True, slots=True)
class Seat:
    is_hider: bool
    index: int

    def player(self, table: Table) -> Player:
        return _side(table, self.is_hider)[self.index]


def seats(table: Table) -> list[Seat]:
    return [Seat(role, i) for role in (True, False) for i in range(len(_side(table, role)))]


def has_room(table: Table, is_hider: bool) -> bool:
    return len(_side(table, is_hider)) < (MAX_HIDERS if is_hider else MAX_SEEKERS)


def can_leave(table: Table, seat: Seat) -> bool:
    return len(_side(table, seat.is_hider)) > 1


def with_player(table: Table, seat: Seat, player: Player) -> Table:
    side = list(_side(table, seat.is_hider))
    side[seat.index] = player
    return _with_side(table, seat.is_hider, side)


def joined(table: Table, is_hider: bool, player: Player | None = None) -> Table:
    taken = {seeker.pawn for seeker in table.seekers}
    pawn = HIDERS_PAWN if is_hider else next(pawn for pawn in PAWNS if pawn not in taken)
    player = _on_pawn(table, player, pawn) if player else _unnamed(table, pawn)
    return _with_side(table, is_hider, [*_side(table, is_hider), player])


def without(table: Table, seat: Seat) -> Table:
    side = [each for i, each in enumerate(_side(table, seat.is_hider)) if i != seat.index]
    return _with_side(table, seat.is_hider, side)


def in_other_role(table: Table, seat: Seat) -> tuple[Table, Seat]:
    """Gives the table and the player's new seat. If a side would be empty or overfull, two swap."""
    role = not seat.is_hider
    if can_leave(table, seat) and has_room(table, role):
        table = joined(without(table, seat), role, seat.player(table))
        return table, Seat(role, len(_side(table, role)) - 1)
    return swapped(table, seat, Seat(role, 0)), Seat(role, 0)


def swapped(table: Table, first: Seat, second: Seat) -> Table:
    """Two players trade seats. Each takes the pawn of the new seat."""
    one, other = first.player(table), second.player(table)

    def moved(player: Player, onto: Player) -> Player:
        if player.unnamed and onto.unnamed:
            return replace(onto, computer=player.computer)
        return _on_pawn(table, player, onto.pawn)

    return with_player(with_player(table, first, moved(other, one)), second, moved(one, other))


def with_pawn(table: Table, seat: Seat, pawn: str) -> Table:
    """Whoever had the pawn gets this Seeker's old one."""
    trade = {pawn: seat.player(table).pawn, seat.player(table).pawn: pawn}
    seekers = [replace(each, pawn=trade.get(each.pawn, each.pawn)) for each in table.seekers]
    named = [unnamed_player(s.pawn, 1, s.computer) if s.unnamed else s for s in seekers]
    return replace(table, seekers=tuple(named))


def next_starter(table: Table, first_seeker: int) -> int:
    """The Seeker who starts the next game: the one after the Seeker who started this one."""
    return (first_seeker + 1) % len(table.seekers)


def next_hider(table: Table, first_seeker: int) -> Seat:
    """The Seeker who hides next: the first person, counting from the one who starts."""
    order = [(first_seeker + step) % len(table.seekers) for step in range(len(table.seekers))]
    return Seat(False, min(order, key=lambda seat: table.seekers[seat].computer is not None))


def passed_on(table: Table, to: Seat) -> Table:
    """The Hider who has hidden longest takes that Seeker's seat."""
    table = swapped(table, Seat(True, 0), to)
    return replace(table, hiders=(*table.hiders[1:], table.hiders[0]))


def _on_pawn(table: Table, player: Player, pawn: str) -> Player:
    return _unnamed(table, pawn, player.computer) if player.unnamed else replace(player, pawn=pawn)


def _unnamed(table: Table, pawn: str, computer: Level | None = None) -> Player:
    taken = {each.name for each in table.players}
    players = (unnamed_player(pawn, number, computer) for number in count(1))
    return next(player for player in players if player.name not in taken)


def _side(table: Table, is_hider: bool) -> tuple[Player, ...]:
    return table.hiders if is_hider else table.seekers


def _with_side(table: Table, is_hider: bool, side: list[Player]) -> Table:
    return replace(table, hiders=tuple(side)) if is_hider else replace(table, seekers=tuple(side))
