"""Keeps every phone's view up to date, a few in each frame, so that the big screen never stalls."""

import time
from collections.abc import Hashable

from eggsearch.phones.lobby import Phone
from eggsearch.phones.party import Party
from eggsearch.phones.views import Filter

_SECONDS_A_FRAME = 0.002


class Publisher:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._facts: Hashable = None
        self._filter = Filter(party)
        self._behind: list[Phone] = []
        self.changes = 0
        """Goes up whenever anything about the phones or their game has changed."""

    @property
    def is_behind(self) -> bool:
        return bool(self._behind)

    def publish(self) -> bool:
        """Tells whether any phone has a new view."""
        if (facts := self._all_that_views_follow_from()) != self._facts:
            self._facts, self._filter = facts, Filter(self._party)
            self.changes += 1
            # Those who have waited go first, or a busy table would starve its onlookers.
            phones = self._party.lobby.phones
            players_first = sorted(phones, key=lambda phone: phone.seat is None)
            waiting = [phone for phone in self._behind if phone in phones]
            self._behind = list(dict.fromkeys([*waiting, *players_first]))
        has_news, ends = False, time.perf_counter() + _SECONDS_A_FRAME
        while self._behind:
            phone = self._behind.pop(0)
            sent, pictures = self._filter.view_for(phone)
            phone.pictures |= pictures
            if sent != phone.sent:
                phone.sent, has_news = sent, True
            if time.perf_counter() > ends:
                break
        return has_news

    def _all_that_views_follow_from(self) -> Hashable:
        party, screen = self._party, self._party.screen
        host = party.seats.host
        return (
            party.seats.tables_seen,
            party.requests_answered,
            party.questions.waiting,
            host and len(host.session.events),
            party.reveals and party.reveals.slots,
            screen.setup,
            screen.is_at_start,
            screen.is_result_shown,
            tuple(
                (p, p.seat, p.is_away, p.language.code, p.notices, party.photos.unoffered(p))
                for p in party.lobby.phones
            ),
        )
