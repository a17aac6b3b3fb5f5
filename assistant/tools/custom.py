"""Loads the owner's tools from their files."""

import importlib.util
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from assistant.errors import ConfigError
from assistant.languages import Language
from assistant.languages.wording import Wording
from assistant.tools.definition import MARK, Arguments, Declaration, Slot, Tool

Call = Callable[[Arguments], Any]
_LANGUAGE = "reply_language"


class Loader:
    """Runs each file once, so that its tools share its state."""

    def __init__(self, folder: Path, language: Language) -> None:
        self._folder = folder
        self._code = language.code
        self._wording = Wording(language)
        self._modules: dict[Path, dict[str, Any]] = {}

    def load(self, spec: str) -> Tool:
        """`spec` is `file.py:function`; a relative path starts from the config file's folder."""
        path, _, name = (part.strip() for part in spec.rpartition(":"))
        if not path or not name.isidentifier():
            raise ConfigError(f"tools: {spec!r} names no function; write it as file.py:function")
        file = (self._folder / Path(path).expanduser()).resolve()
        if file not in self._modules:
            self._modules[file] = _run(file)
        module = self._modules[file]
        if name not in module:
            known = ", ".join(key for key, value in module.items() if hasattr(value, MARK))
            raise ConfigError(f"{file} has no function {name}; its tools are: {known or 'none'}")
        function = module[name]
        code = getattr(inspect.unwrap(function), "__code__", None)
        origin = f"{file}, line {code.co_firstlineno if code else 1}"
        try:
            return replace(self._tool(function), origin=origin)
        except Exception as error:
            raise ConfigError(
                f"{origin}: {name} is no usable tool: {_first_line(error)}"
            ) from error

    def _tool(self, function: Callable[..., Any]) -> Tool:
        from jsonschema import Draft202012Validator

        declared: Declaration | None = getattr(function, MARK, None)
        if declared is None:
            raise ValueError("put @tool above it")
        schema, call = _interface(function, declared)
        Draft202012Validator.check_schema(schema)
        if schema.get("type", "object") != "object":
            raise ValueError("its arguments must be named ones, in a schema of type object")
        signature = inspect.signature(function)
        given = {_LANGUAGE: self._code} if _LANGUAGE in signature.parameters else {}
        properties = {n: p for n, p in schema.get("properties", {}).items() if n not in given}
        required = [name for name in schema.get("required", []) if name not in given]
        signature.bind(**dict.fromkeys(properties), **given)
        local: dict[str, Any] = {
            **declared,
            **(declared.get("translations") or {}).get(self._code, {}),
        }
        examples, titles = local.get("examples", ()), local.get("titles", {})
        for slot in [*required, *titles, *re.findall(r"{(.*?)}", " ".join(examples))]:
            if slot not in properties:
                raise ValueError(f"{slot} is not one of its arguments")
        properties |= {name: properties[name] | {"title": title} for name, title in titles.items()}
        schema |= {"properties": properties, "required": required}
        tool = Tool(
            local["name"],
            partial(_call, call, **given),
            list(properties),
            required,
            changes=local.get("risky", False),
            description=local["description"],
            examples=examples,
            schema=schema,
            slots={name: _slot(schema, name) for name in properties},
            check=partial(_valid, schema),
            follow=lambda last, said: {**last, **said},
        )
        return replace(tool, confirm=partial(self._question, tool)) if tool.changes else tool

    def _question(self, tool: Tool, /, **arguments: object) -> str:
        details = [f"{tool.spoken_name(name)} {value}" for name, value in arguments.items()]
        action = self._wording.say("format.comma").join([tool.purpose, *details])
        return self._wording.say("dialogue.confirm", action=action)


def _interface(function: Any, declared: Declaration) -> tuple[dict[str, Any], Call]:
    """The schema of its arguments, and a call that turns them into the signature's types."""
    if (parameters := declared.get("parameters")) is not None:
        return dict(parameters), lambda arguments: function(**arguments)
    adapter: TypeAdapter[Any] = TypeAdapter(function)
    return adapter.json_schema(), adapter.validate_python


def _slot(whole: Mapping[str, Any], name: str) -> Slot:
    """With `X | None` and a reference to an enum resolved."""
    shape = whole["properties"][name] if isinstance(whole["properties"][name], dict) else {}
    choices = [choice for choice in shape.get("anyOf", []) if choice.get("type") != "null"]
    if len(choices) == 1:
        shape = {key: value for key, value in shape.items() if key != "anyOf"} | choices[0]
    if shared := whole.get("$defs", {}).get(shape.get("$ref", "").rpartition("/")[2]):
        shape = shared | {key: value for key, value in shape.items() if key != "$ref"}
    # Of a value that is known by its shape, the model could find no more than a template does.
    return Slot(shape=shape, sought=not {"pattern", "enum"} & shape.keys())


def _valid(schema: dict[str, Any], arguments: Arguments) -> Arguments:
    from jsonschema import Draft202012Validator
    from referencing import Registry

    # An empty registry, because the default one fetches any `$ref` that is an address.
    checker = Draft202012Validator(schema, registry=Registry())
    known = {name: value for name, value in arguments.items() if name in schema["properties"]}
    wrong = {error.path[0] for error in checker.iter_errors(known) if error.path}
    return {name: value for name, value in known.items() if name not in wrong}


def _call(call: Call, /, **arguments: object) -> object:
    import asyncio

    result = call(arguments)
    return asyncio.run(result) if inspect.iscoroutine(result) else result


def _run(file: Path) -> dict[str, Any]:
    spec = importlib.util.spec_from_file_location(f"assistant_tool_{file.stem}", file)
    if spec is None or spec.loader is None:
        raise ConfigError(f"tools: {file} is not a .py file; write it as file.py:function")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # so that it can import the files beside it
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        if isinstance(error, OSError) and not lines:
            raise ConfigError(
                f"tools: cannot read {file} ({error.strerror}); mend the path"
            ) from error
        line = lines[-1] if lines else getattr(error, "lineno", None) or 1
        cause = f"{type(error).__name__}: {_first_line(error)}"
        raise ConfigError(f"{file}, line {line}: {cause}; mend it or unlist the tool") from error
    return vars(module)


def _first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0]
