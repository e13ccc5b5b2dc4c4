"""What each side may know. Nothing else about a game reaches a scene or a computer player."""

from dataclasses import dataclass

from eggsearch.rules import scoring
from eggsearch.rules.deal import Options
from eggsearch.rules.guiding import why_no_clue, why_no_fresh_hand, why_no_refresh
from eggsearch.rules.hiding import supply
from eggsearch.rules.house import Cell, House, Line
from eggsearch.rules.hunches import JudgedHunch, judged, open_hunches
from eggsearch.rules.joining import why_no_joining
from eggsearch.rules.pieces import EGGS, Placement, ScoreCard
from eggsearch.rules.seeking import can_end_turn, legal_searches, legal_walks, turns_until_due
from eggsearch.rules.stars import Marks, stars_for
from eggsearch.rules.state import Clue, Ending, Find, Phase, PlacedHunch, State, Step
from eggsearch.rules.turns import is_last_round, searchable_slots
from eggsearch.rules.twists import dusk
from eggsearch.rules.twists.charms import Charm
from eggsearch.rules.twists.heavy import search_cost
from eggsearch.rules.twists.moonlight import is_next_moonlit
from eggsearch.rules.twists.short_hand import hand_size


@dataclass(frozen=True, slots=True)
class ClueView:
    number: int
    card: str | None
    """None for a card that lies face down."""
    placement: Placement
    mat: int = 0
    is_moonlit: bool = False
    """To be drawn without colour. False once the game is over."""


@dataclass(frozen=True, slots=True)
class SeekerView:
    seat: int
    start: Cell
    cell: Cell
    score_card: ScoreCard
    """The values that count: with gentle eggs, none is below zero."""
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
    search_costs: tuple[int, ...] = ()
    """By slot, the actions that a search would take with the others standing where they are."""
    is_next_moonlit: bool = False
    hunches: tuple[PlacedHunch, ...] = ()
    """About the clue that this Seeker is acting on."""
    can_take_hunch: bool = False
    joined_late: bool = False
    clues_missed: int = 0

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
    marks: Marks = ()
    """The team's scores for one, two and three stars. Empty while hiding and if competitive."""
    clue_limit: int | None = None
    is_last_round: bool = False
    fresh_hands_left: int = 0
    can_draw_fresh_hand: bool = False
    can_join: bool = False
    searchable: tuple[int, ...] = ()
    """The slots that still have an egg, in rooms that are awake."""
    heavy_slots: tuple[int, ...] = ()
    """Those not yet searched, as with `charms`."""
    charms: tuple[Charm, ...] = ()
    charms_won: tuple[Charm, ...] = ()
    looks_won: int = 0
    """By a charm, and not yet spent."""
    asleep: tuple[Cell, ...] = ()
    drowsy: Cell | None = None
    """The room that falls asleep at the end of this round."""
    rounds_of_daylight: int | None = None
    """Until the first room grows drowsy. None without dusk."""

    @property
    def hand_size(self) -> int:
        return hand_size(self.options)

    @property
    def team_score(self) -> int:
        return sum(seeker.score for seeker in self.seekers)

    @property
    def stars(self) -> int | None:
        """The marks reached just now. None in a game without marks."""
        return stars_for(self.marks, self.team_score)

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
    stars: int | None = None
    hunches: tuple[JudgedHunch, ...] = ()
    were_heavy: tuple[int, ...] = ()
    """Every slot that was dealt heavy, searched or not."""

    @property
    def clues_given(self) -> int:
        return sum(map(len, self.clues))


