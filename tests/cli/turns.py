"""Traces with chosen stage times, for the commands that read them."""

import time
from itertools import accumulate

from assistant.runtime.records.traces import _FIELDS
from assistant.store import Store


def turn(number, ago=0, vad=64, asr=100, llm=200, tts=50, buffer=30, **fields):
    began = time.time() - ago - 1000 + number
    waits = [0, vad, asr, llm, tts, buffer]
    end, start, heard, words, audio, played = (began + 1 + ms / 1000 for ms in accumulate(waits))
    return {
        **dict.fromkeys(_FIELDS),
        **{"trace_id": f"abc-{number}", "started_at": began, "outcome": "answered"},
        **{"language": "en", "device": "USB card", "synthesis_s": 0.2, "events": []},
        **{"speech_start_at": began, "speech_end_at": end, "asr_start_at": start},
        **dict.fromkeys(["asr_done_at", "vad_final_at", "asr_final_at", "reply_start_at"], heard),
        **{"first_words_at": words, "tts_first_audio_at": audio, "playback_start_at": played},
        "completed_at": played + 2,
        **fields,
    }


def save(paths, turns):
    store = Store(paths.database)
    for one in turns:
        store.save_trace(one)
