"""What each side may know. Nothing else about a game reaches a scene or a computer player."""

from dataclasses import dataclass

from eggsearch.rules import scoring
from eggsearch.rules.deal import Options
from eggsearch.rules.guiding import why_no_clue, why_no_refresh
from eggsearch.rules.hiding import supply
from eggsearch.rules.house import Cell, House, Line
from eggsearch.rules.pieces import EGGS, Placement, ScoreCard
from eggsearch.rules.seeking import legal_searches, legal_walks, turns_until_due
from eggsearch.rules.state import Clue, Ending, Find, Phase, State, Step


@dataclass(frozen=True, slots=True)
class ClueView:
    number: int
    card: str | None
    """None for a card that lies face down."""
    placement: Placement
    mat: int = 0


@dataclass(frozen=True, slots=True)
class SeekerView:
    seat: int
    start: Cell
    cell: Cell
    score_card: ScoreCard
    clues: tuple[ClueView, ...]
    steps: tuple[Step, ...]
    finds: tuple[Find, ...]
    score: int
    is_home: bool
    actions_left: int
    turns_queued: int
    turns_until_due: int
    clues_left: int | None
    walks: tuple[Cell, ...]
    searches: tuple[int, ...]
    can_end_turn: bool
    can_undo: bool
    can_take_clue: bool

    @property
    def mat(self) -> int:
        """The mat in use. Those before it are kept as they lay."""
        return self.clues[-1].mat if self.clues else 0

    @property
    def is_search_due(self) -> bool:
        return not self.turns_until_due

    @property
    def is_search_due_next(self) -> bool:
        """In the turn that the next clue begins."""
        return self.turns_until_due <= 1 and self.clues_left != 0

    def on_mat(self, mat: int) -> tuple[ClueView, ...]:
        return tuple(clue for clue in self.clues if clue.mat == mat)


@dataclass(frozen=True, slots=True)
class TableView:
    """What everybody sees."""

    phase: Phase
    house: House
    options: Options
    obstacles: tuple[str | None, ...]
    hands: tuple[tuple[str | None, ...], ...]
    seekers: tuple[SeekerView, ...]
    turn: int | None
    """Who is acting or gets the next clue; None in simultaneous play."""
    is_between_turns: bool
    is_looking: bool
    can_refresh: bool
    just_sent_home: int | None

    @property
    def is_simultaneous(self) -> bool:
        return self.options.simultaneous


@dataclass(frozen=True, slots=True)
class HiderView:
    """What the Hider sees behind the curtain."""

    table: TableView
    hands: tuple[tuple[str, ...], ...]
    obstacles: tuple[str | None, ...]
    eggs: tuple[int | None, ...]
    """By slot: all while hiding, those in sight during a look, and otherwise none."""
    lines: tuple[Line, ...]
    egg_supply: tuple[int, ...]
    obstacle_supply: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class FinalView:
    """Everything, once the game is over."""

    table: TableView
    ending: Ending
    missed: tuple[int | None, ...]
    clues: tuple[tuple[Clue, ...], ...]
    scores: tuple[int, ...]
    ceiling: int
    rating: int | None
    winners: tuple[int, ...]


def table_view(state: State) -> TableView:
    is_open = state.phase == "seeking" and state.look is None
    is_secret = state.options.secret_hand
    return TableView(
        phase=state.phase,
        house=state.deal.house,
        options=state.options,
        obstacles=_blank(state) if state.phase == "hiding" else state.obstacles,
        hands=tuple(tuple(None if is_secret else card for card in hand) for hand in state.hands),
        seekers=tuple(_seeker_view(state, seat, is_open) for seat in range(len(state.seekers))),
        turn=None if state.options.simultaneous else state.turn,
        is_between_turns=state.is_between_turns,
        is_looking=state.look is not None,
        can_refresh=is_open and why_no_refresh(state) is None,
        just_sent_home=state.sent_home.seat if state.sent_home else None,
    )


def hider_view(state: State) -> HiderView:
    is_hiding = state.phase == "hiding"
    lines = state.look.lines if state.look and state.look.kind == "refresh" else ()
    eggs = state.eggs if is_hiding or state.look else _blank(state)
    if lines:
        slots = zip(state.deal.house.slot_cells, eggs, strict=True)
        eggs = tuple(
            egg if any(each.holds(cell) for each in lines) else None for cell, egg in slots
        )
    return HiderView(
        table=table_view(state),
        hands=state.hands,
        obstacles=state.obstacles,
        eggs=eggs,
        lines=lines,
        egg_supply=tuple(supply(range(len(EGGS)), eggs).values()) if is_hiding else (),
        obstacle_supply=(
            tuple(supply(state.deal.obstacles, state.obstacles).items()) if is_hiding else ()
        ),
    )


def final_view(state: State) -> FinalView:
    if state.ending is None:
        raise ValueError("The game is not over.")
    table = table_view(state)
    scores = tuple(seeker.score for seeker in table.seekers)
    found = [find.egg for seeker in state.seekers for find in seeker.finds]
    missed = [egg for egg in state.eggs if egg is not None]
    ceiling = scoring.ceiling(state.deal.score_cards, found + missed)
    return FinalView(
        table=table,
        ending=state.ending,
        missed=state.eggs,
        clues=tuple(seeker.clues for seeker in state.seekers),
        scores=scores,
        ceiling=ceiling,
        rating=scoring.rating(sum(scores), ceiling),
        winners=scoring.winners(scores) if state.options.competitive else (),
    )


def clue_view(clue: Clue) -> ClueView:
    card = clue.card if clue.placement.face_up else None
    return ClueView(clue.number, card, clue.placement, clue.mat)


def _blank(state: State) -> tuple[None, ...]:
    return (None,) * len(state.eggs)


def _seeker_view(state: State, seat: int, is_open: bool) -> SeekerView:
    seeker, card, limit = state.seekers[seat], state.deal.score_cards[seat], state.deal.clue_limit
    return SeekerView(
        seat=seat,
        start=state.deal.starts[seat],
        cell=seeker.cell,
        score_card=card,
        clues=tuple(map(clue_view, seeker.clues)),
        steps=seeker.steps,
        finds=seeker.finds,
        score=scoring.score(card, (find.egg for find in seeker.finds)),
        is_home=seeker.is_home,
        actions_left=seeker.actions_left,
        turns_queued=0 if seeker.is_home else len(seeker.clues) - seeker.turns_begun,
        turns_until_due=turns_until_due(seeker),
        clues_left=None if limit is None else limit - len(seeker.clues),
        walks=legal_walks(state, seeker) if is_open else (),
        searches=legal_searches(state, seeker) if is_open else (),
        can_end_turn=is_open and seeker.actions_left > 0 and turns_until_due(seeker) > 0,
        can_undo=is_open and seeker.earlier is not None,
        can_take_clue=is_open and why_no_clue(state, seat) is None,
    )
