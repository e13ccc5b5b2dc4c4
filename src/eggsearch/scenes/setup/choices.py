"""What the table has chosen so far, and the house that was dealt for it."""

from dataclasses import replace

from eggsearch.content.houses import DEFAULT_HOUSE
from eggsearch.content.plan import Plan
from eggsearch.rules.deal import BIG_GROUP, is_too_small
from eggsearch.rules.house import House
from eggsearch.rules.record import Table
from eggsearch.rules.seats import Seat
from eggsearch.scenes import options
from eggsearch.scenes.context import Context
from eggsearch.session import seating
from eggsearch.storage.settings import TableSetup

BIG_HOUSE = "mansion"
BIG_HOUSE_ROOMS = 25


class Choices:
    def __init__(self, context: Context, setup: TableSetup) -> None:
        self._context, self.library = context, context.library
        self.setup = replace(setup, house=self.library.house_or_default(setup.house).name)
        self.house = self._furnished()

    @property
    def table(self) -> Table:
        return self.setup.table

    @property
    def plan(self) -> Plan:
        return self.library.house_or_default(self.setup.house)

    @property
    def is_big_group(self) -> bool:
        return len(self.table.hiders) > 1 and len(self.house.rooms) >= BIG_HOUSE_ROOMS

    @property
    def wants_big_group(self) -> bool:
        return len(self.table.players) >= BIG_GROUP and not self.is_big_group

    @property
    def is_too_small(self) -> bool:
        return is_too_small(self.house, len(self.table.seekers))

    def seat(self, table: Table) -> None:
        self._change(replace(self.setup, table=table))

    def is_on(self, option: str) -> bool:
        if option == options.BIG_GROUP:
            return self.is_big_group
        return bool(getattr(self.setup.options, option))

    def toggle(self, option: str) -> None:
        if option == options.BIG_GROUP:
            self.toggle_big_group()
            return
        changed = replace(self.setup.options, **{option: not self.is_on(option)})
        self._change(replace(self.setup, options=changed))

    def move_into(self, house: str) -> None:
        self._change(replace(self.setup, house=house))
        self.reshuffle()

    def house_beside(self, step: int) -> str | None:
        """The next smaller or larger one."""
        plans = sorted(self.library.houses(), key=lambda plan: len(plan.cells))
        index = plans.index(self.plan) + step
        return plans[index].name if 0 <= index < len(plans) else None

    def mix(self, packs: tuple[str, ...], own_pictures: bool) -> None:
        self._change(replace(self.setup, packs=packs, own_pictures=own_pictures or not packs))
        self.reshuffle()

    def reshuffle(self) -> None:
        self.house = self._furnished()

    def toggle_big_group(self) -> None:
        table = self.table
        if self.is_big_group:
            while len(table.hiders) > 1 and seating.has_room(table, is_hider=False):
                table = seating.in_other_role(table, Seat(True, len(table.hiders) - 1))[0]
            self.move_into(DEFAULT_HOUSE)
        else:
            if len(table.hiders) == 1 and len(table.players) >= BIG_GROUP:
                table = seating.in_other_role(table, Seat(False, len(table.seekers) - 1))[0]
            elif len(table.hiders) == 1:
                table = seating.joined(table, is_hider=True)
            if len(self.house.rooms) < BIG_HOUSE_ROOMS:
                self.move_into(BIG_HOUSE)
        self.seat(table)

    def enlarge_house(self) -> None:
        rooms = len(self.house.rooms)
        is_enough = rooms < 16 and len(self.table.players) < BIG_GROUP
        self.move_into(DEFAULT_HOUSE if is_enough else BIG_HOUSE)

    def _change(self, setup: TableSetup) -> None:
        self.setup = setup
        self._context.change_settings(replace(self._context.settings, last_table=setup))

    def _furnished(self) -> House:
        setup = self.setup
        return self.library.furnish(
            self.plan, setup.packs, setup.own_pictures, self._context.chance
        )
