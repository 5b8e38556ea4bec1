"""A wiki's interlanguage links, which give a name's translation without any mining."""

import re
from functools import partial

from .api import Json, without_markup
from .mediawiki import MediaWiki
from .service import Hit, LanguageLink, LinkQuery
from .web import WebSearch

ARTICLE = 0
"""The namespace of a wiki's articles."""
MAX_BACKLINKS = 10

_NO_TITLE = re.compile(r"[|#<>\[\]{}\x00-\x1f]|^\W*$")
_QUALIFIER = re.compile(r"\s+[(（][^()（）]*[)）]$")


class WikiSearch(WebSearch):
    """Only the one wiki is asked. It knows the links of its pages, and so also the titles of their counterparts."""

    _api: MediaWiki

    def follow(self, query: LinkQuery) -> LanguageLink | None:
        if _NO_TITLE.search(query.name):
            return None
        if (hits := self._cache.get(query)) is None:
            link = self._fetch_link(query)
            hits = [Hit(link.title, link.text, link.url)] if link else []
            self._cache.put(query, hits)
        return next((LanguageLink(text, title, url) for title, text, url in hits), None)

    def _fetch_link(self, query: LinkQuery) -> LanguageLink | None:
        title = query.name.removeprefix("the ")
        request = {
            "titles": title,
            "redirects": 1,
            "converttitles": 1,
            "prop": "langlinks|pageprops",
            "lllang": query.target,
            "ppprop": "disambiguation",
            "list": "langbacklinks",
            "lbllang": "en" if query.target == "zh" else "zh",
            "lbltitle": title,
            "lbllimit": MAX_BACKLINKS,
        }
        link, counterparts = self._client.get().fetch(self._api.action("query", request), self._read_links)
        if link or len(counterparts) != 1:
            return link
        # Only the parser applies a page's own conversion rules, which make 唐纳德·特朗普 唐納·川普 in Taiwan.
        request = {"page": counterparts[0], "prop": "displaytitle|properties"}
        variant = {"variant": f"zh-{query.region.lower()}"} if query.target == "zh" else {}
        return self._client.get().fetch(self._api.action("parse", request | variant), partial(self._read_title, title))

    def _read_links(self, reply: Json) -> tuple[LanguageLink | None, list[str]]:
        """The link of the page with the title, and the pages that link to the title."""
        found = reply["query"]
        counterparts = [page["title"] for page in found.get("langbacklinks", ()) if _is_article(page)]
        to_a_section = any("tofragment" in redirect for redirect in found.get("redirects", ()))
        for page in found.get("pages", ()):
            if page.get("langlinks") and _is_article(page) and not to_a_section:
                return self._link(page["langlinks"][0]["title"], page["title"], page["title"]), counterparts
        return None, counterparts

    def _read_title(self, linked: str, reply: Json) -> LanguageLink | None:
        page = reply["parse"]
        if "disambiguation" in page["properties"]:
            return None
        return self._link(without_markup(page["displaytitle"]), linked, page["title"])

    def _link(self, translation: str, title: str, page: str) -> LanguageLink | None:
        """A link to a section leads to a wider subject."""
        return (
            None
            if "#" in translation
            else LanguageLink(_QUALIFIER.sub("", translation), title, self._api.address_of(page))
        )


def _is_article(page: Json) -> bool:
    return page["ns"] == ARTICLE and "redirect" not in page and "disambiguation" not in page.get("pageprops", ())
