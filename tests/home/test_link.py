"""`assistant link`, `unlink` and doctor's check, with a stand-in for systemctl."""

import contextlib
import os
import pwd
import ssl
import subprocess

import pytest

from assistant.cli.commands import link as command
from assistant.diagnostics.doctor import examine
from assistant.diagnostics.doctor.check import Patient
from assistant.errors import ConfigError
from assistant.install import links
from assistant.tools.home import link
from tests.home.furniture import TOKEN
from tests.home.stand_in import StandIn
from tests.terminal import readable, run

ME = pwd.getpwuid(os.getuid())


@pytest.fixture
def house(paths, monkeypatch):
    """It listens on a port, and on the socket for as long as that unit is enabled."""
    server = StandIn()
    monkeypatch.setattr(links, "UNITS", paths.state / "units")
    monkeypatch.setattr(links, "SOCKET", paths.state / "link.sock")
    monkeypatch.setattr(command, "require_root", lambda words: None)
    monkeypatch.setenv("SUDO_USER", ME.pw_name)
    links.UNITS.mkdir()
    with server.serving() as (_, port), contextlib.ExitStack() as unit:

        def systemctl(verb, *_):
            if verb == "enable":
                unit.enter_context(server.serving(links.SOCKET))
            elif verb in ("stop", "disable"):
                unit.close()
                links.SOCKET.unlink(missing_ok=True)

        monkeypatch.setattr(links, "_systemctl", systemctl)
        server.url = f"http://127.0.0.1:{port}"
        yield server


def checked(paths):
    return dict(examine(Patient(paths), ["link"]))["link"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("http://homeassistant.local:8123/", "http://homeassistant.local:8123"),
        (" HTTP://Hub:8123/lovelace/0?edit=1 ", "http://hub:8123"),
        ("192.0.2.7", "http://192.0.2.7:8123"),
        ("hub.example:81", "http://hub.example:81"),
        ("https://hub.example", "https://hub.example:443"),
        ("http://[::1]:8123", "http://[::1]:8123"),
    ],
)
def test_an_address_is_taken_as_people_copy_it(typed, meant):
    assert links.address(typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["", "ftp://hub", "http://", "hub:99999", "hub:0", "http://a b", "-x", "a%h", "http://u:p@hub"],
)
def test_what_is_no_address_never_reaches_a_unit_file(typed):
    with pytest.raises(ConfigError, match="address"):
        links.address(typed)


def test_the_unit_is_fenced_in_to_an_ip_address():
    def service(url):
        texts = links.unit_texts(link.Link(url=url, socket=links.SOCKET), ME)
        return texts[f"{links.UNIT}.service"]

    assert "IPAddressDeny=any\nIPAddressAllow=192.0.2.7\n" in service("http://192.0.2.7:8123")
    assert " hub.example:443\n" in service("https://hub.example:443")
    assert "IPAddress" not in service("https://hub.example:443")


def test_link_then_doctor_then_unlink(paths, house):
    assert checked(paths).detail.startswith("there is none, so nothing leaves this device; `sudo")
    saved = f"\ufeff{TOKEN}\r\n"
    done = run(paths, "link", "home-assistant", house.url, "--room", "kitchen", input=saved)
    assert f"Linked to {house.url}. Devices that it can work: 19." in readable(done)
    token = link.token_file(paths)
    assert (token.read_text(), token.stat().st_mode & 0o777) == (TOKEN, 0o400)
    public = [link.link_file(paths), *links.UNITS.iterdir()]
    assert len(public) == 3
    assert not any(TOKEN in text for text in [done.output, *(f.read_text() for f in public)])
    assert checked(paths).verdict == "ok"
    assert house.url in checked(paths).detail

    house.token = "another"
    assert checked(paths).detail == "Home Assistant refuses the token"
    token.chmod(0o440)
    assert checked(paths).detail == "others can read the token"

    assert "The link is removed." in readable(run(paths, "unlink", "home-assistant"))
    assert not [*links.UNITS.iterdir(), *paths.state.glob("link*")]
    assert readable(run(paths, "unlink", "home-assistant")) == "There was no link."


@pytest.mark.parametrize(
    ("token", "more", "cause"),
    [
        ("wrong", [], "refuses the token"),
        ("", [], "that is no token"),
        ("x" * 5000, [], "that is no token"),
        (TOKEN, ["--room", "Kichen"], "did you mean Kitchen?"),
    ],
    ids=["wrong", "empty", "huge", "room"],
)
def test_a_failed_link_leaves_the_old_one(paths, house, token, more, cause):
    run(paths, "link", "home-assistant", house.url, input=TOKEN)
    done = run(paths, "link", "home-assistant", house.url, *more, input=token)
    assert done.exit_code
    assert cause in done.stderr
    assert checked(paths).verdict == "ok"


def test_https_is_checked_from_end_to_end(paths, house, monkeypatch):
    key, certificate = paths.state / "key.pem", paths.state / "certificate.pem"
    make = (
        "openssl req -x509 -newkey ed25519 -nodes -subj /CN=hub -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    monkeypatch.setattr(links, "_systemctl", lambda *_: None)
    with house.serving(ssl=context) as (_, port), house.serving(links.SOCKET, ssl=context):
        words = "link", "home-assistant", f"https://127.0.0.1:{port}"
        assert "is not trusted" in run(paths, *words, input=TOKEN).stderr
        assert not link.read(paths)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert run(paths, *words, input=TOKEN).exit_code == 0
        assert checked(paths).verdict == "ok"
