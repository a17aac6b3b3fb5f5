"""Imports every library that the project requires, so that a missing one fails."""

import importlib
import re
from importlib.metadata import packages_distributions, requires

from assistant.nodes import ggml


def plain(name):
    return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")


required = {plain(line) for line in requires("assistant") if ";" not in line}
required.remove("pywhispercpp")
assert ggml.load("whisper")
for module, names in packages_distributions().items():
    if module.isidentifier() and module[0] != "_" and (found := required & set(map(plain, names))):
        importlib.import_module(module)
        required -= found
assert not required, required
