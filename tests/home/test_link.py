"""`assistant link`, `unlink` and doctor's check, with a stand-in for systemctl."""

import contextlib
import os
import pwd
import socket
import ssl
import subprocess

import pytest

from assistant.cli.commands import link as command
from assistant.diagnostics.doctor import examine
from assistant.diagnostics.doctor.check import Patient
from assistant.errors import ConfigError
from assistant.install import links, relay
from assistant.tools.home import client, link
from tests.home.furniture import TOKEN
from tests.home.stand_in import StandIn, relaying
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
    with server.serving() as port, contextlib.ExitStack() as unit:

        def systemctl(verb, *_):
            if verb == "enable":
                token = link.token_file(paths).read_text()
                unit.enter_context(relaying(links.SOCKET, link.read(paths).url, token))
            elif verb in ("stop", "disable"):
                unit.close()

        monkeypatch.setattr(links, "_systemctl", systemctl)
        server.port, server.url = port, f"http://127.0.0.1:{port}"
        yield server


def linking(paths, *words, input=TOKEN):
    return run(paths, "link", "home-assistant", *words, input=input)


def resolve(monkeypatch, *addresses):
    """Any name leads to these, and no resolver is asked."""
    monkeypatch.setattr(
        socket,
        "getaddrinfo",
        lambda host, port, **_: [(socket.AF_INET, 0, 0, "", (one, port)) for one in addresses],
    )


def checked(paths):
    return dict(examine(Patient(paths), ["link"]))["link"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("http://homeassistant.local:8123/", "http://homeassistant.local:8123"),
        (" HTTP://Hub:8123/lovelace/0?edit=1 ", "http://hub:8123"),
        ("hub", "https://hub:443 https://hub:8123 http://hub:80 http://hub:8123"),
        ("hub.example:81", "https://hub.example:81 http://hub.example:81"),
        ("http://hub", "http://hub:80"),
        ("https://hub.example", "https://hub.example:443"),
        ("http://[::1]:8123", "http://[::1]:8123"),
    ],
)
def test_an_address_is_taken_as_people_copy_it(typed, meant):
    assert links.addresses(typed) == meant.split()


@pytest.mark.parametrize(
    "typed",
    ["", "ftp://hub", "http://", "hub:99999", "hub:0", "http://a b", "-x", "a%h", "http://u:p@hub"],
)
def test_what_is_no_address_never_reaches_a_unit_file(typed):
    with pytest.raises(ConfigError, match="address"):
        links.addresses(typed)


def test_the_unit_is_fenced_in_to_an_ip_address(paths):
    def service(url):
        texts = links.unit_texts(paths, link.Link(url=url, socket=links.SOCKET), ME)
        return texts[f"{links.UNIT}.service"]

    assert "IPAddressDeny=any\nIPAddressAllow=192.0.2.7\n" in service("http://192.0.2.7:8123")
    assert " https://hub.example:443\n" in service("https://hub.example:443")
    assert "IPAddress" not in service("https://hub.example:443")


def test_link_then_doctor_then_unlink(paths, house):
    assert checked(paths).detail.startswith("there is none, so nothing leaves this device; `sudo")
    saved = f"\ufeff{TOKEN}\r\n"
    done = linking(paths, house.url, "--room", "kitchen", "--yes", input=saved)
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
    house.token = TOKEN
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
    linking(paths, house.url, "--yes")
    done = linking(paths, house.url, "--yes", *more, input=token)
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
    with house.serving(ssl=context) as port:
        assert "is not trusted" in linking(paths, f"127.0.0.1:{port}").stderr
        assert not link.read(paths)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        monkeypatch.setattr(relay, "LOCAL", [])
        assert linking(paths, f"https://127.0.0.1:{port}").exit_code == 0
        assert checked(paths).verdict == "ok"


@pytest.mark.parametrize("place", [0, 1], ids=["a new installation", "an older one"])
def test_a_bare_host_is_found_on_either_port(paths, house, monkeypatch, place):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ports = [closed.getsockname()[1]] * 2
        monkeypatch.setattr(links, "PORTS", {"https": ports[:1], "http": ports})
        resolve(monkeypatch, "127.0.0.1")
        assert "also tried: https://hub:" in linking(paths, "hub", "--yes").stderr
        ports[place] = house.port
        assert f"Linked to http://hub:{house.port}." in readable(linking(paths, "hub", "--yes"))


def test_plain_http_needs_a_yes_before_the_token_is_sent(paths, house, monkeypatch):
    done = linking(paths, house.url)
    assert (done.exit_code, "add --yes" in done.stderr) == (2, True)
    monkeypatch.setattr(command, "_at_terminal", lambda: True)
    assert linking(paths, house.url, input=f"\n{TOKEN}\n").exit_code != 0
    assert (house.logins, link.read(paths)) == (0, None)
    assert linking(paths, house.url, input=f"y\n{TOKEN}\n").exit_code == 0


def test_which_addresses_are_local():
    assert all(map(relay.is_local, ["192.168.1.9", "172.31.0.1", "10.0.0.2", "fd00::1", "::1"]))
    assert not any(map(relay.is_local, ["203.0.113.7", "172.32.0.1", "100.64.0.1", "2001:db8::1"]))


def test_plain_http_never_goes_to_an_address_that_is_not_local(paths, house, monkeypatch):
    """Here the loopback plays the distant address."""
    resolve(monkeypatch, "127.0.0.1")
    url = f"http://hub:{house.port}"
    assert linking(paths, url, "--yes").exit_code == 0
    monkeypatch.setattr(relay, "LOCAL", [])
    house.reset()
    assert "is not on a local network" in linking(paths, url, "--yes").stderr
    assert "is not on a local network" in checked(paths).detail
    assert house.visits == 0


def test_the_token_is_not_the_assistants_users(paths, house, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "nobody")
    linking(paths, house.url, "--yes")
    token = link.token_file(paths)
    assert token.stat().st_uid == os.getuid()
    assert "SocketUser=nobody\nSocketMode=0600" in (links.UNITS / f"{link.UNIT}.socket").read_text()
    assert f"LoadCredential=token:{token}\n" in (links.UNITS / f"{link.UNIT}.service").read_text()


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("auth/long_lived_access_token", {"client_name": "mine", "lifespan": 1}),
        ("call_service", {"domain": "notify", "service": "notify"}),
        ("call_service", {"domain": "script", "service": "reload"}),
    ],
)
def test_the_unit_passes_on_only_what_the_assistant_needs(paths, house, kind, fields):
    linking(paths, house.url, "--yes")
    house.reset()
    with (
        client.connect(link.read(paths), 60) as session,
        pytest.raises(client.LinkError, match="refused"),
    ):
        session.ask(kind, **fields)
    assert house.heard == []
