"""What the service runs on when the saved config is bad."""

from functools import reduce

import pytest

from assistant.config import file
from assistant.runtime import last_config

LOOSE = """
language: zh-CN
conversation: {follow_up_s: 8}
privacy: {transcripts: full, record_events: true, redact_words: [Ann], keep_days: 365}
"""
SILENT = {"privacy.transcripts": "off", "privacy.record_events": False}


def fallback(paths, started, broken):
    if started is not None:
        paths.config.write_text(started)
        last_config.remember(paths, file.load(paths.config))
    paths.config.write_bytes(broken if isinstance(broken, bytes) else broken.encode())
    return last_config.fallback(paths, last_config.recall(paths))


def test_a_mistake_elsewhere_leaves_the_last_config_whole(paths):
    config = fallback(paths, LOOSE, LOOSE + "langauge: en")
    paths.config.write_text(LOOSE)
    assert config.model_dump() == file.load(paths.config).model_dump()
    assert (paths.state / last_config.NAME).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("started", "broken", "expected"),
    [
        ("", LOOSE + "oops", SILENT | {"privacy.keep_days": 14, "conversation.follow_up_s": 0}),
        (LOOSE, "oops", SILENT | {"privacy.keep_days": 365, "language": "zh-CN"}),
        (LOOSE, b"\xff\xfe", SILENT | {"wake.engine": "openwakeword"}),
        (LOOSE, LOOSE.replace("full", "of"), SILENT),
        (LOOSE, LOOSE + "redact_words: [Bob]", SILENT),
        (LOOSE, LOOSE + "privacy: {transcripts: off}", SILENT),
        (LOOSE, "privcy:\n  keep-days: 2\n # keep_days: 1", SILENT | {"privacy.keep_days": 2}),
        (LOOSE, "privacy: {keep_days: 0}", {"privacy.keep_days": 1}),
        (
            LOOSE,
            "oops: [\nprivacy:\n  transcripts: redacted\n  redact_words:\n  - Bob",
            {"privacy.transcripts": "redacted", "privacy.redact_words": ["Ann", "Bob"]},
        ),
        (LOOSE, "oops\nwake: {engine: off}", {"wake.engine": "off"}),
        (LOOSE, "wake:\n  wrod: alexa\n  engine: off", {"wake.engine": "off"}),
        (LOOSE, "echo: {engine: off, oops: 1}", {"wake.engine": "openwakeword"}),
        (LOOSE, "gpio: {mute_switch: 5, oops: 1}", {"gpio.mute_switch": 5}),
        (None, LOOSE + "oops", SILENT | {"language": "zh-CN", "wake.engine": "off"}),
        (None, "audio: {output: USB}\noops", {"audio.output": "USB", "wake.engine": "off"}),
    ],
)
def test_it_is_never_less_private_than_either(paths, started, broken, expected):
    config = fallback(paths, started, broken)
    assert {key: reduce(getattr, key.split("."), config) for key in expected} == expected


def test_an_unchanged_config_is_not_written_again(paths):
    fallback(paths, LOOSE, "")
    first = (paths.state / last_config.NAME).stat().st_ino
    fallback(paths, LOOSE, "")
    assert (paths.state / last_config.NAME).stat().st_ino == first
