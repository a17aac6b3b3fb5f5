"""Made-up articles in the markup that MediaWiki and mwoffliner give them."""

import pytest

from assistant.knowledge.library.articles import Meaning, from_html, from_markdown
from assistant.knowledge.library.zim import Zim
from bench import zim

NOTE = '<sup class="mw-ref reference"><a href="#cite_note-1"><span>[a]</span></a></sup>'
IPA = (
    '<span class="rt-commentedText nowrap"><span class="IPA nopopups" lang="en-fonipa">'
    "/<span>v</span><span>e(r)</span><span>n</span>/</span></span>"
)
RESPELLED = '<i title="English pronunciation respelling"><span>VERN</span></i>'
LISTEN = '<span class="ext-phonos"><a>listen</a><sup>ⓘ</sup></span>'
ISLAND = f"""
<section data-mw-section-id="0"><table class="infobox"><tr><th>Area</th><td>9 ha</td></tr></table>
<p>Tarn Island lies off the coast.{NOTE} Puffins nest there.</p></section>
<section style="display: none;">
<div class="mw-heading mw-heading2"><h2 id="Buildings">Buildings</h2>
</div><p>Few are left.</p>
<h3><span class="mw-headline" id="St_Oda's_Café">St Oda's Café</span></h3>
<table class="infobox"><tr><th>Seats</th><td>40</td></tr></table><p>The café opened in 1902.</p>
<h4>Menu</h4><p>It serves kelp soup.</p>
<span class="anchor" id="Mill"></span>
<details data-level="3" open><summary><h3 id="The_mill">The mill</h3></summary>
<p>The mill ground barley.</p></details></section>
<h2>Words</h2><ul><li id="Geo">A geo is an inlet.</li><li>A voe is a bay.</li></ul>
<h2>Notes and references</h2><h3>Books</h3><ul><li>Pell, A. Islands.</li></ul>
<h2>Legacy</h2><p>It is a reserve.</p>
"""
TIDE = """<p><b>Tide</b> most commonly refers to:</p><ul>
<li><a href="Tide_(sea)">Tide (sea)</a>, the rise and fall of the sea
  <ul><li><i><a href="./Tide_%28caf%C3%A9%29">Tide</a></i></li></ul></li>
<li><a href="Tide_(soap)">Tide (soap)</a>, which this book lacks</li>
<li>"Tide", a song about <a href="Tarn_Island">Tarn Island</a></li></ul>
<h2>People</h2><ul><li><a href="Ann_McTide">Ann McTide</a> (1901–1980), a rower</li></ul>
<h2>See also</h2><ul><li><a href="Tower_of_the_Gulls">Tower of the Gulls</a></li></ul>"""


def stub(url):
    return (
        f"""<html><head><meta http-equiv="refresh" content="0;URL='{url}'" /></head>"""
        f"""<body><a href="{url}">barley mill</a></body></html>"""
    )


ARTICLES = {
    "Tarn Island": ISLAND,
    'Why "100%"?': '<p>It is a play.</p><h2 id="Plot">Plot</h2><p>A clerk counts.</p>',
    "Oda's": stub("./Tarn_Island#St_Oda's_Café"),
    "Tarn/Café": stub("../Tarn%5FIsland#St_Oda%27s_Caf%C3%A9"),
    "Tarn Mill": stub("./Tarn#Mill"),
    "Old mill": stub("Tarn_Mill"),
    "Geo": stub("Tarn_Island#Geo"),
    "The clerk": stub('./Why_"100%"?#Plot'),
    "Tarn pier": stub("Tarn_Island#Pier"),
    "Hen": stub("Egg#Origin"),
    "Egg": stub("Hen#Origin"),
    "Lost": stub("Nowhere#Else"),
    "Tide": TIDE,
    "Tide (sea)": "<p>The tide rises twice a day.</p>",
    "Tide (café)": "<p>Tide sells buns.</p>",
    "Ann McTide": "<p>Ann McTide rowed to the Tower.</p>",
    "Tower of the Gulls": "<p>The Tower of the Gulls was built of granite.</p>",
    "Jetty (film)": "<p>Jetty is a film.</p>",
    "Wake (novel)": "<p>Wake is a novel.</p>",
    "Wake (ship)": "<p>Wake was a ship.</p>",
    "RAM": "<p>RAM is memory.</p>",
    "Ram": "<p>A ram is a sheep.</p>",
    **{f"Quarry {n}": f"<p>Pit {n} yields slate.</p>" for n in range(5)},
}


