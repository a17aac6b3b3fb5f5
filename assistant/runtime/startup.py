"""Starts the daemon so that alarms ring whatever fails to load.

The service works around a bad config or custom tool. In a terminal somebody is there to mend it,
so the error is raised; so is a failure of the models, unless there is an alarm to stay up for.
"""

import contextlib
from collections.abc import Iterator
from functools import partial

from assistant.config import file
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.paths import Paths
from assistant.runtime import last_config
from assistant.runtime.build import engines, wiring
from assistant.runtime.build.daemon import Daemon
from assistant.runtime.control.server import ControlServer


class Startup:
    def __init__(self, paths: Paths, service: bool) -> None:
        self._paths, self._service = paths, service
        self._daemon: Daemon | None = None
        self._server: ControlServer | None = None
        self._broken_tools: list[ConfigError] = []
        self._files = self._stamps()
        self.failed = False
        """The models did not load, so the daemon can only ring."""

    def load(self) -> Daemon:
        """The daemon, warm unless `failed`."""
        config = None
        try:
            config = file.load(self._paths.config)
            self._load(config)
        except Exception as error:  # a damaged model may raise anything
            if not self._service and isinstance(error, ConfigError):
                raise
            self._work_around(error, config)
        else:
            assert self._daemon
            self._daemon.when_configured = partial(last_config.remember, self._paths)
            self._daemon.when_configured(self._daemon.config)
        assert self._daemon
        for broken in self._broken_tools:
            self._daemon.set_back("tools", f"a custom tool is left out: {broken}, and restart")
        return self._daemon

    def open(self) -> None:
        """Start the threads and the control socket, unless ringing has needed them already."""
        if self._daemon and not self._server:
            self._daemon.start()
            self._server = ControlServer(self._paths.socket, self._daemon.commands.answer)

    def close(self) -> None:
        if self._server:
            self._server.close()
        if self._daemon:
            self._daemon.close()
        self._daemon = self._server = None

    def is_mended(self) -> bool:
        """Whether the models failed to load, and a restart now stands a chance."""
        if not self.failed or (files := self._stamps()) == self._files:
            return False
        self._files = files
        with contextlib.suppress(AssistantError, OSError):
            wiring.check_files(file.load(self._paths.config), self._paths)
            return True
        return False

    def _load(self, config: Config) -> None:
        self.close()
        self._broken_tools.clear()
        device = engines.build("audio", config, self._paths)
        self._daemon = daemon = Daemon(config, self._paths, None, device)
        if self._service or daemon.has_alarms:
            self.open()
        loaded = wiring.load_engines(config, self._paths, daemon.use_voice)
        daemon.load(loaded, self._broken_tools.append if self._service else None, warm=True)

    def _work_around(self, error: Exception, config: Config | None) -> None:
        failure: Exception | None = error
        fell_back = False
        for other in self._fallbacks(error, config):
            try:
                fell_back = True
                self._load(other)
                failure = None
            except Exception as again:
                failure = again
            if self._daemon:
                break
        if not (self._daemon and self._server):
            raise error
        if failure:
            self._ring_only(self._daemon, failure)
        if fell_back:
            cause = f"it is not running on the saved config: {_cause(error)}, and restart"
            self._daemon.set_back("config", cause)

    def _fallbacks(self, error: Exception, config: Config | None) -> Iterator[Config]:
        """The second is for when the first cannot even open the sound card or the pins."""
        last = last_config.recall(self._paths)
        blameless = self._daemon and not isinstance(error, ConfigError) and last in (None, config)
        if self._service and not blameless:
            yield (first := last_config.fallback(self._paths, last))
            yield last_config.bare(first)

    def _ring_only(self, daemon: Daemon, error: Exception) -> None:
        self.failed = True
        if not daemon.voice.synthesizer and (voice := wiring.any_voice(daemon.config, self._paths)):
            with contextlib.suppress(Exception):  # then the bell rings alone
                daemon.use_voice(voice)
        daemon.announcer.fault("models", f"it can only ring: {_cause(error)}")

    def _stamps(self) -> set[tuple[str, int]]:
        found = set()
        with contextlib.suppress(OSError):
            for path in (*self._paths.models.glob("[!.]*/*"), self._paths.config):
                found.add((str(path), path.stat().st_mtime_ns))
        return found


def _cause(error: Exception) -> str:
    if isinstance(error, AssistantError):
        return str(error)
    detail = str(error).partition("\n")[0]
    return f"loading raised {type(error).__name__} ({detail}); run `assistant doctor`"
