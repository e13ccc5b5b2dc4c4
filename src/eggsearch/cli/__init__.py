"""The ways in: the command line, its commands, and the start of a built program."""

from eggsearch.cli.command_line import main

__all__ = ["main"]