@pytest.fixture(scope="module", params=["new", "under A/", "no title index"])
def book(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("zim") / "isles.zim"
    folder = "A/" if request.param == "under A/" else ""
    zim.write(path, "Isles", ARTICLES.items(), [("Tarn", "Tarn Island")], folder=folder)
    if request.param == "no title index":
        from libzim.reader import Archive

        assert not Archive(zim.drop_title_index(path)).has_title_index
    return Zim(path)


def texts(article):
    return [sentence.text for sentence in article.sentences]


def test_an_article_has_its_paragraphs_and_its_own_infobox_but_no_references(book):
    article = book.titled("Tarn")
    assert (article.title, article.facts) == ("Tarn Island", (("Area", "9 ha"),))
    assert [sentence.paragraph for sentence in article.sentences] == [0, 0, 1, 2, 3, 4, 5, 6, 7]
    assert texts(article)[0] == "Tarn Island lies off the coast."
    assert texts(article)[-2:] == ["A voe is a bay.", "It is a reserve."]
    assert book.titled("Tarn") is article


@pytest.mark.parametrize("title", ["Oda's", "Tarn/Café"])
def test_a_redirect_to_a_section_gives_it_with_its_subsections(book, title):
    article = book.titled(title)
    assert (article.title, article.facts) == (title, (("Seats", "40"),))
    assert [(s.heading, s.text) for s in article.sentences] == [
        ("", "The café opened in 1902."),
        ("Menu", "It serves kelp soup."),
    ]


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Tarn Mill", "The mill ground barley."),
        ("Old mill", "The mill ground barley."),
        ("Geo", "A geo is an inlet."),
        ("The clerk", "A clerk counts."),
    ],
)
def test_a_redirect_finds_its_anchor(book, title, text):
    assert texts(book.titled(title)) == [text]


def test_a_redirect_to_a_lost_section_gives_the_article_under_its_own_title(book):
    assert book.titled("Tarn pier") == book.titled("Tarn Island")


@pytest.mark.parametrize("name", ["Hen", "Lost", "Tower", "", "?", "tower AND (gulls"])
def test_loops_dead_ends_and_parts_of_titles_give_nothing(book, name):
    assert book.titled(name) is None


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("tower of the gulls", "Tower of the Gulls"),
        ("TOWER OF THE GULLS", "Tower of the Gulls"),
        ("ann mctide", "Ann McTide"),
        ("jetty", "Jetty (film)"),
        ("ram", "Ram"),
        ("RAM", "RAM"),
    ],
)
def test_a_title_is_found_in_any_case(book, name, title):
    assert book.titled(name).title == title


def test_a_misheard_title_is_found_only_on_request(book):
    assert book.titled("tower of the gulle") is None
    assert book.titled("tower of the gulle", misheard=True).title == "Tower of the Gulls"


def test_titles_that_differ_in_their_brackets_are_a_choice(book):
    meanings = set(book.titled("wake").meanings)
    assert meanings == {Meaning("Wake (novel)", "novel"), Meaning("Wake (ship)", "ship")}


def test_a_disambiguation_page_lists_the_meanings_that_the_book_holds(book):
    article = book.titled("tide")
    assert article.sentences == ()
    assert article.meanings == (
        Meaning("Tide (sea)", "the rise and fall of the sea"),
        Meaning("Tide (café)", "café"),
        Meaning("Ann McTide", "a rower"),
    )
    assert all(book.titled(meaning.title).title == meaning.title for meaning in article.meanings)


