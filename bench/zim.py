"""Writes a ZIM file, for the benchmark and the tests."""

from libzim.writer import Creator, Hint, Item, StringProvider


class Page(Item):
    def __init__(self, title, body, folder=""):
        """A `body` that is a whole document is kept as it is."""
        super().__init__()
        self._title, self._folder, self._html = title, folder, body
        if not body.lower().startswith(("<html", "<!doctype")):
            self._html = f"<html><body><h1>{title}</h1>{body}</body></html>"

    def get_path(self):
        return self._folder + self._title.replace(" ", "_")

    def get_title(self):
        return self._title

    def get_mimetype(self):
        return "text/html"

    def get_contentprovider(self):
        return StringProvider(self._html)

    def get_hints(self):
        return {Hint.FRONT_ARTICLE: True}


def write(path, name, articles, redirects=(), language="eng", text_index=True, folder=""):
    """`articles` gives titles with their HTML, and `redirects` titles with those they lead to.

    `folder` begins every path, as "A/" does in older books.
    """
    with Creator(path).config_indexing(text_index, language).config_nbworkers(2) as zim:
        zim.add_metadata("Title", name)
        zim.add_metadata("Language", language)
        for title, body in articles:
            zim.add_item(Page(title, body, folder))
        for title, target in redirects:
            paths = (folder + text.replace(" ", "_") for text in (title, target))
            zim.add_redirection(next(paths), title, next(paths), {Hint.FRONT_ARTICLE: True})
    return path


def drop_title_index(path):
    """libzim always writes one, so it is hidden under another name. The checksum goes stale."""
    path.write_bytes(path.read_bytes().replace(b"title/xapian\0", b"title/xapiaz\0"))
    return path
