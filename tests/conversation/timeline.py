"""Drives the machine as the runtime would, with scripted frames and results in place of engines."""

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.machine import step
from assistant.conversation.settings import FRAME, Settings, ms
from assistant.conversation.state import State

VOICE = ev.Frame(speech=0.95, level=-25, floor=-65, excess=25)
QUIET = ev.Frame(speech=0.01, level=-65, floor=-65)
ECHO = ev.Frame(speech=0.9, level=-45, floor=-65, excess=-5)
STORY = ("Once there was a fox.", " It lived in a wood.", " It was happy.")


class Timeline:
    def __init__(self, **settings):
        self.state, self.now = State(Settings(**settings)), ms(10_000)
        self.effects, self.jobs, self.queue = [], {}, []

    @property
    def phase(self):
        return self.state.phase

    def all(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def running(self, kind):
        return [job for job in self.jobs.values() if isinstance(job, kind)]

    def take(self, kind):
        """The one job of this kind that is running, which is about to end."""
        (job,) = self.running(kind)
        return self.jobs.pop(job.job)

    def feed(self, event):
        self.state, effects = step(self.state, event, self.now)
        self.effects += effects
        for effect in effects:
            if isinstance(effect, fx.Job):
                self.jobs[effect.job] = effect
            elif isinstance(effect, fx.Cancel):
                self.jobs.pop(effect.job, None)
            elif isinstance(effect, fx.Play):
                self.queue.append(effect)
            elif isinstance(effect, fx.Pause):
                self.queue.clear()
        return effects

    def hear(self, frame, milliseconds):
        for _ in range(ms(milliseconds) // FRAME):
            self.now += FRAME
            self.feed(frame)

    def transcript(self, text, job=None, **flags):
        job = job or self.take(fx.Transcribe)
        flags = {"request": text, "plan": text} | flags
        return self.feed(ev.Transcript(job.turn, job.job, job.revision, text, **flags))

    def begin_saying(self, text, **flags):
        """Speak, and give the partial transcript at the first silence."""
        self.hear(VOICE, 640)
        self.hear(QUIET, 96)
        self.transcript(text, **flags)

    def say(self, text, ending="whole", **flags):
        self.begin_saying(text, ending=ending, **flags)
        self.hear(QUIET, 480)

    def ask(self, text, **flags):
        self.feed(ev.Talk())
        self.say(text, **flags)

    def answer(self, *phrases, expects="nothing"):
        job = self.take(fx.Generate | fx.Act | fx.Query)
        self.feed(ev.Answer(job.turn, job.job, phrases, expects))
        self.voice()

    def voice(self):
        while self.running(fx.Synthesize):
            job = self.take(fx.Synthesize)
            self.feed(ev.Speech(job.turn, job.job))

    def begin_phrase(self):
        self.feed(ev.Playout(self.queue[0].reply, self.queue[0].index, "began"))

    def play(self, phrases=100):
        while self.queue and phrases:
            self.begin_phrase()
            self.hear(QUIET, 960)
            played, phrases = self.queue.pop(0), phrases - 1
            self.feed(ev.Playout(played.reply, played.index, "finished"))
            self.voice()

    def into_story(self):
        """The first phrase has been played, and the second is playing."""
        self.ask("Tell me a story")
        self.answer(*STORY)
        self.play(1)
        self.begin_phrase()
        return self
