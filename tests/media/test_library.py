"""The index: tags and names, playlists, changes, and search by sound."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from assistant.config.media import MediaSettings
from assistant.errors import StorageError
from assistant.media import index, tags, watcher
from assistant.media.library import Library
from assistant.media.playlists import Playlists
from assistant.media.search import SURE, likeness
from assistant.media.track import Track
from assistant.text.sounds import spelled
from bench.sound_files import tone, write
from tests.media.shelf import scanned, until

BEEP = tone(0.2, 48000)


@pytest.mark.parametrize("suffix", [".mp3", ".flac", ".ogg", ".opus", ".m4a", ".wav"])
def test_tags_are_read_from_every_format(tmp_path, suffix):
    said = {"title": "Jóga", "artist": "Björk", "album": "Homogenic", "genre": "Pop"}
    [track] = tags.read(write(tmp_path / f"x{suffix}", BEEP, 48000, **said), tmp_path)
    assert said.items() <= track._asdict().items()
    assert track.length == pytest.approx(0.2, abs=0.1)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("Music/Queen/Jazz/03 - Jealousy.wav", ("music", "Queen", "Jazz", "Jealousy")),
        ("Queen/Live/CD 2/1. Tie_Your_Mother.wav", ("music", "Queen", "Live", "Tie Your Mother")),
        ("Queen - Jazz/03 Jealousy.wav", ("music", "Queen", "Jazz", "Jealousy")),
        ("Nena - 99 Luftballons.wav", ("music", "Nena", "", "99 Luftballons")),
        ("99 Luftballons.wav", ("music", "", "", "99 Luftballons")),
        ("Audiobooks/Jane Austen/Emma/Part 1.wav", ("book", "Jane Austen", "Emma", "Part 1")),
        ("Jane Austen/Emma.m4b", ("book", "Jane Austen", "Emma", "Emma")),
        ("Jane Austen/Emma/Emma.m4b", ("book", "Jane Austen", "Emma", "Emma")),
        ("有声书/西游记/第1回.wav", ("book", "", "西游记", "第1回")),
        ("Podcasts/Garden Hour/Soil.wav", ("podcast", "", "Garden Hour", "Soil")),
    ],
)
def test_without_tags_the_names_of_folders_and_files_tell(tmp_path, path, expected):
    [track] = tags.read(write(tmp_path / path, BEEP, 48000), tmp_path)
    assert (track.kind, track.artist, track.album, track.title) == expected


def test_tags_are_only_text(tmp_path):
    title = "\x1b[31mRed\x1b]0;x\x07 <|im_end|>\n{name}" + "!" * 5000
    [track] = tags.read(write(tmp_path / "x.flac", BEEP, 48000, title=title), tmp_path)
    assert track.title == "Red name " + "!" * (tags.LONGEST_TAG - 9)


def test_a_rescan_reads_only_what_changed_and_tells_of_a_broken_file_once(tmp_path):
    music, path = tmp_path / "music", tmp_path / "media.db"
    for name in ("Part 10", "Part 2", "gone"):
        write(music / f"{name}.wav", BEEP)
    (music / "gone.wav").rename(music / os.fsdecode(b"gon\xe9.wav"))
    (music / "empty.mp3").touch()
    (music / "junk.flac").write_bytes(b"junk" * 500)
    (music / "._Part 2.wav").write_bytes(b"junk")
    (music / "loop").symlink_to(music)
    os.mkfifo(music / "pipe.mp3")
    tracks, warnings = scanned(path, music, tmp_path / "not there")
    assert [track.title for track in tracks] == ["gon", "Part 2", "Part 10"]
    assert [line.split(":")[0] for line in warnings] == [
        f"skipped {music}/{name}" for name in ("empty.mp3", "junk.flac")
    ]
    written = path.stat().st_ino
    assert (scanned(path, music), path.stat().st_ino) == ((tracks, []), written)
    os.remove(tracks[0].path)  # noqa: PTH107
    write(music / "Part 2.wav", BEEP, title="Retagged")
    assert [track.title for track in scanned(path, music)[0]] == ["Retagged", "Part 10"]


@pytest.mark.parametrize(
    "text",
    [
        "#EXTM3U\n#EXTINF:1,Two\n../B/Café 1.mp3\n\n../A/01.mp3\n",
        "\ufeff..\\B\\Café 1.mp3\r\n..\\A\\01.mp3",
        "D:\\Music\\b\\CAFÉ 1.MP3 \rD:\\Music\\A\\01.mp3\r",
        "file:///Users/x/B/Cafe%CC%81%201.mp3\n/m/A/01.mp3\n",
    ],
)
def test_a_playlist_from_any_computer_names_the_same_files(tmp_path, text):
    files = ["/m/B/Café 1.mp3", "/m/A/01.mp3", "/m/B/01.mp3"]
    (tmp_path / "a.m3u").write_bytes(text.encode())
    assert Playlists(files).read(tmp_path / "a.m3u") == ("", files[:2], [])


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((encoding, "晚风 Café") for encoding in ("utf-8", "utf-16", "utf-16-le", "utf-16-be")),
        ("cp1252", "Déjà Vu"),
        ("gbk", "晚风"),
    ],
)
def test_a_playlist_is_read_in_the_encoding_that_it_was_saved_in(tmp_path, encoding, name):
    text = f"#EXTM3U\r\n#PLAYLIST:{name}\r\nD:\\Music\\{name}.mp3\r\n"
    (tmp_path / "a.m3u").write_bytes(text.encode(encoding))
    files = [f"/m/{name}.mp3"]
    assert Playlists(files).read(tmp_path / "a.m3u") == (name, files, [])


@pytest.mark.parametrize(
    ("suffix", "title", "text"),
    [
        ("pls", "", "[playlist]\nFile1=B/R & B.wav\nTitle1=x\nFile2=gone.wav\nFile3=A/1.wav"),
        (
            "wpl",
            "Mix & Match",
            '<smil><head><title>Mix &amp; Match</title></head>\n<media src="..\\B\\R &amp; B.wav"/>'
            '\n\n<media tid="{7}" src="gone.wav"/><media src="A\\1.wav"/></smil>',
        ),
        (
            "xspf",
            "",
            "<playlist><title>Playlist</title>\n<location>file:///C:/B/R%20&amp;%20B.wav</location>"
            "\n\n<location>gone.wav</location><location>smb://nas/A/1.wav</location></playlist>",
        ),
    ],
)
def test_the_playlists_of_other_players_are_read(tmp_path, suffix, title, text):
    files = [str(write(tmp_path / "m" / name, BEEP)) for name in ("B/R & B.wav", "A/1.wav")]
    (playlist := tmp_path / "m" / f"a.{suffix}").write_text(text)
    assert Playlists(files).read(playlist) == (title, files, [4])
    assert len(scanned(tmp_path / "media.db", tmp_path / "m")[1]) == 1


def test_a_playlist_that_is_no_text_is_refused(tmp_path):
    (tmp_path / "a.m3u").write_bytes(bytes(range(256)) + bytes(99))
    with pytest.raises(ValueError, match="not text"):
        Playlists([]).read(tmp_path / "a.m3u")


def artists(path):
    """The titles of each."""
    with index.opened(path) as opened:
        names = opened.names_of("artist")
        return {name.name: [track.title for track in opened.tracks(name.ids)] for name in names}


def duet(path):
    """Its tag has two values, which FFmpeg cannot write: another field is renamed."""
    write(path, BEEP, title="Duet", artist="Ana Reed", artisx="Tom Vale")
    path.write_bytes(path.read_bytes().replace(b"artisx=", b"artist="))


def test_every_value_of_an_artist_tag_is_indexed_also_in_an_older_index(tmp_path, monkeypatch):
    music, path = tmp_path / "music", tmp_path / "media.db"
    duet(music / "x.flac")
    with monkeypatch.context() as older:
        older.setattr(tags, "read", lambda file, drive: [Track(str(file), "Duet", artist="Ana")])
        scanned(path, music)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 1")
    [track], _ = scanned(path, music)
    assert artists(path) == {"Ana Reed": ["Duet"], "Tom Vale": ["Duet"]}
    assert track.key == "Ana Reed\t\tDuet\t0.0"  # a favourite stays one


@pytest.mark.parametrize(
    ("artist", "title"),
    [
        *((f"Ana{joint}Tom", "Duet") for joint in ("; ", "/", " & ", ", ", " and ", " ft. ", "、")),
        ("Ana (feat. Lee & Tom)", "Duet"),
        ("Ana", "Duet (feat. Tom)"),
    ],
)
def test_each_artist_of_a_credit_has_the_song_beside_their_own(tmp_path, artist, title):
    tracks = [Track("/1", title, artist=artist), Track("/2", "Solo", artist="Tom")]
    index.write(tmp_path / "media.db", tracks, [], {})
    found = artists(tmp_path / "media.db")
    assert (found["Ana"], found["Tom"]) == ([title], [title, "Solo"])


def test_a_part_of_a_bands_name_hides_no_song(tmp_path):
    tracks = [Track("/1", "Fire", artist="AC/DC"), Track("/2", "Go", artist="Wind & Fire")]
    index.write(tmp_path / "media.db", tracks, [], {})
    assert artists(tmp_path / "media.db").keys() == {"AC/DC", "Wind & Fire", "Wind"}


def test_a_playlists_streams_and_unclear_or_missing_files_are_told_by_line(tmp_path):
    (tmp_path / "a.m3u").write_text("#PLAYLIST:Mix\nhttp://radio.invalid/A/01.mp3\n01.mp3\nx.mp3")
    read = Playlists(["/m/A/01.mp3", "/m/B/01.mp3"]).read(tmp_path / "a.m3u")
    assert read == ("Mix", [], [2, 3, 4])


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("A.C. D.C.", "AC/DC"),
        ("Beyonsay", "Beyoncé"),
        ("blink one hundred and eighty two", "Blink-182"),
        ("Lincoln Park", "Linkin Park"),
        ("beetles", "The Beatles"),
        ("you too", "U2"),
        ("21 pilots", "Twenty One Pilots"),
        ("deaf leopard", "Def Leppard"),
        ("guns and roses", "Guns N' Roses"),
        ("pink", "P!nk"),
        ("nineteen ninety nine", "1999"),
        ("Led Zeppelin four", "Led Zeppelin IV"),
        ("周杰轮", "周杰倫"),
        ("5月天", "五月天"),
    ],
)
def test_names_match_as_they_are_spoken(heard, written):
    assert likeness(spelled(heard), spelled(written)) >= SURE


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("Symphony No. 9", "Symphony No. 5"),
        ("Circus of the Thunder", "Circus of the Daughter"),
        ("Love Me", "Love Me Do"),
        ("Michael Jackson", "Janet Jackson"),
        ("Summer Rain Dance", "Summer Rain"),
        ("The Golden River", "The Golden Mirror"),
        ("王菲", "王杰"),
    ],
)
def test_another_name_is_no_sure_match(heard, written):
    assert likeness(spelled(heard), spelled(written)) < SURE


def titles(library):
    with library.index() as opened:
        return [track.title for track in opened.every_track()]


def test_a_folder_that_comes_later_is_found_and_one_that_goes_is_forgotten(paths, monkeypatch):
    monkeypatch.setattr(watcher, "QUIET_S", 0.05)
    library = Library(MediaSettings(folders=["media/stick"]), paths)
    stick, watching = paths.state / "media" / "stick", watcher.Watcher(library)
    until(lambda: library.scans)
    write(stick / "Album" / "One.wav", BEEP)
    until(lambda: titles(library) == ["One"])
    shutil.rmtree(stick / "Album")
    until(lambda: not titles(library))
    watching.close()
    library.close()
    assert not titles(library)


def test_a_damaged_index_is_made_again(paths):
    library = Library(MediaSettings(folders=["music"]), paths)
    write(paths.state / "music" / "One.wav", BEEP)
    library.path.write_bytes(b"junk" * 5000)
    with pytest.raises(StorageError, match="assistant media scan"):
        titles(library)
    library.wait()
    with index.opened(library.path) as opened:
        assert opened.whole("counts", {})["music"] == 1
