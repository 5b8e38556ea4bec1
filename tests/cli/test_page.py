"""The HTML page, in a real browser."""

import shutil

import pytest

from spacy_nametrans.candidates import candidate
from spacy_nametrans.cli.annotation import AnnotatedDocument, Mention
from spacy_nametrans.cli.page.html import write_page
from spacy_nametrans.formats.documents import Document

MARKUP = '<img src="x"><script>document.title = "ran"</script>{text}{{ 1 }}'


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, folder):
    def visit(name):
        page = browser.new_page(offline=True)
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((folder / name).as_uri())
        assert requests == [page.url]
        return page

    return visit


def test_translations_stand_above_names_and_evidence_is_a_click_away(nametrans, visit):
    nametrans("annotate", "examples/news-zh.txt", "-o", "page.html")
    page = visit("page.html")
    name = page.locator("article .name", has_text="苏州大学附属第一医院")
    above, below = (name.locator(part).bounding_box() for part in (".translation", ".original"))
    assert above["y"] + above["height"] <= below["y"]

    card = page.locator("[popover]:visible")
    assert card.count() == 0
    name.click()
    assert card.locator("summary strong").first.inner_text() == name.locator(".translation").inner_text()
    assert card.locator(".tree").first.is_visible()
    page.keyboard.press("Escape")

    row = page.locator("aside tr", has_text="Zeng Mingyuan")
    assert row.locator("td").nth(1).inner_text() == "2"
    row.locator("button").click()
    assert card.locator("h3").inner_text() == "曾明远"


def test_text_stays_text_and_links_go_only_to_the_web(visit, folder):
    urls = ['https://example.org/?a=1&b="2"', "javascript:alert(1)", "file:///report.txt"]
    pages = [{"kind": "page", "url": url, "title": MARKUP, "snippet": MARKUP, "attested": "<img"} for url in urls]
    mention = Mention(MARKUP, 0, len(MARKUP), "ORG", [candidate(MARKUP, 0.2, "web", *pages)])
    with (folder / "page.html").open("wb") as stream:
        write_page(stream, [AnnotatedDocument(Document(MARKUP, MARKUP * 2, {"title": MARKUP}), "en", [mention])])
    page = visit("page.html")
    assert page.locator("img, script").count() == 0
    assert page.locator(".entities").text_content() == MARKUP * 3
    assert page.locator("blockquote").first.text_content().strip() == MARKUP * 2
    assert [link.get_attribute("href") for link in page.locator("a").all()] == urls[:1]
    assert page.locator("article .name.doubtful").count() == 1
