import contextlib

import pytest

from tests.conftest import paths_in
from tests.terminal import Terminal


@pytest.fixture
def paths(short_home):
    return paths_in(short_home)


@pytest.fixture
def console(stage, paths):
    """Like `stage`, with the same config in the file; returns the rehearsal and a terminal."""
    with contextlib.ExitStack() as terminals:

        def make(*arguments, **sections):
            r = stage(*arguments, **sections)
            paths.config.write_text(r.daemon.config.model_dump_json(exclude_unset=True))
            return r, terminals.enter_context(Terminal(r))

        yield make
