"""The media family, typed to, with a stand-in for the speaker."""

import shutil

import pytest

from assistant.errors import AssistantError
from assistant.tools.media import hearing
from assistant.tools.media.deck import deck
from bench.sound_files import tone, write
from tests.dialogue.talk import Talk
from tests.media.shelf import fill, heard, scanned, until

RATE = 8000


@pytest.fixture(scope="module")
def music(tmp_path_factory):
    return fill(tmp_path_factory.mktemp("library"))


class Listener(Talk):
    """As under the daemon, but no watcher scans behind the test's back."""

    def __init__(self, home, folder, **sections):
        scanned(home / "media.db", folder)
        super().__init__(home, media={"folders": [str(folder)]}, **sections)
        self.deck = deck(self.dialogue._kit)
        self.deck.audible, self.player = True, self.deck.player
        self.player.opened(RATE)

    def listen(self, seconds=10**5):
        sound = heard(self.player, seconds * RATE)
        self.dialogue.refresh()
        return sound

    def titles(self):
        return [track.title for track in self.player.queue]


@pytest.fixture
def home(tmp_path, music):
    listener = Listener(tmp_path, music)
    yield listener
    listener.dialogue.close()


def test_things_are_played_by_name(home):
    home.goes("""
        play some music | Playing your music.
        play the beetles | Playing The Beatles.
        play AC DC | Playing AC/DC.
        put on some beyonce | Playing Beyoncé.
        play blink one eighty two | Playing Blink-182.
        play help by the beatles | Playing Help! by The Beatles.
        play the album help | Playing the album Help! by The Beatles.
        play something | Playing your music.
        play the song something | Playing Something by The Beatles.
        play stand by me | Playing Stand by Me by Ben E. King.
        play queen's radio gaga | Playing Radio Ga Ga by Queen.
        play yesterday | Playing Yesterday (Remastered 2009) by The Beatles.
        play a song by queen | Playing Queen.
        play turn off the lights | Playing Turn Off the Lights by Miles Davis.
        they Miles Davis | Playing Miles Davis.
        play some jazz music | Playing Jazz.
        play my road trip playlist | Playing the playlist Road Trip.
    """)
    assert home.titles() == ["Hold Up", "Radio Ga Ga"]
    home("play abbey road")
    assert home.titles() == ["Come Together", "Something", "Oh! Darling"]
    home("play rock")
    assert {track.artist for track in home.player.queue} == {"The Beatles", "AC/DC", "Queen"}


def test_nothing_is_played_in_place_of_what_is_missing(home):
    offline = "I'm offline, so I can't play radio or streaming services."
    home.goes(f"""
        play Taylor Swift | I can't find Taylor Swift in your library.
        play Formation by Queen | I can't find Formation by Queen. Do you mean Formation by Beyoncé?
        no | ...
        play the radio | {offline}
        play Queen on Spotify | {offline}
        play a jazz station | {offline}
        play Love Formation | I can't find Love Formation. Do you mean Formation by Beyoncé?
        play Get You | I can't find Get You in your library.
        play a movie | I can't play video.
        play Miles | I can't find Miles. Do you mean Miles Davis?
    """)
    assert not home.player.queue
    assert home("yes") == "Playing Miles Davis."
    assert home.routed("play a game")[0] is None


def test_with_no_library_it_says_so_and_still_has_sleep_sounds(talk):
    assert talk("play the Beatles").startswith("I have nothing to play.")
    assert talk("play rain") == "Playing rain. Typed chat has no sound."


