"""Who can read the config, which may list the names to be redacted."""

import os

import pytest

from assistant.config import file


@pytest.fixture
def path(tmp_path):
    before = os.umask(0)
    yield tmp_path / "config.yaml"
    os.umask(before)


def mode(path):
    return path.stat().st_mode & 0o777


@pytest.mark.parametrize(
    ("folder", "before", "after"),
    [
        (0o755, None, 0o600),
        (0o755, 0o644, 0o640),
        (0o755, 0o600, 0o600),
        (0o2770, None, 0o660),
        (0o2770, 0o644, 0o660),
        (0o2770, 0o604, 0o660),
    ],
)
def test_others_never_can_and_the_services_group_still_does(
    path, monkeypatch, folder, before, after
):
    path.parent.chmod(folder)
    if before:
        path.touch(before)
    of_draft = []
    monkeypatch.setattr(os, "fsync", lambda draft: of_draft.append(os.fstat(draft).st_mode & 0o777))
    file.set_value(path, "privacy.redact_words", "Ann")
    assert [mode(path)] == of_draft == [after]


def test_a_linked_config_is_shared_as_the_links_folder_is(path, tmp_path_factory):
    (real := tmp_path_factory.mktemp("dotfiles") / "config.yaml").touch(0o644)
    path.parent.chmod(0o2770)
    path.symlink_to(real)
    file.set_value(path, "privacy.redact_words", "Ann")
    assert (path.is_symlink(), mode(real)) == (True, 0o660)


def test_a_new_copy_is_private_and_another_file_keeps_its_mode(path):
    (tool := path.with_name("tool.py")).touch(0o755)
    for written in (path, tool):
        file.write_whole(written, b"")
    assert (mode(path), mode(tool)) == (0o600, 0o755)
