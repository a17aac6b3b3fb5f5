"""The package's copyright file is made from what is in it."""

from pathlib import Path

import pytest

from debian.copyrights import SITE, UnlicensedError, describe

TABLE = (Path(__file__).parents[2] / "debian/copyrights.toml").read_text()


def wheel(root, name, *files, says="License-Expression: MIT"):
    about = f"{name}-1.0.dist-info"
    contents = dict.fromkeys([f"{name}/__init__.py", *files], "")
    contents[f"{about}/METADATA"] = f"Name: {name}\nVersion: 1.0\n{says}\n"
    contents[f"{about}/LICENSE"] = f"Copyright (c) 2020 The makers of {name}\n"
    contents[f"{about}/RECORD"] = "".join(f"{file},,\n" for file in [*contents, f"{about}/RECORD"])
    for file, text in contents.items():
        (root / SITE / file).parent.mkdir(parents=True, exist_ok=True)
        (root / SITE / file).write_text(text)


def licences(root):
    """Each paragraph's licence, by its first pattern."""
    paragraphs = describe(root, TABLE).split("\n\n")[1:]
    return {
        text.split()[1].removeprefix(SITE): text.partition("License: ")[2].split("\n")[0]
        for text in paragraphs
    }


@pytest.mark.parametrize(
    ("says", "licence"),
    [
        ("License-Expression: Apache-2.0 OR BSD-2-Clause", "Apache-2.0 or BSD-2-Clause"),
        ("License: mit", "MIT"),
        ("License: See the file\nClassifier: License :: OSI Approved :: MIT License", "MIT"),
    ],
)
def test_a_wheel_has_the_licence_that_it_states(tmp_path, says, licence):
    wheel(tmp_path, "plain", says=says)
    assert licences(tmp_path) == {"plain-1.0.dist-info/*": licence}
    assert "\n 2020 The makers of plain\n" in describe(tmp_path, TABLE)


def test_what_a_wheel_carries_comes_after_it_with_its_own_licence(tmp_path):
    wheel(tmp_path, "openwakeword", "openwakeword/resources/models/alexa_v0.1.onnx")
    assert list(licences(tmp_path).values()) == ["MIT", "CC-BY-NC-SA-4.0"]


@pytest.mark.parametrize("file", ["plain.libs/libnew-1a2b.so.3", "plain/model.onnx"])
def test_a_carried_library_or_model_that_is_not_listed_ends_the_build(tmp_path, file):
    wheel(tmp_path, "plain", file)
    with pytest.raises(UnlicensedError, match=file):
        describe(tmp_path, TABLE)


def test_so_does_a_large_table_and_a_file_of_no_wheel(tmp_path):
    wheel(tmp_path, "plain", "plain/towns.json")
    (tmp_path / SITE / "plain/towns.json").write_bytes(bytes(400_000))
    (tmp_path / SITE / "plain/stray.py").touch()
    with pytest.raises(UnlicensedError, match=r"stray\.py.*towns\.json"):
        describe(tmp_path, TABLE)


def test_so_does_a_wheel_that_is_vague(tmp_path):
    wheel(tmp_path, "plain", says="Classifier: License :: OSI Approved :: BSD License")
    with pytest.raises(UnlicensedError, match="the wheel plain"):
        describe(tmp_path, TABLE)
