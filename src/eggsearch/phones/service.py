"""Phones from the moment that the game listens until it stops."""

import errno
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from eggsearch.phones import returning
from eggsearch.phones.addresses import Address, addresses_for
from eggsearch.phones.big_screen import BigScreen
from eggsearch.phones.lobby import new_code
from eggsearch.phones.party import Party
from eggsearch.phones.publishing import Publisher
from eggsearch.phones.web.inbox import Inbox
from eggsearch.phones.web.routes import Routes
from eggsearch.phones.web.server import Server
from eggsearch.rules.seats import Seat
from eggsearch.session.guests import Guest, Invitation
from eggsearch.words import Text, WordedError, msg

USUAL_PORTS = range(8642, 8652)


class CannotListenError(WordedError):
    pass


class Service:
    def __init__(
        self,
        screen: BigScreen,
        folder: Path,
        wake: Callable[[], None],
        host: str,
        port: int | None,
    ) -> None:
        """With no `host` or `port`, the game chooses. Raises CannotListenError."""
        if not (addresses := addresses_for(host)):
            raise CannotListenError(
                msg("This computer is on no home network. Join the Wi-Fi that the phones use.")
            )
        known = returning.recall(folder)
        self._folder, self._host, self._remembered = folder, host, known
        self._game, self._game_seen = known.game if known else "", 0
        self._addresses = sorted(addresses, key=lambda a: not known or a.shown != known.shown)
        self.party = party = Party(screen, folder, known.run + 1 if known else 1)
        self._inbox, self._publisher = Inbox(wake), Publisher(party)
        if known:
            self._welcome_back(known)
        self._server = Server(partial(Routes, party, self._inbox, screen.locate))
        earlier = [known.port] if known else []
        ports = [port] if port else [*earlier, 0] if port == 0 else [*earlier, *USUAL_PORTS, 0]
        try:
            self._port = self._listen(self._addresses[0], ports)
        except CannotListenError:
            self.close()
            raise

    @property
    def invitation(self) -> Invitation:
        address = self._addresses[0]
        return Invitation(
            f"{address.shown}:{self._port}",
            self.party.lobby.code,
            address.adapter,
            len(self._addresses) > 1,
        )

    @property
    def guests(self) -> tuple[Guest, ...]:
        table = self.party.seats.table
        return tuple(
            Guest(p.number, p.name, p.seat, player, p.is_away)
            for p in self.party.lobby.phones
            for player in [p.seat.player(table) if table and p.seat else None]
        )

    @property
    def changes(self) -> int:
        return self._publisher.changes

    def follow(self, now: float) -> None:
        self.party.follow(now)

    def take_requests(self, now: float) -> None:
        """Before a frame is drawn, so that the frame shows what the phones did."""
        self._inbox.run_jobs()
        self.party.follow(now)

    def send_views(self, now: float) -> bool:
        """After a frame is drawn. Tells whether the next one should come soon."""
        self.party.follow(now)
        before = self.changes
        if self._publisher.publish():
            self._server.announce()
        if self.changes != before:
            self._remember()
        return self._publisher.is_behind or self.changes != before

    def try_other_address(self) -> None:
        """Phones that came by an earlier one stay. Raises CannotListenError."""
        for turn in range(1, len(self._addresses)):
            addresses = [*self._addresses[turn:], *self._addresses[:turn]]
            with suppress(CannotListenError):
                self._port = self._listen(addresses[0], [self._port, 0])
                self._addresses = addresses
                self._remember()
                return
        raise CannotListenError(msg("No other address of this computer can be used."))

    def play_here(self, seat: Seat) -> None:
        if phone := self.party.lobby.holder(seat):
            self.party.seats.take_from(phone)
            phone.tell(msg("The big screen plays your seat now."))
            if seat.is_hider:
                self.party.screen.offer_look()

    def remove(self, guest: Guest) -> None:
        """The code changes, since that phone knows the old one."""
        for phone in self.party.lobby.phones:
            if phone.number == guest.number:
                self.party.remove(phone, msg("The big screen has removed this phone."))
                self.party.lobby.code = new_code()
                self._server.announce()

    def end(self) -> None:
        """For good: every seat goes back to the big screen, and no phone is remembered."""
        for phone in self.party.lobby.phones:
            self.party.remove(phone, msg("The big screen has turned phones off."))
        returning.forget(self._folder)
        self.close()

    def close(self) -> None:
        self._server.close()
        self.party.photos.close()

    def _listen(self, address: Address, ports: Sequence[int]) -> int:
        failure = OSError()
        for port in ports:
            try:
                return self._server.listen(address, port)
            except OSError as error:
                failure = error
        raise CannotListenError(_why_not_listening(address, ports[-1], failure))

    def _welcome_back(self, known: returning.LastParty) -> None:
        self.party.lobby.code = known.code
        for each in known.phones:
            phone = self.party.lobby.add(each.key)
            phone.name, phone.hides_in = each.name, each.hides_in
            phone.is_playing, phone.is_watching = each.is_playing, each.is_watching

    def _remember(self) -> None:
        party, address = self.party, self._addresses[0]
        if party.seats.host and party.seats.tables_seen != self._game_seen:
            self._game, self._game_seen = (
                returning.game_key(party.seats.host),
                party.seats.tables_seen,
            )
        phones = tuple(
            returning.KnownPhone(p.key, p.name, p.is_playing, p.is_watching, p.hides_in)
            for p in party.lobby.phones
        )
        now = returning.LastParty(
            self._host, address.shown, self._port, party.lobby.code, party.run, self._game, phones
        )
        if now != self._remembered:
            self._remembered = now
            returning.remember(self._folder, now)


def _why_not_listening(address: Address, port: int, error: OSError) -> Text:
    if error.errno == errno.EADDRINUSE:
        return msg("Another program is using port {port}.", port=port)
    if isinstance(error, PermissionError):
        return msg("This computer does not let the game use port {port}.", port=port)
    return msg("This computer cannot be reached at {address}.", address=address.shown)
