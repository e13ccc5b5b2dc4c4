"""Synthesis of the sound effects and the music."""
