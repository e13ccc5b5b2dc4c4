"""A virtual pad plugged into SDL itself, so that opening and unplugging are the real thing."""

import ctypes
from pathlib import Path

import pygame
import pytest

LIBRARIES = list((Path(pygame.__file__).parents[1] / "pygame_ce.libs").glob("libSDL2-2*"))
GAME_CONTROLLER = 1


@pytest.mark.skipif(not LIBRARIES, reason="needs the SDL library of pygame-ce's Linux wheel")
def test_a_pad_can_come_play_and_go(launch, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    player, sdl = launch(), ctypes.CDLL(str(LIBRARIES[0]))
    app, pads = player.app, player.app.director.devices.pads
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def frame():
        app.frame(pygame.event.get(), 0.1)

    pads.open()
    frame()
    others = len(pads)
    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
    frame()
    assert len(pads) == others + 1
    joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    for button in (pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_A):
        for is_down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(joystick, button, is_down)
            frame()
    assert player.scene.name == "setup"
    sdl.SDL_JoystickSetVirtualAxis(joystick, 0, 32767)
    frame()
    sdl.SDL_JoystickDetachVirtual(index)
    frame()
    assert len(pads) == others
    assert "A pad has gone" in player.words()
