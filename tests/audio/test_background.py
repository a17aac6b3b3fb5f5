from assistant.audio.background import Background
from assistant.conversation.settings import FRAME, NO_LEVEL


class Ear:
    def __init__(self):
        self.background, self.now = Background(), 0

    def hear(self, level, seconds, speech=True):
        for _ in range(round(seconds / 0.032)):
            self.now += FRAME
            self.background.hear(self.now, level, speech)
        return self.background.talk

    def wake(self):
        self.hear(-20, 0.8)
        return self.background.woke(self.now)


def test_the_wake_word_gives_the_users_level_and_is_no_talk():
    ear = Ear()
    ear.hear(-60, 3, speech=False)
    assert ear.wake() == -20
    assert ear.hear(-60, 3, speech=False) == NO_LEVEL


def test_a_television_is_remembered_through_its_pauses_but_not_for_ever():
    ear = Ear()
    ear.hear(-35, 3)
    ear.wake()
    assert ear.hear(-60, 20, speech=False) == -35
    assert ear.hear(-60, 25, speech=False) == NO_LEVEL


def test_the_users_own_chat_is_soon_forgotten_and_does_not_hide_a_television():
    ear = Ear()
    ear.hear(-35, 5)
    ear.hear(-21, 3)
    ear.wake()
    assert ear.background.talk == -21
    assert ear.hear(-60, 6, speech=False) == -35


def test_talk_that_begins_during_a_request_is_learnt_but_soft_syllables_are_not():
    ear = Ear()
    ear.background.give_floor(ear.now, True)
    for _ in range(6):
        ear.hear(-20, 0.1)
        ear.hear(-35, 0.5)
    assert ear.background.talk == NO_LEVEL
    assert ear.hear(-35, 3) == -35
