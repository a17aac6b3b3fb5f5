"""The real control socket and command line, on a daemon that runs in lockstep."""

import contextlib
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

from click.testing import CliRunner
from rich.cells import cell_len

from assistant.cli.main import main
from assistant.runtime.control import client
from assistant.runtime.control.server import ControlServer

OWN_STYLES = re.compile(r"\x1b\[(?:0|1|2|31|32|33)m")


def run(paths, *words, **options):
    """An `assistant` command, in this process. As at a terminal, click strips no escape."""
    env = {"ASSISTANT_HOME": str(paths.state), "ASSISTANT_MODELS": str(paths.models)}
    return CliRunner().invoke(main, words, env=env, catch_exceptions=False, color=True, **options)


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def readable(result):
    """What a command printed for people, which has to fit 80 columns and hold no escape."""
    assert result.exit_code in (0, 1), result.stderr
    text = OWN_STYLES.sub("", result.stdout)
    for line in text.split("\n"):
        assert cell_len(line) <= 80, line
        assert line.isprintable(), line
    return " ".join(text.split())


class Terminal(contextlib.AbstractContextManager):
    """A client waits for the daemon, so it has a thread, while this one steps the room."""

    def __init__(self, rehearsal):
        self._rehearsal, self.paths = rehearsal, rehearsal.daemon.paths
        self._server = ControlServer(self.paths.socket, rehearsal.daemon.commands.answer)

    def __exit__(self, *_):
        self._server.close()

    def call(self, function, meanwhile=lambda: None):
        def done():
            meanwhile()
            time.sleep(0.001)  # the room must not outrun those that read from it
            return future.done()

        pool = ThreadPoolExecutor(1)
        future = pool.submit(function)
        try:
            assert self._rehearsal.until(done, 600), "the client never finished"
        finally:
            pool.shutdown(wait=future.done())
        return future.result()

    def ask(self, command, **arguments):
        return self.call(lambda: client.ask(self.paths.socket, command, **arguments))

    def run(self, *words, meanwhile=lambda: None):
        return self.call(lambda: run(self.paths, *words), meanwhile)
