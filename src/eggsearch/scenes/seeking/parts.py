"""The parts of the seeking screen that hold its state. Each is changed by its own methods."""

from eggsearch.scenes.seeking.attention import Attention
from eggsearch.scenes.seeking.close_ups import CloseUps
from eggsearch.scenes.seeking.confirmations import Confirmations
from eggsearch.scenes.seeking.effects import Effects
from eggsearch.scenes.seeking.hunches import Hunches
from eggsearch.scenes.seeking.laying import Laying
from eggsearch.scenes.seeking.peeks import Peeks
from eggsearch.scenes.seeking.screen import Screen
from eggsearch.scenes.seeking.secret_hand import SecretHand


class Parts:
    def __init__(self, screen: Screen) -> None:
        self.attention = Attention(screen)
        self.hunches = Hunches(screen, self.attention)
        self.confirmations = Confirmations(screen)
        self.effects = Effects(screen)
        self.close_ups = CloseUps(screen)
        self.peeks = Peeks(screen)
        self.secret_hand = SecretHand(screen)
        self.laying = Laying(screen, self._card_taken, self._card_given)

    def _card_taken(self) -> None:
        self.attention.visit(None)

    def _card_given(self, number: int) -> None:
        self.effects.skip_flight(number)
        self.secret_hand.close_curtain()
