"""`privacy.redact_words`, as people write it and as the recogniser spells it."""

import pytest

from assistant.config.validation import parse
from assistant.languages import load_language
from assistant.runtime.records.privacy import Privacy


@pytest.mark.parametrize(
    ("listed", "heard", "kept"),
    [
        ("[Alzheimer's]", "Is Alzheimer's or alzheimers bad?", "Is *** or *** bad?"),
        ("[Alzheimer\u2019s]", "Alzheimer's, Alzheimer disease", "***, *** disease"),
        ("[O'Neill]", "Ring O\u2019Neill\u2019s mum", "Ring ***'s mum"),
        ("[St. John's wort]", "St John\u2019s Wort helps", "*** helps"),
        ("Dr Rao, Don", "Don'll see Dr. Rao, don't fret", "***'ll see ***, don't fret"),
        ("[Zoe\u0308]", "Zoë is in", "*** is in"),
        ("[张伟，李娜、王芳]", "张伟和李娜找王芳", "***和***找***"),
        ("张伟、李娜；王芳", "张伟和李娜找王芳", "***和***找***"),
        ("['張偉、李娜']", "张伟和李娜", "***和***"),
    ],
)
def test_a_listed_word_is_masked(tmp_path, listed, heard, kept):
    config = parse(f"privacy:\n  transcripts: redacted\n  redact_words: {listed}\n", tmp_path)
    language = load_language("zh-CN" if "和" in heard else "en")
    assert Privacy(config.privacy, language).words(heard) == kept


def test_every_list_key_is_parted_alike_but_a_path_stays_whole(tmp_path):
    text = """
asr: {vocabulary: [张伟、李娜]}
cleaner:
  fillers:
    - 嗯，呃
gpio: {light: rgb, rgb_pins: [5，6，13]}
tools: {custom: [/猫、狗/a.py:feed]}
"""
    config = parse(text, tmp_path)
    assert config.asr.vocabulary == ["张伟", "李娜"]
    assert config.cleaner.fillers == ["嗯", "呃"]
    assert config.gpio.rgb_pins == [5, 6, 13]
    assert config.tools.custom == ["/猫、狗/a.py:feed"]
