"""A computer player's reasons, in words for the recap.

`{place}` is always a picture's title as it stands in the catalogue. A language with cases can put
it in quotation marks or after a colon.
"""

from typing import Literal

from eggsearch.bots import mat
from eggsearch.bots.matching import WEAKEST_LINK
from eggsearch.bots.reading import Reading
from eggsearch.content.catalogue import pictures
from eggsearch.rules.record import Reason
from eggsearch.words import Text, msg, msg_in, sentences

NO_CARD = msg("Every card in my hand would have led you astray, so I laid one face down.")
NO_EGG = msg("I knew of no good egg to spare, so I laid a card face down.")


def reason(
    kind: Literal["clue", "search", "turn"], index: int, words: Text, slot: int | None = None
) -> Reason:
    return Reason(kind, index, str(words), slot, words)


def for_clue(
    reading: Reading,
    slot: int,
    card: str | None,
    *,
    is_turned: bool,
    is_repeat: bool,
    is_astray: bool,
) -> Text:
    """`card` is None where its picture was no part of the clue."""
    place, link = _place_and_link(reading, slot, card)
    if is_astray:
        meant = msg("Wrong way! I meant the {place}.", place=place)
    elif is_repeat:
        meant = msg("I still meant the {place}.", place=place)
    else:
        meant = msg("I meant the {place}.", place=place)
    if not is_turned:
        return sentences(meant, link or msg("The card was only there to say so."))
    if link is None:
        return sentences(meant, msg("No picture fitted, so I used the card as an arrow."))
    return sentences(meant, link, msg("I pointed the way, too."))


def for_search(reading: Reading, slot: int, is_forced: bool) -> Text:
    place, why = _place_and_why(reading, slot)
    if is_forced:
        return msg("A search was due, and my best guess was the {place}.", place=place)
    return sentences(msg("I took it to mean the {place}.", place=place), why)


def for_turn(reading: Reading, slot: int | None, is_hesitant: bool) -> Text:
    """For a turn without a search. `slot` is where the Seeker thought the clue led."""
    if slot is None:
        return msg("I could not tell where this led, so I waited for another clue.")
    place, why = _place_and_why(reading, slot)
    if is_hesitant:
        guess = msg("I thought of the {place}, but was not sure enough to search.", place=place)
    else:
        guess = msg("I was heading for the {place}.", place=place)
    return sentences(guess, why)


def _place_and_why(reading: Reading, slot: int) -> tuple[Text, Text]:
    *earlier, newest = reading.seeker.clues[: reading.turns][-mat.RECENT :]

    def fits(card: str | None) -> bool:
        return card is not None and reading.links(card)[slot] >= WEAKEST_LINK

    place, link = _place_and_link(reading, slot, newest.card if fits(newest.card) else None)
    if link:
        return place, link
    if reading.points_to(slot):
        return place, msg("The card pointed that way.")
    if card := next((clue.card for clue in reversed(earlier) if fits(clue.card)), None):
        return _place_and_link(reading, slot, card)[0], msg("I went by an earlier card.")
    return place, msg("Nothing else fitted any better.")


def _place_and_link(reading: Reading, slot: int, card: str | None) -> tuple[Text, Text | None]:
    room, obstacle = reading.pictures[slot]
    eye = reading.eye
    if card and eye.likeness(card, obstacle) > eye.likeness(card, room):
        return _title(obstacle) or _room(reading, slot), eye.link(card, obstacle)
    return _room(reading, slot), eye.link(card, room) if card else None


def _room(reading: Reading, slot: int) -> Text:
    column, row = reading.house.slot_cells[slot]
    untitled = msg("room at row {row}, column {column}", row=row + 1, column=column + 1)
    return _title(reading.pictures[slot][0]) or untitled


def _title(key: str) -> Text | None:
    kind, _, name = key.partition("/")
    entry = pictures(kind).get(name)
    return msg_in("picture", entry.title) if entry else None
