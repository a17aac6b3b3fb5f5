import importlib
import pkgutil
import tomllib
from importlib import resources

import pytest

MOVED = tomllib.loads(resources.files("assistant").joinpath("moved.toml").read_text())


def test_what_has_moved_is_the_same_by_either_name():
    for old, new in MOVED.items():
        assert pkgutil.resolve_name(old) is pkgutil.resolve_name(new)
        assert ":" in new or importlib.import_module(old).__spec__.name == new


def test_a_name_that_never_was_is_still_missing():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("assistant.runtime.nothing")
    with pytest.raises(ImportError):
        from assistant.tools.moments import Nothing  # noqa: F401
