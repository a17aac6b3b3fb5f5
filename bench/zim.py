"""Writes a ZIM file, for the benchmark and the tests."""

from libzim.writer import Creator, Hint, Item, StringProvider


class Page(Item):
    def __init__(self, title, body):
        super().__init__()
        self._title, self._html = title, f"<html><body><h1>{title}</h1>{body}</body></html>"

    def get_path(self):
        return self._title.replace(" ", "_")

    def get_title(self):
        return self._title

    def get_mimetype(self):
        return "text/html"

    def get_contentprovider(self):
        return StringProvider(self._html)

    def get_hints(self):
        return {Hint.FRONT_ARTICLE: True}


def write(path, name, articles, redirects=(), language="eng", text_index=True):
    """`articles` gives titles with their HTML, and `redirects` titles with those they lead to."""
    with Creator(path).config_indexing(text_index, language).config_nbworkers(2) as zim:
        zim.add_metadata("Title", name)
        zim.add_metadata("Language", language)
        for title, body in articles:
            zim.add_item(Page(title, body))
        for title, target in redirects:
            paths = (text.replace(" ", "_") for text in (title, target))
            zim.add_redirection(next(paths), title, next(paths), {Hint.FRONT_ARTICLE: True})
    return path
