import importlib
import tomllib
from importlib import resources

import pytest

MOVED = tomllib.loads(resources.files("assistant").joinpath("moved.toml").read_text())


def test_a_moved_module_is_the_same_by_either_name():
    for old, new in MOVED.items():
        modules = [importlib.import_module(name) for name in (old, new)]
        assert modules[0] is modules[1]
        assert modules[1].__spec__.name == new


def test_a_name_that_never_was_is_still_missing():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("assistant.runtime.nothing")