def table_view(state: State) -> TableView:
    is_open = state.phase == "seeking" and state.look is None
    is_secret = state.options.secret_hand
    deal, found = state.deal, {find.slot for seeker in state.seekers for find in seeker.finds}
    seated = zip(range(len(state.seekers)), state.starts, state.score_cards, strict=False)
    return TableView(
        phase=state.phase,
        house=state.deal.house,
        options=state.options,
        obstacles=_blank(state) if state.phase == "hiding" else state.obstacles,
        hands=tuple(tuple(None if is_secret else card for card in hand) for hand in state.hands),
        seekers=tuple(_seeker_view(state, *each, is_open) for each in seated),
        turn=None if state.options.simultaneous else state.turn,
        is_between_turns=state.is_between_turns,
        is_looking=state.look is not None,
        can_refresh=is_open and why_no_refresh(state) is None,
        just_sent_home=state.sent_home.seat if state.sent_home else None,
        marks=state.marks,
        clue_limit=deal.clue_limit,
        is_last_round=is_last_round(state),
        fresh_hands_left=state.fresh_hands_left,
        can_draw_fresh_hand=is_open and why_no_fresh_hand(state) is None,
        can_join=is_open and why_no_joining(state) is None,
        searchable=() if state.phase == "hiding" else searchable_slots(state),
        heavy_slots=tuple(slot for slot in deal.heavy_slots if slot not in found),
        charms=tuple(charm for charm in deal.charms if charm.slot not in found),
        charms_won=tuple(charm for charm in deal.charms if charm.slot in found),
        looks_won=state.looks_won,
        asleep=dusk.asleep(state),
        drowsy=dusk.drowsy(state),
        rounds_of_daylight=dusk.rounds_of_daylight(state),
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
    ceiling = scoring.ceiling(state.score_cards, found + missed)
    return FinalView(
        table=table,
        ending=state.ending,
        missed=state.eggs,
        clues=tuple(seeker.clues for seeker in state.seekers),
        scores=scores,
        ceiling=ceiling,
        rating=scoring.rating(sum(scores), ceiling),
        winners=scoring.winners(scores) if state.options.competitive else (),
        stars=table.stars,
        hunches=judged(state),
        were_heavy=state.deal.heavy_slots,
    )


def clue_view(clue: Clue, is_over: bool = False) -> ClueView:
    card = clue.card if clue.placement.face_up else None
    return ClueView(clue.number, card, clue.placement, clue.mat, clue.is_moonlit and not is_over)


def _blank(state: State) -> tuple[None, ...]:
    return (None,) * len(state.eggs)


def _seeker_view(
    state: State, seat: int, start: Cell, card: ScoreCard, is_open: bool
) -> SeekerView:
    seeker, limit, is_over = state.seekers[seat], state.deal.clue_limit, state.phase == "over"
    costs = [1] * len(state.obstacles)
    for slot in state.deal.heavy_slots:
        costs[slot] = search_cost(state, seeker, slot)
    return SeekerView(
        seat=seat,
        start=start,
        cell=seeker.cell,
        score_card=card,
        clues=tuple([clue_view(clue, is_over) for clue in seeker.clues]),
        steps=seeker.steps,
        finds=seeker.finds,
        score=scoring.score(card, (find.egg for find in seeker.finds)),
        is_home=seeker.is_home,
        actions_left=seeker.actions_left,
        turns_queued=0 if seeker.is_home else len(seeker.clues) - seeker.turns_begun,
        turns_until_due=turns_until_due(seeker),
        clues_left=None if limit is None else limit - seeker.clues_counted,
        walks=legal_walks(state, seeker) if is_open else (),
        searches=legal_searches(state, seeker) if is_open else (),
        can_end_turn=is_open and can_end_turn(state, seeker),
        can_undo=is_open and seeker.earlier is not None,
        can_take_clue=is_open and why_no_clue(state, seat) is None,
        search_costs=tuple(costs),
        is_next_moonlit=is_next_moonlit(state.options, len(seeker.clues)),
        hunches=open_hunches(state, seeker),
        can_take_hunch=is_open and seeker.actions_left > 0,
        joined_late=seat >= state.deal.seekers,
        clues_missed=seeker.clues_missed,
    )
