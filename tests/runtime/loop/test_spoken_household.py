"""Messages, routines and manners in the simulated room, with the real models."""

from assistant.tools.routine import ROUTINES, Routine


def test_the_light_shows_a_message_until_it_is_heard(console):
    r, terminal = console()
    terminal.run("person", "add", "Oliver")
    terminal.run("message", "add", "dinner is in the fridge", "--for", "Oliver")
    assert r.until(lambda: r.daemon.stepper.look == "message", 3)
    assert r.daemon.jobs.talker.transcriber._people == "Oliver"
    assert "in the fridge" in r.ask("Are there any messages for Oliver?")["reply"]
    assert r.until(lambda: r.daemon.stepper.look == "idle", 20)


def test_slower_speech_is_longer_and_no_softer(stage):
    r, words = stage(), "The kettle has boiled, and the tea is in the pot."
    usual, volume = len(r.daemon.voice.speak(words)), r.daemon._dialogue.volume
    try:
        assert r.ask("Could you speak more slowly?")["tool"] == "manners.slower"
        assert len(r.daemon.voice.speak(words)) > 1.05 * usual
        assert r.daemon._dialogue.volume == volume
    finally:
        r.daemon.voice.set_pace(1)  # the engine is shared with other tests


def test_a_timed_routine_runs_and_speaks_unasked(stage):
    r = stage()
    soon = r.daemon.clock.local(r.daemon.clock.now() + 61)
    minute, steps = soon.hour * 60 + soon.minute, ("set the volume to three",)
    ROUTINES.save(r.daemon._kit, Routine(steps, "", minute, tuple(range(7))))
    assert r.until(lambda: r.phase == "speaking", 65)
    assert r.daemon.store.setting("volume") == "3"