@pytest.mark.parametrize(
    ("title", "start", "count"),
    [
        ("潮", "<p><b>潮</b>可以指：</p>", 30),
        ("潮", "<p><b>潮</b>可能是指下列事物：</p>", 30),
        ("潮 (消歧义)", "<p>见下。</p>", 30),
        ("Tide", '<p>Several.</p><meta property="mw:PageProp/disambiguation">', 30),
        ("Tide", "<p>A tide is a flow.</p><p>Tide may also refer to:</p>", 30),
        ("Tide", "<p>Tide refers to the flow of the sea. Its kinds are:</p>", 0),
    ],
)
def test_a_disambiguation_page_is_known_by_its_markup_or_wording(title, start, count):
    lines = "".join(f'<li>《<a href="{n}">潮{n}</a>》，一部电影。</li>' for n in range(40))
    meanings = from_html(title, f"{start}<ul>{lines}</ul>", linked=str).meanings
    assert meanings == tuple(Meaning(str(n), "一部电影") for n in range(count))


def test_a_search_gives_neither_a_redirecting_page_nor_a_list_of_meanings(book):
    found = {article.title: texts(article) for article in book.search(["barley"])}
    assert 0 < len(found) <= 3
    assert all(found.values())
    assert not any("barley mill" in text for sentences in found.values() for text in sentences)
    assert "Tide" not in [article.title for article in book.search(["tide"])]


@pytest.mark.parametrize(
    ("words", "titles"),
    [
        (["granite", "tower"], ["Tower of the Gulls"]),
        (["granite tower", "erected"], ["Tower of the Gulls"]),
        (["Puffins", "dwell", "whereabouts"], ["Tarn Island"]),
        (["Zanzibar", "granite"], []),
        (["zanzibar"], []),
        ([], []),
    ],
)
def test_a_search_leaves_out_words_but_never_names(book, words, titles):
    assert [article.title for article in book.search(words)] == titles


def test_a_search_gives_three_at_most(book):
    assert len(list(book.search(["slate"]))) == 3


def row(label, value, kind=""):
    return f'<tr class="{kind}"><th class="infobox-label">{label}</th><td>{value}</td></tr>'


def header(text):
    return f'<tr class="mergedtoprow"><th colspan="2" class="infobox-header">{text}</th></tr>'


def wide(content):
    return f'<tr><td colspan="2">{content}</td></tr>'


def facts(*rows):
    top = '<tr><th colspan="2">Vern</th></tr>' + wide("<div>Vern from the air</div>")
    article = from_html("Vern", f'<table class="infobox vcard">{top}{"".join(rows)}</table>')
    assert article.sentences == ()
    return article.facts


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        (f"93&nbsp;m (305&nbsp;ft){NOTE}", "93 m (305 ft)"),
        (
            '<span style="display:none">(<span class="bday">1879-03-14</span>)</span>14 March 1879'
            '<span class="noprint"> (age 9)</span><br>'
            '<div class="birthplace"><a>Ulm</a>, Germany</div>',
            "14 March 1879, Ulm, Germany",
        ),
        (
            "<style>a{}</style><div><ul><li>Oats</li>\n<li>Rye<br/>(dried)</li></ul></div>",
            "Oats, Rye (dried)",
        ),
        ('<span class="sortkey">007</span>7 km<sup>2</sup> (<a>69th</a>)', "7 km²"),
        ("5.9×10<sup>24</sup> kg", "5.9×10²⁴ kg"),
        (
            'Tarn<br><span class="geo-inline"><span class="geo-dms">52°13′N 21°02′E</span></span>',
            "Tarn",
        ),
        (
            '<div>Ann</div> <div>&#8203;(<abbr title="married">m.</abbr> 1903)</div>',
            "Ann (married 1903)",
        ),
        ("<table><tr><td>Oats</td><td>60%</td></tr></table>", "Oats, 60%"),
    ],
)
def test_an_infobox_value_is_fit_to_be_said(cell, value):
    assert facts(row("Label", cell)) == (("Label", value),)


