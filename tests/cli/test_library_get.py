"""Getting a book, from a catalogue and a mirror on this machine that can cut, corrupt and lie."""

import hashlib
import os
import random
import shutil
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import click
import psutil
import pytest

from assistant.cli.commands.household import library_get
from assistant.cli.commands.setup.encyclopedia import offer_encyclopedia
from assistant.cli.commands.setup.steps import Guide
from assistant.config import file
from assistant.install.books import shelf
from bench import zim
from tests.terminal import rows, run

NAME = "wikipedia_en_top"
MINI = f"{NAME}_mini"
FILE = f"{MINI}_2026-09.zim"


class Kiwix(BaseHTTPRequestHandler):
    def do_GET(self):
        site, url = self.server, urlsplit(self.path)
        site.asked.append(self.path)
        if url.path == "/catalog/v2/entries":
            self.reply(200, site.feed or self.feed(url.query))
        elif url.path.endswith(".sha256"):
            self.reply(*site.sum)
        elif url.path.startswith("/zim/"):
            self.reply(302, b"", Location=site.mirror + url.path)
        else:
            start = int(self.headers["Range"].removeprefix("bytes=")[:-1])
            site.starts.append(start)
            self.reply(206 if start < len(site.data) else 416, site.data[start:], site.cuts)

    def feed(self, query):
        asked = dict(parse_qsl(query))
        found = [
            book["xml"]
            for book in self.server.books
            if asked.get("name", book["name"]) == book["name"]
            and book["lang"] in asked.get("lang", book["lang"]).split(",")
            and asked.get("q", "") in book["xml"]
            and book["size"] <= int(asked.get("maxsize", book["size"]))
        ]
        page = "".join(found[int(asked.get("start", 0)) :][: int(asked.get("count", 10))])
        return (
            '<feed xmlns="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/terms/">'
            f'<link rel="self" href="/catalog/v2/entries?{query}"/>'
            f"<totalResults>{len(found)}</totalResults>{page}</feed>"
        ).encode()

    def reply(self, status, data, cuts=(), **headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(data)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data[: cuts.pop(0)] if cuts else data)

    def log_message(self, *_):
        pass


class Site(HTTPServer):
    def offer(self, name=NAME, flavour="mini", date="2026-09", lang="eng", **odd):
        size = odd.get("size", len(self.data) // 1024 * 1024)
        link = odd.get("link", f"{self.url}/zim/{name}_{flavour}_{date}.zim.meta4")
        xml = f"""<entry><title>{odd.get("title", "Best of Wikipedia")}</title>
            <author><name>Wikipedia</name></author><name>{name}</name><flavour>{flavour}</flavour>
            <language>{lang}</language><articleCount>50001</articleCount>
            <dc:issued>{date}-07T00:00:00Z</dc:issued><link type="text/html" href="/content/x"/>
            <link rel="http://opds-spec.org/acquisition/open-access" type="application/x-zim"
                href="{link}" length="{size}"/></entry>"""
        self.books.append({"name": name, "lang": lang, "size": size, "xml": xml})

    def hold(self, data):
        self.data, self.sum = data, (200, f"{hashlib.sha256(data).hexdigest()}  {FILE}\n".encode())


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    articles = [("Noise", f"<p>{random.Random(1).randbytes(300_000).hex()}</p>")]
    path = tmp_path_factory.mktemp("zim") / "book.zim"
    return zim.write(path, "Best of Wikipedia", articles, text_index=False).read_bytes()


@pytest.fixture(autouse=True)
def site(monkeypatch, book):
    with Site(("127.0.0.1", 0), Kiwix) as site:
        url = f"http://127.0.0.1:{site.server_port}"
        vars(site).update(url=url, mirror=f"{url}/mirror", feed=None)
        vars(site).update(books=[], asked=[], starts=[], cuts=[])
        site.hold(book)
        site.offer()
        monkeypatch.setenv("ASSISTANT_CATALOGUE", url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        free(monkeypatch, 200e9)
        threading.Thread(target=site.serve_forever, args=[0.01]).start()
        yield site
        site.shutdown()


def free(monkeypatch, size):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=size))


