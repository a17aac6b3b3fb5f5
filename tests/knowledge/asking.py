"""Asks the sources of answers, without the router or the language model."""

import threading

from assistant.config.schema import Config
from assistant.conversation.history import Exchange
from assistant.knowledge import Means, almanac, dictionary, elements, library, notes, places, trivia
from assistant.languages import load_language
from assistant.ports import Question
from assistant.runtime.build.answers import with_reader
from tests.dialogue.talk import StillClock

SOURCES = sorted(
    (almanac, dictionary, elements, library, notes, places, trivia), key=lambda m: m.RANK
)


class Asker:
    """One conversation. Keywords are those of the config's `knowledge`.

    Unless it `reads`, a library is searched by words alone.
    """

    def __init__(self, paths, language="en", region="US", reads=False, **knowledge):
        config = Config(language=language, region=region, knowledge=knowledge)
        self.clock, self.history = StillClock(), ()
        self.means = Means(config, load_language(language), None, None, paths, self.clock)
        self.means = with_reader(self.means) if reads else self.means
        self.sources = [source for module in SOURCES if (source := module.build(self.means))]

    def peek(self, text):
        """As while the user may still be speaking: the history does not get it."""
        question = Question(text, history=self.history)
        answers = (source.answer(question, threading.Event()) for source in self.sources)
        return next(filter(None, answers), None)

    def __call__(self, text):
        reply = self.peek(text)
        self.history += (Exchange(text, reply or "I don't know."),)
        return reply

    def rest(self):
        for source in self.sources:
            source.prepare(self.history, threading.Event())
            if isinstance(source, library.Library):
                source.wait()
