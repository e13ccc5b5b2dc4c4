"""Gamepads, in SDL's one layout for all of them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame import Event, Vector2
from pygame._sdl2 import controller

from eggsearch.ui.held import Held
from eggsearch.ui.intents import TURN_STEP, Command, Input, Intent, Navigate, Steer, Turn

EVENTS = {
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
}
_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.FLIP,
    pygame.CONTROLLER_BUTTON_Y: Command.UNDER,
    pygame.CONTROLLER_BUTTON_START: Command.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Command.RULES,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Turn(-TURN_STEP),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Turn(TURN_STEP),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Navigate((0, -1)),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Navigate((0, 1)),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Navigate((-1, 0)),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Navigate((1, 0)),
}
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
DEAD_ZONE = 0.25
FLICK, FLICK_ENDS = 0.65, 0.4
DEGREES_A_SECOND = 160


@dataclass
class _Pad:
    handle: controller.Controller | None = None
    axes: dict[int, float] = field(default_factory=dict)
    held: Held = field(default_factory=Held)
    is_flicked: bool = False

    def tilt(self, axis: int) -> float:
        value = self.axes.get(axis, 0.0)
        return max(0, abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE) * (1 if value > 0 else -1)

    def stick(self) -> Vector2:
        left = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
        return Vector2([self.tilt(axis) for axis in left])


class Pads:
    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}

    def __len__(self) -> int:
        return len(self._pads)

    def open(self) -> None:
        with suppress(pygame.error):
            controller.init()

    def read(self, event: Event) -> Iterator[Input]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            # The pad may be gone again by the time that this event is read.
            with suppress(pygame.error, IndexError):
                handle = controller.Controller(event.device_index)
                number = handle.as_joystick().get_instance_id()
                self._pads[number] = _Pad(handle)
                yield Input(Command.PAD_CAME, None, number)
            return
        number = event.instance_id
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads.pop(number, None)
            yield Input(Command.PAD_LEFT, None, number)
            return
        pad = self._pads.setdefault(number, _Pad())
        if event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._moved(pad, number, event.axis, event.value / 32767)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            pad.held.release(event.button)
            if event.button == pygame.CONTROLLER_BUTTON_A:
                yield Input(Command.LET_GO, "pad", number)
        elif event.button in _BUTTONS:
            yield pad.held.press(event.button, Input(_BUTTONS[event.button], "pad", number))

    def tick(self, seconds: float) -> Iterator[Input]:
        for number, pad in self._pads.items():
            yield from pad.held.repeats(seconds)
            if stick := pad.stick():
                yield Input(Steer(stick * stick.length() * seconds), "pad", number)
            if turn := pad.tilt(pygame.CONTROLLER_AXIS_RIGHTX):
                yield Input(Turn(turn * DEGREES_A_SECOND * seconds), "pad", number)

    def release_all(self) -> None:
        for pad in self._pads.values():
            pad.axes.clear()
            pad.held.release_all()

    def _moved(self, pad: _Pad, number: int, axis: int, value: float) -> Iterator[Input]:
        before, pad.axes[axis] = pad.axes.get(axis, 0.0), value
        if axis in _TRIGGERS and before < 0.5 <= value:
            yield Input(Command.ENLARGE, "pad", number)
        x, y = stick = pad.stick()
        if pad.is_flicked and stick.length() < FLICK_ENDS:
            pad.is_flicked = False
            pad.held.release("stick")
        elif not pad.is_flicked and stick.length() > FLICK:
            pad.is_flicked = True
            way = ((1 if x > 0 else -1), 0) if abs(x) > abs(y) else (0, (1 if y > 0 else -1))
            yield pad.held.press("stick", Input(Navigate(way, is_from_stick=True), "pad", number))