def test_infobox_rows_are_labelled_with_their_group():
    assert facts(
        header("Population <span>(2020)</span>"),
        row("&nbsp;•&nbsp;Total", "812"),
        row("Time zone", "UTC+1", "mergedtoprow"),
        row("<div>•&nbsp;Summer (DST)</div>", "UTC+2"),
        header("Height"),
        row("Roof", "40 m"),
        header("Personal details"),
        row("Born", "1901"),
        row("Signature", '<img alt="A scrawl">'),
        header("Binomial name"),
        wide("<i>Larus vernus</i>"),
        wide("Where it lives"),
        header("其他信息"),
        wide('<table class="infobox-subbox"><tr><td>界：</td><td>动物界</td></tr></table>'),
    ) == (
        ("Population (2020), total", "812"),
        ("Time zone", "UTC+1"),
        ("Time zone, Summer (DST)", "UTC+2"),
        ("Height, roof", "40 m"),
        ("Born", "1901"),
        ("Binomial name", "Larus vernus"),
        ("界", "动物界"),
    )


@pytest.mark.parametrize(
    ("aside", "kept"),
    [
        (f"({IPA} {RESPELLED} {LISTEN})", ""),
        (IPA, ""),
        ("(/ˈvɜː(r)n/ (listen); VERN-ee)", ""),
        (f"({IPA}; 4 May 1801 – 2 June 1870)", "(4 May 1801 – 2 June 1870)"),
        (f"({IPA} {RESPELLED}, May 4, 1801 – June 2, 1870)", "(May 4, 1801 – June 2, 1870)"),
        (f"({IPA} born 4 May 1951)", "(born 4 May 1951)"),
        ("(German: [ˈfɛʁn] (listen) — c. 460 – c. 370 BC)", "(c. 460 – c. 370 BC)"),
        ("(1801–1870, Russian: Верн, romanized: Vern)", "(1801–1870)"),
        ('(<i lang="fr">Le Verne</i>; opened 1871)', "(opened 1871)"),
        ("(韦恩, 1801–1870)", "(1801–1870)"),
        ('<i lang="fr">le Grand</i> (5 μm (wet); scale 1:20)', "le Grand (5 μm (wet); scale 1:20)"),
    ],
)
def test_pronunciations_and_foreign_spellings_go_and_dates_stay(aside, kept):
    article = from_html("Vern", f"<p><b>Vern</b> {aside} was here.</p>")
    assert texts(article) == [f"Vern {kept} was here.".replace("  ", " ")]


def test_below_the_lead_only_pronunciations_go():
    html = f'<h2>Law</h2><p>Its court (the <i lang="fr">Cour</i>: 9 judges) sits in Vern ({IPA}).'
    assert texts(from_html("Vern", html)) == ["Its court (the Cour: 9 judges) sits in Vern."]


def test_a_chinese_lead_keeps_its_dates():
    lead = '<p>韦恩（德语：<span lang="de">Jo Vern</span>，'
    lead += "1801年5月4日—1870年6月2日），画家（油画）。</p>"
    assert texts(from_html("韦恩", lead)) == ["韦恩（1801年5月4日—1870年6月2日），画家（油画）。"]


@pytest.mark.parametrize(
    "menu",
    [
        '<div role="navigation"><p>Home</p></div>',
        '<header role="banner"><h2>Knots</h2><p>Log in</p></header>',
        '<ol class="breadcrumb"><li>Crafts</li></ol>',
        '<div id="top"><ul><li><a href="a">Home</a></li><li> <a href="b">Shop</a> </li></ul></div>',
        '<section class="pg-boilerplate"><h2>An eBook</h2><p>Free to use.</p></section>',
        "<p>We use cookies.</p><main>",
    ],
)
def test_a_menu_is_not_read(menu):
    html = (
        f'<body class="sidebar">{menu}<p>Take two ropes:</p><ul><li><a href="c">Hemp</a></li></ul>'
    )
    read = [(s.heading, s.text) for s in from_html("Knots", html).sentences]
    assert read == [("", "Take two ropes:"), ("", "Hemp")]


def test_the_owners_notes_and_asides_are_all_read():
    article = from_markdown("Buns", "Add butter (tip: cold).\n\n## Notes\n\nThey freeze well.")
    assert texts(article) == ["Add butter (tip: cold).", "They freeze well."]