def get(paths, *words, **options):
    return run(paths, "library", "get", *map(str, words), **options)


def library(paths):
    return file.load(paths.config).knowledge.library


def failure(result, code=1):
    assert result.exit_code == code, result.output
    return result.stderr.splitlines()[-1]


def test_it_lists_the_configs_language_by_words_and_size(paths, site):
    site.offer(flavour="maxi", size=7 * 10**9)
    site.offer("wikipedia_zh_top", lang="zho", title="维基百科")
    site.offer("vikidia_fr_all", lang="fra", title="Vikidia")

    def listed(*words):
        return [f"{row['name']}_{row['flavour']}" for row in rows(get(paths, "--json", *words))]

    assert f"{NAME} maxi 7.0 GB 50,001 Best of Wikipedia" in " ".join(get(paths).stdout.split())
    assert listed() == listed(NAME) == [MINI, f"{NAME}_maxi"]
    assert listed("--max-size", "1.5g") == [MINI]
    assert listed("--lang", "fr") == listed("Vikidia", "--lang", "all") == ["vikidia_fr_all_mini"]
    assert "No book matches" in get(paths, "no", "such").stderr
    paths.config.write_text("language: zh-CN")
    assert listed() == ["wikipedia_zh_top_mini"]
    assert site.starts == []


def test_a_long_list_comes_a_page_at_a_time(paths, site):
    for number in range(60):
        site.offer(f"book{number}")
    first, second = get(paths, "--json"), get(paths, "--json", "--page", 2)
    assert (len(rows(first)), len(rows(second)), len(site.asked)) == (50, 11, 2)
    assert ("--page 2" in first.stderr, second.stderr) == (True, "")


@pytest.mark.parametrize("words", [[MINI], [FILE], [NAME, "--flavour", "mini"]])
def test_a_name_gets_the_newest_edition_whole_though_its_size_is_rounded(paths, site, book, words):
    site.offer(date="2026-03")
    site.offer(flavour="maxi", size=10**11)
    done = get(paths, *words, input="y\n")
    assert "200.0 GB free" in " ".join(done.stdout.split())
    assert library(paths) == [str(paths.state / "books" / FILE)]
    assert (paths.state / "books" / FILE).read_bytes() == book


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([NAME, "-y"], "several flavours"),
        ([NAME, "-y", "--flavour", "nopic"], "no such flavour"),
        ([f"{NAME}_maxi", "-y", "--max-size", "1G"], "no such flavour or size"),
        (["wikipedia_en_tpo", "-y"], "no book is called"),
        (["--max-size", "big"], "500M or 2G"),
        (["--catalogue", "file:///catalog"], "http or https"),
    ],
)
def test_it_does_not_guess(paths, site, words, said):
    site.offer(flavour="maxi", size=10**11)
    assert said in failure(get(paths, *words), 2)
    assert site.starts == []


@pytest.mark.parametrize("typed", ["n\n", "\n", ""])
def test_nothing_is_downloaded_without_a_yes(paths, site, typed):
    assert "--yes" in failure(get(paths, MINI, input=typed))
    assert (site.starts, list(paths.state.iterdir())) == ([], [])


def test_the_option_names_a_catalogue_in_place_of_the_variable(paths, site, monkeypatch):
    monkeypatch.setenv("ASSISTANT_CATALOGUE", "none")
    assert len(rows(get(paths, "--json", "--catalogue", f"{site.url}/catalog/v2/"))) == 1


def test_a_cut_download_resumes_and_needs_room_only_for_the_rest(paths, site, book, monkeypatch):
    site.cuts = [200_000, 0]
    assert "again to resume" in failure(get(paths, MINI, "-y"))
    assert library(paths) == []
    free(monkeypatch, shelf.SPARE_BYTES + len(book) - 100_000)
    assert get(paths, MINI, "-y").exit_code == 0
    assert site.starts[-1] > 100_000


