"""Whole games on the real pictures."""

import json
import os
import subprocess
import sys
from statistics import fmean

import selfplay


def test_clues_carry_from_one_set_of_labels_to_the_other():
    real, random = (
        fmean(
            selfplay.play_out(selfplay.new_deal(seed), trial, "sharp").final_view().rating or 0
            for seed in range(12)
        )
        for trial in ("independent", "random_clues")
    )
    assert real >= max(55, random + 25)


def test_the_figures_are_the_same_on_any_hash_seed():
    command = [sys.executable, selfplay.__file__, "--games", "2", "--json", "--level", "forgetful"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}, text=True)
        for seed in ("1", "2")
    )
    assert first == second
    assert tuple(json.loads(first.splitlines()[-1])) == (*selfplay.TRIALS, "face_down")