def test_the_controls(home):
    home.goes("""
        next song | Nothing is playing.
        play abbey road | ...
        next | Playing Something by The Beatles.
        what's playing | This is Something by The Beatles, from Abbey Road.
        I like this | Added Something to your favorites.
        previous | Playing Come Together by The Beatles.
        skip ahead 3 seconds | Ahead 3 seconds.
        pause | Paused.
    """)
    assert (home.player.playing, home.player.place) == (False, (0, 3))
    home.goes("""
        resume | Resuming Come Together by The Beatles.
        shuffle | Shuffle is on.
        turn shuffle off | Shuffle is off.
        play hold up next | Hold Up by Beyoncé is next.
    """)
    assert home.titles() == ["Come Together", "Hold Up", "Something", "Oh! Darling"]
    assert len(home.listen()) == 13 * RATE
    home("play my favourites")
    assert home.titles() == ["Something"]
    assert home("remove this song from my favourites") == "Removed Something from your favorites."
    assert home("play my favourites").startswith("You have no favorites")


def test_louder_changes_what_is_playing(home):
    voice = home.dialogue.volume
    home("play abbey road")
    before = home.listen(1)[1000:].std()
    assert home("louder") == "Music volume 6."
    assert home.listen(1)[1000:].std() / before == pytest.approx(1.31, abs=0.02)
    assert home.dialogue.volume == voice
    home.goes("""
        speak up | Volume 9.
        pause | Paused.
        quieter | Volume 8.
        turn the music down | Music volume 5.
        undo | Undone. Music volume 6.
    """)


def test_a_sleep_timer_fades_and_stops(home):
    home("play brown noise")
    assert home("stop in twenty minutes") == "I'll stop in 20 minutes."
    gains = []
    for seconds in (1100, 95, 5):
        home.clock.wait(seconds)
        home.dialogue.refresh()
        gains.append(home.player.gain)
    assert gains[1] == gains[0] / 2
    assert not home.player.playing
    home("resume")
    assert (home.player.playing, home.player.gain) == (True, gains[0])


def test_a_book_resumes_after_a_power_cut_and_anew_once_it_is_over(tmp_path, music):
    before = Listener(tmp_path, music)
    before.goes("""
        read my audiobook | Playing Treasure Island.
        skip ahead 70 seconds | ...
    """)
    before.listen(20)
    after = Listener(tmp_path, music)
    assert after("resume") == "Resuming The Storm, from Treasure Island."
    assert after.player.place == (1, pytest.approx(27, abs=0.2))
    after.goes("""
        next chapter | Playing The Harbour, from Treasure Island.
        play some jazz | ...
        continue my audiobook | Resuming The Harbour, from Treasure Island.
    """)
    after.listen()
    after.goes("""
        play treasure island | Playing Treasure Island.
        play chapter two of treasure island | Playing The Storm, from Treasure Island.
        go to chapter nine | They go from 1 to 3.
    """)


def test_chapters_go_by_their_own_numbers(tmp_path):
    books = tmp_path / "Audiobooks"
    for name in ("01 Preface", "02 Chapter 1", "03 Chapter 2", "04 Chapter 4"):
        write(books / "Salt Road" / f"{name}.wav", tone(1, RATE), RATE)
    for name in ("楔子", "第一回", "第二回", "第三回", "第十回"):
        write(books / "白鹭洲" / f"{name}.wav", tone(1, RATE), RATE)
    Listener(tmp_path, books).goes("""
        play chapter two of salt road | Playing Chapter 2, from Salt Road.
        go to the first chapter | Playing Chapter 1, from Salt Road.
        go to chapter three | I don't have number 3.
        go to chapter five | They go from 1 to 4.
        read salt road from chapter four | Playing Chapter 4, from Salt Road.
        I want to hear chapter one of salt road | Playing Chapter 1, from Salt Road.
    """)
    Listener(tmp_path, books, language="zh-CN").goes("""
        播放白鹭洲第二回 | 播放白鹭洲里的第二回。
        下一章 | 播放白鹭洲里的第三回。
        跳到第十回 | 播放白鹭洲里的第十回。
        从第一回开始播放白鹭洲 | 播放白鹭洲里的第一回。
        跳到第五回 | 没有第5个。
    """)