def test_a_download_that_was_stopped_while_it_was_checked_is_kept(paths, site, book):
    (paths.state / "books").mkdir()
    (paths.state / "books" / f"{FILE}.part").write_bytes(book)
    assert get(paths, MINI, "-y").exit_code == 0
    assert site.starts == [len(book)]


def test_a_mirror_that_has_only_the_start_is_resumed_from(paths, site, book, monkeypatch):
    monkeypatch.setattr(shelf, "LEEWAY_BYTES", 2000)
    site.data = book[:1000]
    assert "ended early" in failure(get(paths, MINI, "-y"))
    site.data = book
    assert (get(paths, MINI, "-y").exit_code, site.starts) == (0, [0, 1000])


def test_wrong_bytes_are_discarded(paths, site, book):
    site.data = bytes(len(book))
    assert "does not match its SHA-256" in failure(get(paths, MINI, "-y"))
    assert (library(paths), list((paths.state / "books").iterdir())) == ([], [])


@pytest.mark.parametrize("answer", [(404, b""), (200, b"<html>")])
def test_without_a_sum_nothing_is_downloaded(paths, site, answer):
    site.sum = answer
    assert "cannot get the SHA-256" in failure(get(paths, MINI, "-y"))
    assert site.starts == []


def test_a_mirror_must_be_on_the_web(paths, site):
    site.mirror = f"file://{paths.state}"
    assert "InvalidSchema" in failure(get(paths, MINI, "-y"))


def test_it_leaves_room_for_the_database(paths, site, monkeypatch):
    free(monkeypatch, 400e6)
    assert "500 MB to spare" in failure(get(paths, MINI, "-y"))
    assert site.starts == []


def test_a_fat_disk_takes_no_file_over_4_gb(paths, site, tmp_path, monkeypatch):
    disks = [SimpleNamespace(mountpoint=str(tmp_path), fstype="vfat")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)
    site.offer(flavour="maxi", size=5 * 10**9)
    assert "FAT" in failure(get(paths, f"{NAME}_maxi", "-y", "--to", tmp_path / "new"))
    get(paths, MINI, "-y", "--to", tmp_path / "new")
    assert library(paths) == [str(tmp_path / "new" / FILE)]


def test_a_full_library_is_refused_before_the_download(paths, site):
    shelf.save(paths, [f"/srv/{number}.zim" for number in range(32)])
    assert "library is full" in failure(get(paths, MINI, "-y"))
    assert site.starts == []


def test_two_downloads_do_not_share_a_folder(paths, tmp_path):
    with file.locked(tmp_path):
        assert "another download" in failure(get(paths, MINI, "-y", "--to", tmp_path))


def test_a_new_edition_replaces_only_one_that_was_fetched(paths, site, book):
    folder, own = paths.state / "books", paths.state / f"{MINI}_2025-01.zim"
    get(paths, MINI, "-y")
    own.write_bytes(book)
    run(paths, "library", "add", str(own))
    (folder / f"{MINI}_2026-10.zim.part").touch()
    site.offer(date="2026-11")
    site.hold(b"no ZIM file")
    assert "cannot be opened" in failure(get(paths, MINI, "-y"))
    assert library(paths) == [str(folder / FILE), str(own)]
    (folder / f"{MINI}_2026-11.zim").unlink()
    site.hold(book)
    site.offer(date="2026-12")
    assert "It replaces" in get(paths, MINI, "-y").stdout
    assert library(paths) == [str(folder / f"{MINI}_2026-12.zim"), str(own)]
    assert [path.name for path in folder.glob("wiki*")] == [f"{MINI}_2026-12.zim"]
    assert own.exists()


def test_a_removed_book_stays_and_comes_back_without_a_download(paths, site):
    get(paths, MINI, "-y")
    assert "The download stays" in run(paths, "library", "remove", FILE).stdout
    assert [get(paths, MINI, "-y").exit_code for _ in range(2)] == [0, 0]
    assert (len(library(paths)), site.starts) == (1, [0])
    (paths.state / "books" / FILE).write_text("the owner's")
    assert "delete it" in failure(get(paths, MINI, "-y"))
    assert (paths.state / "books" / FILE).read_text() == "the owner's"


