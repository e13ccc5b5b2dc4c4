"""A Seeker's place at the table: name, score card, eggs found, and how their turn stands."""

from collections.abc import Sequence

from pygame import FRect

from eggsearch.board.pieces import FIGURE, counted, draw_egg, pawn_key, signed, worth_colour
from eggsearch.rules.pieces import ScoreCard
from eggsearch.rules.record import Player
from eggsearch.rules.scoring import score
from eggsearch.rules.state import Find
from eggsearch.rules.turns import ACTIONS_A_TURN
from eggsearch.rules.views import SeekerView
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, columns, cut_left, cut_right, cut_top, fitted, inset
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import dots

SEAT_HEIGHT = 118
"""The least that holds everything."""


def draw_seat(
    stage: Stage,
    rect: FRect,
    player: Player,
    card: ScoreCard,
    finds: Sequence[Find],
    badge: str = "",
    is_active: bool = False,
) -> None:
    """Each egg found lies below the value that it has for this Seeker."""
    zoom = max(1, min(rect.h / SEAT_HEIGHT, rect.w / 185, 1.7))
    stage.picture("table/score-card", rect, radius=14)
    top, rest = cut_top(around(rect.center, rect.w - 10, (SEAT_HEIGHT - 4) * zoom), 31 * zoom, 0)
    band = FRect(rect.topleft, (rect.w, top.bottom - rect.top))
    stage.panel(band, theme.GOLD if is_active else theme.PLUM, 14)
    ink = theme.INK if is_active else theme.CREAM
    figure, name = cut_left(top, 26 * zoom, 2)
    stage.picture(pawn_key(player), fitted(FIGURE, figure.inflate(4, 4)))
    total, name = cut_right(name, 38 * zoom, 4)
    if badge := badge or ("robot" if player.computer else ""):
        mark, name = cut_right(name, 24 * zoom, 0)
        stage.icon(badge, mark.center, 22 * zoom, ink)
    stage.text(player.name, name, theme.MINOR * zoom, ink, "left", bold=True)
    stage.panel(inset(total, 0, 1), theme.INK, 10)
    points = score(card, (find.egg for find in finds))
    stage.text(str(points), total, theme.MINOR * zoom, bold=True)
    kinds = columns(around(rest.center, min(rest.w, 330 * zoom), rest.h), len(card), 0)
    for egg, column in enumerate(kinds):
        picture, column = cut_top(column, 32 * zoom, 0)
        draw_egg(stage, egg, picture)
        value, shelf = cut_top(column, 27 * zoom, 0)
        stage.text(signed(card[egg]), value, theme.MINOR * zoom, worth_colour(card[egg]), bold=True)
        _draw_found(stage, shelf, egg, sum(find.egg == egg for find in finds))


def _draw_found(stage: Stage, shelf: FRect, egg: int, count: int) -> None:
    if not count:
        return
    width = shelf.h * FIGURE
    step = min(width, (shelf.w - width - 3) / max(1, count - 1))
    stage.panel(around(shelf.center, shelf.w - 2, shelf.h), theme.WOOD, 8)
    for index in range(count):
        x = shelf.centerx + step * (index - (count - 1) / 2)
        draw_egg(stage, egg, around((x, shelf.centery), width, shelf.h - 2))


def draw_status(stage: Stage, rect: FRect, player: Player, seeker: SeekerView) -> None:
    """In words, for the one Seeker whom everybody is watching."""
    figure, rect = cut_left(rect, rect.h)
    stage.picture(pawn_key(player), fitted(FIGURE, figure))
    actions, rect = cut_left(rect, 296)
    pips, label = cut_left(actions, 108, 6)
    dots(stage, inset(pips, 0, 8), ACTIONS_A_TURN, seeker.actions_left, theme.GOLD)
    waiting = f"{counted(seeker.actions_left, 'action')} left"
    stage.text(waiting if seeker.actions_left else "Needs a clue", label, 28, align="left")
    if seeker.clues_left is not None:
        clues, rect = cut_right(rect, 200)
        _draw_chip(stage, clues, "card", f"{counted(seeker.clues_left, 'clue')} left")
    due = seeker.turns_until_due
    words = f"Must search within {counted(due, 'turn')}" if due else "A search is due!"
    if seeker.clues_left is not None and due > seeker.clues_left + seeker.turns_queued:
        words = "Need not search again"
    _draw_chip(
        stage,
        FRect(rect.topleft, (min(rect.w, 420 if due else 290), rect.h)),
        "search",
        words,
        not due,
    )


def draw_brief_status(stage: Stage, rect: FRect, seeker: SeekerView) -> None:
    """The same in signs, for when every Seeker has a turn of their own."""
    if seeker.is_home:
        _draw_chip(stage, rect, "home", "Gone home")
        return
    rect = around(rect.center, min(rect.w, 330), rect.h)
    pips, rect = cut_left(rect, rect.w * 0.3, 0)
    dots(stage, inset(pips, 0, 5), ACTIONS_A_TURN, seeker.actions_left, theme.GOLD)
    queue, rect = cut_left(rect, 34 if rect.w < 170 else 56, 0)
    if seeker.turns_queued:
        stage.text(f"+{seeker.turns_queued}", queue, theme.MINOR, theme.GOLD, bold=True)
    due, clues = columns(rect, 2, 0)
    _draw_chip(stage, due, "search", str(seeker.turns_until_due or "!"), not seeker.turns_until_due)
    if seeker.clues_left is not None:
        _draw_chip(stage, clues, "card", str(seeker.clues_left))


def _draw_chip(stage: Stage, rect: FRect, icon: str, words: str, is_urgent: bool = False) -> None:
    colour = theme.INK if is_urgent else theme.CREAM
    if is_urgent:
        stage.panel(rect, theme.GOLD, 12)
    mark, label = cut_left(rect, min(rect.h, 44) - 4, 0)
    stage.icon(icon, mark.center, min(28, rect.h - 8), colour)
    stage.text(words, label, 28 if rect.h > 40 else theme.MINOR, colour, "left")
