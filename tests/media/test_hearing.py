"""The library's names, weighed against the sound by the real recogniser."""

import threading
from dataclasses import replace

import numpy as np
import pytest

from assistant.runtime.build import wiring
from tests.conftest import configured

NAMED = ("Play Kraftwerk", "Play Dolly Parton", "Play Heavy Thunder")


@pytest.mark.parametrize(
    ("said", "taken"),
    [
        ("Play Kraftwerk.", "Play Kraftwerk"),
        ("Play Dolly Parton.", "Play Dolly Parton"),
        ("Play Heavy Compass.", None),
        ("Who is Dolly Parton?", None),
    ],
)
def test_a_name_is_taken_only_if_it_fits_the_sound(engines, user, said, taken):
    hints = replace(wiring.recognition_hints(configured(), []), named=NAMED)
    heard = engines.asr.transcribe(np.pad(user.speech(said), 4000), hints, threading.Event())
    assert next((name for name in NAMED if heard.text == f"{name}."), None) == taken