def test_a_track_is_played_by_its_number(home):
    home.goes("""
        play track two of the album abbey road | Playing Something by The Beatles.
        shuffle | ...
        play track three of the album | Playing Oh! Darling by The Beatles.
        play the first song on back in black | Playing Hells Bells by AC/DC.
        play the last track on lemonade | Playing Hold Up by Beyoncé.
        play track 2 of kind of blue by miles davis | Playing Turn Off the Lights by Miles Davis.
        play abbey road track one | Playing Come Together by The Beatles.
        play the second song on my road trip playlist | Playing Radio Ga Ga by Queen.
        play track nine of abbey road | They go from 1 to 3.
    """)


def test_a_place_to_play_in_is_no_part_of_a_name_unless_the_library_says_so(tmp_path, music):
    folder = shutil.copytree(music, tmp_path / "music")
    for title in ("Dancing", "Dancing in the Kitchen"):
        write(folder / f"{title}.wav", tone(1, RATE), RATE)
    Listener(tmp_path, folder).goes("""
        play queen on the stereo | Playing Queen.
        put miles davis on the speakers | Playing Miles Davis.
        play help by the beatles in the living room | Playing Help! by The Beatles.
        play some music in here | Playing your music.
        play rain in the bedroom | Playing rain.
        play dancing in the kitchen | Playing Dancing in the Kitchen.
        play dancing in the bedroom | Playing Dancing.
        play Taylor Swift on the stereo | I can't find Taylor Swift in your library.
    """)


def test_an_artist_and_a_title_may_run_together(tmp_path, music, home):
    assert home("play queen radio gaga") == "Playing Radio Ga Ga by Queen."
    Listener(tmp_path, music, language="zh-CN").goes("""
        播放歌曲周杰伦晴天 | 播放周杰倫的晴天。
        放晴天周杰轮 | 播放周杰倫的晴天。
        用音箱播放周杰伦专辑七里香 | 播放专辑周杰倫的七里香。
        播放七里香的第二首歌 | 播放周杰倫的晴天。
        播放周杰伦稻香 | 曲库里没有找到周杰伦稻香。
    """)


def test_each_episode_keeps_its_place(home):
    home("play garden hour")
    home.listen(10)
    home("play the latest episode of garden hour")
    home.listen(20)
    assert home("play the episode soil") == "Resuming Soil, from Garden Hour."
    assert home.player.place == (0, pytest.approx(7))
    home("play harvest")
    assert home.player.place == (2, pytest.approx(17, abs=0.2))


def test_a_pulled_stick_stops_playing_with_one_sentence(tmp_path, music):
    stick = shutil.copytree(music, tmp_path / "stick")
    home = Listener(tmp_path, stick)
    home("play abbey road")
    home("pause")
    shutil.rmtree(stick)
    home("resume")
    assert not len(home.listen())
    assert home.dialogue.notices() == ["The drive I was playing from is gone, so I've stopped."]
    home.dialogue.refresh()
    assert not home.dialogue.notices()


def alarm_time(home):
    """What rings the bell at the next alarm, once the speaker has had its chance."""
    home.clock.wait(min(e.due_at for e in home.store.schedule.all()) - home.clock.now() - 2)
    home.dialogue.refresh()
    home.listen(1)
    home.clock.wait(3)
    return bells(home)


def bells(home):
    home.dialogue.refresh()
    return [due.text for due in home.dialogue.due() if not due.music]


def test_an_alarm_wakes_with_music_also_after_a_snooze(home):
    home("set the music volume to 1")
    assert home("wake me at seven every day with the Beatles").endswith("It will play The Beatles.")
    assert not alarm_time(home)
    assert (home.player.track.artist, home.player.gain) == ("The Beatles", 0.5**1.5)
    home("snooze")
    assert not home.player.playing
    assert not alarm_time(home)
    home.clock.wait(600)
    assert home.player.playing
    home("turn off the alarm")
    assert (home.player.playing, len(home.store.schedule.all())) == (False, 1)


def test_an_alarm_whose_music_is_gone_rings_the_bell(tmp_path, music):
    stick = shutil.copytree(music, tmp_path / "stick")
    home = Listener(tmp_path, stick)
    home("wake me with music at seven")
    shutil.rmtree(stick)
    assert len(alarm_time(home)) == 1


