"""Eggs, pawns and cards, and the words for them."""

from collections.abc import Iterable

from pygame import FRect

from eggsearch.content.assets import MAPS
from eggsearch.content.catalogue import PAWNS, pictures
from eggsearch.content.plan import Plan
from eggsearch.rules.pieces import CARD_SIZE, EGGS
from eggsearch.rules.record import Player, Table
from eggsearch.rules.views import ClueView
from eggsearch.ui import theme
from eggsearch.ui.geometry import Point, around, fitted
from eggsearch.ui.sprites import GREY
from eggsearch.ui.stage import Stage
from eggsearch.words import Text, listed, msg, msg_in

FIGURE = 10 / 13
"""Width to height, of an egg or a pawn."""
CARD = CARD_SIZE[0] / CARD_SIZE[1]
HIDER = "table/hider"
NAME_IN_A_SENTENCE = 18

_COMPUTER_HIDERS = {
    "forgetful": msg("Hider, forgetful computer"),
    "steady": msg("Hider, steady computer"),
    "sharp": msg("Hider, sharp computer"),
}
_HOUSES = {
    "castle": msg_in("house", "Castle"),
    "classic": msg_in("house", "Classic"),
    "cottage": msg_in("house", "Cottage"),
    "courtyard": msg_in("house", "Courtyard"),
    "diamond": msg_in("house", "Diamond"),
    "egg": msg_in("house", "Egg"),
    "horseshoe": msg_in("house", "Horseshoe"),
    "mansion": msg_in("house", "Mansion"),
    "pyramid": msg_in("house", "Pyramid"),
}
_UNTITLED = {"rooms": msg("Room"), "cards": msg("Card"), "obstacles": msg("Obstacle")}


def egg_key(egg: int | None) -> str:
    return f"eggs/{'back' if egg is None else EGGS[egg]}"


def card_key(card: str | None, is_moonlit: bool = False) -> str:
    return "table/card-back" if card is None else f"{GREY if is_moonlit else ''}cards/{card}"


def clue_key(clue: ClueView) -> str:
    return card_key(clue.card, clue.is_moonlit)


def pawn_key(player: Player) -> str:
    return f"pawns/{player.pawn}" if player.pawn in PAWNS else HIDER


def draw_egg(stage: Stage, egg: int | None, rect: FRect, opacity: float = 1) -> None:
    stage.picture(egg_key(egg), fitted(FIGURE, rect), opacity=opacity)


def draw_worth(stage: Stage, value: int, centre: Point, side: float) -> None:
    stage.disc(centre, side, theme.CREAM)
    stage.text(
        signed(value), around(centre, side, side), side * 0.56, worth_colour(value), bold=True
    )


def worth_colour(value: int) -> theme.Colour:
    return theme.GOOD if value > 0 else theme.BAD if value < 0 else theme.INK


def signed(value: int) -> str:
    return f"{value:+}" if value else "0"


def percent(number: int) -> Text:
    return msg("{number}%", number=number)


def called(player: Player) -> Text:
    """Short enough to leave room for the rest of the sentence."""
    if player.unnamed or len(player.name) <= NAME_IN_A_SENTENCE:
        return player.called
    return player.name[: NAME_IN_A_SENTENCE - 1] + "…"


def has_name(player: Player) -> bool:
    """False for a player who is only called "Hider"."""
    return not player.unnamed or player.pawn in PAWNS


def names_of(players: Iterable[Player]) -> Text:
    return listed([called(player) for player in players])


def hiders_called(table: Table) -> Text:
    """The people who hide, to be spoken to. Those with no name of their own are just Hiders."""
    people = [hider for hider in table.hiders if not hider.computer]
    if len(people) > 1 and not any(map(has_name, people)):
        return msg("Hiders")
    return names_of(people)


def role_of(player: Player, is_hider: bool) -> Text:
    """The line under a player's name."""
    if not is_hider:
        return msg("Seeker, computer") if player.computer else msg("Seeker")
    if player.computer:
        return _COMPUTER_HIDERS[player.computer]
    return msg("Hider") if has_name(player) else msg("Hides the eggs")


def house_title(plan: Plan) -> Text:
    """A house that comes with the game has a title in every language. Any other has its name."""
    if plan.path and plan.path.parent == MAPS:
        return _HOUSES.get(plan.name, plan.name)
    return plan.name


def title_of(kind: str, picture: str) -> Text:
    """A picture from a pack has no title, and is called after its kind."""
    entry = pictures(kind).get(picture)
    return msg_in("picture", entry.title) if entry else _UNTITLED.get(kind, msg("Picture"))