def test_a_backup_names_a_fetched_book_and_leaves_it_out(paths, tmp_path):
    get(paths, MINI, "-y")
    (saved,) = rows(run(paths, "backup", "--json", str(tmp_path)))
    assert FILE in " ".join(saved["notes"])
    assert not [name for name in saved["members"] if ".zim" in name]


def test_the_service_can_read_what_is_fetched(paths, tmp_path, monkeypatch):
    monkeypatch.setattr(library_get, "locate", lambda: replace(paths, service=True))
    assert "cannot see into" in failure(get(paths, MINI, "-y", "--to", "/home/someone"), 2)
    monkeypatch.setattr(shelf, "hidden_from_service", lambda path: False)
    (tmp_path / "closed").mkdir(0o600)
    assert "cannot see into" in failure(get(paths, MINI, "-y", "--to", tmp_path / "closed"), 2)
    umask = os.umask(0o077)
    try:
        get(paths, MINI, "-y")
    finally:
        os.umask(umask)
    made = paths.state / "books", paths.state / "books" / FILE
    assert [path.stat().st_mode & 0o777 for path in made] == [0o775, 0o664]


def test_the_catalogues_text_stays_text(paths, site):
    site.books.clear()
    site.offer(title="Red&#x9b;31m&#x202e;&#10;book")
    for link in ("file:///a.zim", "/zim/..%2F..%2Fa.zim", "/zim/.a.zim", "/zim/a.py", "http://["):
        site.offer("odd", link=link)
    site.offer("odd", size=-1)
    assert [row["name"] for row in rows(get(paths, "--json"))] == [NAME]
    lines = get(paths).stdout.split("\n")
    assert (len(lines), all(line.isprintable() for line in lines)) == (4, True)


@pytest.mark.parametrize(
    ("feed", "said"),
    [
        (b"<html>Log in to the Wi-Fi</html>", "no OPDS feed"),
        (b"<feed><entry>", "no OPDS feed"),
        (b'<?xml version="1.0" encoding="odd"?><feed/>', "no OPDS feed"),
        (b'<!DOCTYPE feed [<!ENTITY a "b">]><feed>&a;</feed>', "no OPDS feed"),
        (b"<feed>" + b" " * 2_000_000 + b"</feed>", "over 2,000,000 bytes"),
    ],
    ids=["a web page", "cut", "no encoding", "entities", "huge"],
)
def test_what_is_no_catalogue_is_one_line(paths, site, feed, said):
    site.feed = feed
    assert said in failure(get(paths))


def offered(paths, monkeypatch, *answers):
    """The step of `setup`, unattended if there are no answers."""
    left = list(answers)
    monkeypatch.setattr(click, "confirm", lambda question: left.pop(0))
    offer_encyclopedia(guide := Guide(paths, yes=not answers))
    return guide


@pytest.mark.parametrize("answers", [[], [False]], ids=["unattended", "declined"])
def test_setup_sends_nothing_before_a_yes(paths, site, monkeypatch, answers):
    assert (offered(paths, monkeypatch, *answers).doubts, site.asked) == ([], [])


def test_setup_gets_the_small_encyclopedia_of_the_language_once(paths, site, monkeypatch):
    paths.config.write_text("language: zh-CN")
    site.offer("wikipedia_zh_top", "maxi", lang="zho")
    site.offer("wikipedia_zh_top", lang="zho")
    offered(paths, monkeypatch, True, True)
    assert library(paths) == [str(paths.state / "books/wikipedia_zh_top_mini_2026-09.zim")]
    site.asked.clear()
    offered(paths, monkeypatch, True, True)
    assert site.asked == []


def test_a_failed_download_does_not_fail_setup(paths, site, monkeypatch):
    site.cuts = [0]
    guide = offered(paths, monkeypatch, True, True)
    assert (guide.left, "cannot download" in guide.doubts[0]) == ([], True)