def test_the_bell_rings_however_soon_the_music_fails(tmp_path, music, monkeypatch):
    stick = shutil.copytree(music, tmp_path / "stick")
    home = Listener(tmp_path, stick)
    home("wake me with music at seven")
    shutil.rmtree(stick)
    repeat = home.player.set_repeat

    def after_it_has_failed(how):
        until(lambda: not home.player.playing)
        repeat(how)

    monkeypatch.setattr(home.player, "set_repeat", after_it_has_failed)
    assert len(alarm_time(home)) == 1


def test_the_bell_takes_over_from_music_that_breaks_off(tmp_path, music):
    stick = shutil.copytree(music, tmp_path / "stick")
    home = Listener(tmp_path, stick)
    home("wake me with music at seven")
    assert not alarm_time(home)
    shutil.rmtree(stick)
    home.listen()
    home.clock.wait(2)
    assert len(bells(home)) == 1


def test_an_alarm_that_plays_music_stays_stored_until_the_music_is_stopped(home):
    home("wake me with music at seven")
    assert not alarm_time(home)
    assert len(home.store.schedule.all()) == 1
    home.dialogue.orders()["media"]({"action": "pause"})
    home.dialogue.refresh()
    assert (home.ringing(), home.store.schedule.all()) == ([], [])


def test_unanswered_music_rings_on_and_is_followed_by_the_bell(home):
    home("wake me with music at seven")
    assert not alarm_time(home)
    for _ in range(30):
        [due] = home.dialogue.due()
        assert (due.music, due.missed) == (True, False)
        home.clock.wait(60)
        due.report("unanswered")
        home.dialogue.refresh()
    assert bells(home) == ["This is your alarm for 7 AM. It is 30 minutes late."]


def test_the_console_plays_and_shows_the_track(home):
    order = home.dialogue.orders()["media"]
    assert home.dialogue.status()["media"] is None
    order({"action": "play", "words": "abbey road"})
    order({"action": "next"})
    order({"action": "pause"})
    shown = {"state": "paused", "title": "Something", "artist": "The Beatles", "track": 2}
    assert shown.items() <= home.dialogue.status()["media"].items()
    with pytest.raises(AssistantError, match="The nearest I have is Miles Davis"):
        order({"action": "play", "words": "miles"})
    order({"action": "scan"})
    until(lambda: not order({"action": "progress"})["scanning"])
    assert "error" not in order({"action": "progress"})["scan"]


def test_mandarin(tmp_path, music):
    home = Listener(tmp_path, music, language="zh-CN")
    home.goes("""
        放点音乐 | 播放你的音乐。
        播放周杰伦的情天 | 播放周杰倫的晴天。
        播放王菲的歌 | 曲库里没有找到王菲。
        来点爵士音乐 | 播放Jazz。
        播放专辑七里香 | 播放专辑周杰倫的七里香。
        下一首 | 播放周杰倫的晴天。
        我喜欢这首歌 | 已收藏晴天。
        单曲循环 | 循环播放晴天。
        大声一点 | 音乐音量6。
        暂停 | 暂停了。
        播放我收藏的歌 | 播放你的收藏。
        二十分钟后停止播放 | 20分钟后停止。
        播放有声书 | 播放Treasure Island。
        快进三十秒 | 快进30秒。
        播放半小时雨声 | 播放雨声。30分钟后停止。
        播放交通广播 | 我没有联网，不能播放电台或在线内容。
    """)
    assert home("明天早上七点用周杰伦的歌叫我起床").endswith("到时播放周杰倫。")
    home.dialogue.close()


def test_the_recogniser_is_given_the_names_near_what_it_heard_unsurely(home):
    kit = home.dialogue._kit
    assert "Play Miles Davis" in hearing.guesses(kit, "Playmyles day vis.")
    assert not hearing.guesses(kit, "Play Miles Davis.")
    assert not hearing.guesses(kit, "What is the tallest mountain in Africa?")
