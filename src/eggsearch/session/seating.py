"""Changing who sits where. Every result is a table that can play."""

from dataclasses import dataclass, replace
from itertools import count

from eggsearch.content.catalogue import PAWNS
from eggsearch.rules.deal import MAX_HIDERS, MAX_SEEKERS
from eggsearch.rules.record import Player, Table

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
    player = _on_pawn(table, player, pawn) if player else Player(_free_name(table, pawn), pawn)
    return _with_side(table, is_hider, [*_side(table, is_hider), player])


def without(table: Table, seat: Seat) -> Table:
    side = [each for i, each in enumerate(_side(table, seat.is_hider)) if i != seat.index]
    return _with_side(table, seat.is_hider, side)


def in_other_role(table: Table, seat: Seat) -> tuple[Table, Seat]:
    """And the new seat. Where the player cannot simply move over, two players swap."""
    role = not seat.is_hider
    if can_leave(table, seat) and has_room(table, role):
        table = joined(without(table, seat), role, seat.player(table))
        return table, Seat(role, len(_side(table, role)) - 1)
    return swapped(table, seat, Seat(role, 0)), Seat(role, 0)


def swapped(table: Table, first: Seat, second: Seat) -> Table:
    """The pawns stay with the seats, and so do names that nobody chose."""
    one, other = first.player(table), second.player(table)

    def moved(player: Player, onto: Player) -> Player:
        if is_unnamed(player) and is_unnamed(onto):
            return replace(onto, computer=player.computer)
        return _on_pawn(table, player, onto.pawn)

    return with_player(with_player(table, first, moved(other, one)), second, moved(one, other))


def with_pawn(table: Table, seat: Seat, pawn: str) -> Table:
    """Whoever had the pawn gets this Seeker's old one."""
    trade = {pawn: seat.player(table).pawn, seat.player(table).pawn: pawn}
    seekers = [replace(each, name="") if is_unnamed(each) else each for each in table.seekers]
    seekers = [replace(each, pawn=trade.get(each.pawn, each.pawn)) for each in seekers]
    named = [replace(each, name=each.name or each.pawn.capitalize()) for each in seekers]
    return replace(table, seekers=tuple(named))


def next_hider(table: Table, first_seeker: int) -> Seat:
    """As the first turn moves on with each game, so does this, and everybody gets to hide."""
    order = [(first_seeker + step) % len(table.seekers) for step in range(len(table.seekers))]
    return Seat(False, min(order, key=lambda seat: table.seekers[seat].computer is not None))


def passed_on(table: Table, to: Seat) -> Table:
    """The Hider who has hidden longest takes that Seeker's seat."""
    table = swapped(table, Seat(True, 0), to)
    return replace(table, hiders=(*table.hiders[1:], table.hiders[0]))


def is_unnamed(player: Player) -> bool:
    return player.name.rstrip(" 123456789") == player.pawn.capitalize()


def _on_pawn(table: Table, player: Player, pawn: str) -> Player:
    name = _free_name(table, pawn) if is_unnamed(player) else player.name
    return replace(player, name=name, pawn=pawn)


def _free_name(table: Table, pawn: str) -> str:
    names = (pawn.capitalize() + (f" {number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if all(each.name != name for each in table.players))


def _side(table: Table, is_hider: bool) -> tuple[Player, ...]:
    return table.hiders if is_hider else table.seekers


def _with_side(table: Table, is_hider: bool, side: list[Player]) -> Table:
    return replace(table, hiders=tuple(side)) if is_hider else replace(table, seekers=tuple(side))
