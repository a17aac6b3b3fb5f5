"""The order of chapters, and which one a number means."""

import pytest

from assistant.media.numbering import playing_order, positions
from assistant.media.track import Track


def book(names):
    return [Track(f"/books/Emma/{name}.mp3", name, "book") for name in names.split("|")]


@pytest.mark.parametrize(
    "names",
    [
        "序|第一回|第二回|第三回|第十回|第十一回|第二十回|第廿一回|第一百回|第一百零二回|后记",
        "第九章|第一〇章|第11章|第１２章|第一一三章",
        "第一回(上)|第一回(中)|第一回(下)|第二回(上)",
        "Preface|Chapter One|Chapter Two|Chapter Ten|Chapter Twenty - One Day|Chapter Twenty-One",
        "Chapter_Four|Chapter_Ninety_Nine|Chapter_One_Hundred_and_Two|Afterword",
        "First Chapter|Second Chapter|Fourth Chapter|Twentieth Chapter|Twenty-First Chapter",
        "Chapter I|Chapter IV|Chapter V|Chapter IX|Chapter X|Chapter XIX|Chapter XL|Chapter C",
        "I. Dawn|V. Noon|IX. Dusk|X. Night",
        "Part A|Part B|Part C|Part D",
        "Book One Chapter Nine|Book Two Chapter One",
    ],
)
def test_chapters_play_in_the_order_of_their_numerals(names):
    keys = list(map(playing_order, book(names)))
    assert keys == sorted(set(keys))


@pytest.mark.parametrize(
    ("names", "second"),
    [
        ("Foreword|A Note|Chapter 1|Chapter 2", "Chapter 2"),
        ("Map|Chapter One: Two Roads|Chapter Two: One Road", "Chapter Two: One Road"),
        ("Map|Ch. I|Ch. II|Ch. III", "Ch. II"),
        ("Map|The First Chapter|The Second Chapter", "The Second Chapter"),
        ("Chapter 2|Chapter 3", "Chapter 2"),
        ("Chapter 1, part 1|Chapter 1, part 2|Chapter 2, part 1", "Chapter 2, part 1"),
        ("Map|Chapters 1-3|Chapters 4-6", "Chapters 1-3"),
        ("Map|1. Dawn|2. Noon|3. Dusk", "2. Noon"),
        ("Opening Credits|Prologue|Dawn|Noon|Dusk", "Noon"),
        ("Dawn|Noon|Two Sisters|Dusk|Night", "Noon"),
        ("出版说明|第一回 二进宫|第二回 一场空", "第二回 一场空"),
        ("楔子|清晨|正午", "正午"),
    ],
)
def test_chapter_two_is_the_one_so_numbered(names, second):
    assert book(names)[positions(book(names))[2]].title == second


def test_a_files_name_numbers_a_chapter_whose_title_does_not():
    tracks = [track._replace(title="Emma") for track in book("map|emma_ch01|emma_ch02")]
    assert positions(tracks) == {1: 1, 2: 2}


def test_an_albums_tracks_keep_their_numbers_when_some_are_missing():
    assert positions([Track(f"/{n}", "x", number=n) for n in (2, 5)]) == {2: 0, 5: 1}
