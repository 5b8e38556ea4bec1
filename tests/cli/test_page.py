"""The pages, in a real browser."""

import csv
import json
import shutil
from pathlib import Path

import pytest
import spacy

from spacy_nametrans.candidates import candidate, note
from spacy_nametrans.formats.annotated import AnnotatedDocument, TranslatedSpan
from spacy_nametrans.formats.cells import guard
from spacy_nametrans.formats.documents import Document
from spacy_nametrans.formats.streams import Input
from spacy_nametrans.glossary import Glossary, read_entries
from spacy_nametrans.page.findings import Comparison, Finding, write_findings
from spacy_nametrans.page.names import write_names
from spacy_nametrans.pipeline.display import show

MARKUP = '<img src="x"></script><script>document.title = "ran"</script>{0}{{ 1 }}'
PHONE = {"width": 390, "height": 760}
DESKTOP = {"width": 1240, "height": 760}

FULL = "明和智能科技有限公司"
FIRST = f"昨日，威廉·哈里森访问了{FULL}，会见高峰。"
TEXT = f"{FIRST}\n\n哈里森说，明和科技与{FULL}在苏州。"
NAMES = {
    "威廉·哈里森": ("PERSON", [candidate(f"{given} Harrison", 0.7, "lexicon") for given in ("William", "Wilhelm")]),
    FULL: ("ORG", [candidate("Minghe Tech Ltd.", 0.3, "grammar")]),
    "哈里森": ("PERSON", [candidate("Harrison", 0.9, "lexicon", note("Follows 威廉·哈里森 in the same document."))]),
    "明和科技": ("ORG", [candidate("Minghe Tech Ltd.", 0.3, "grammar", note(f"Follows {FULL} in the same document."))]),
    "高峰": ("PERSON", [candidate("Gao Feng", 0.6, "romanization")]),
    "苏州": ("LOC", [candidate("Suzhou", 0.99, "lexicon", {"kind": "record", "source": "GeoNames"})]),
}


def entries_in(path):
    return [entry for _, entry in read_entries(Input(path)) if entry.translation]


def article(text=TEXT, names=NAMES):
    """Marks each name wherever it stands, except inside one that is listed before it."""
    spans, rest = [], text
    for name, (label, candidates) in names.items():
        while (start := rest.find(name)) >= 0:
            spans.append(TranslatedSpan(name, start, start + len(name), label, candidates))
            rest = rest.replace(name, "\0" * len(name), 1)
    return AnnotatedDocument(Document("/home/news.txt", text, {}), sorted(spans, key=lambda span: span.start))


@pytest.fixture(scope="module")
def tab():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        tab = driver.chromium.launch(executable_path=chromium).new_page()
        tab.set_default_timeout(15_000)
        yield tab


class Reader:
    """One tab, and what a reader does in it."""

    def __init__(self, tab):
        self.tab, self.card = tab, tab.locator("#card")

    def visit(self, name="page.html"):
        self.tab.goto(Path(name).resolve().as_uri())
        self.tab.wait_for_selector("body.ready")

    def read(self, *articles, write=write_names):
        with Path("page.html").open("wb") as stream:
            write(stream, articles or [article()])
        self.visit()

    def marks(self, name):
        return self.tab.locator("main .name").and_(self.tab.get_by_text(name, exact=True))

    def glosses(self, name):
        return [mark.get_attribute("data-gloss") for mark in self.marks(name).all()]

    def row(self, name):
        return self.tab.locator("tbody tr").filter(has=self.tab.get_by_text(name, exact=True))

    def rows(self):
        return self.tab.locator("tbody .original").all_text_contents()

    def press(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)

    def click(self, name):
        self.tab.get_by_role("button", name=name).first.click()

    def correct(self, name, text):
        self.marks(name).first.click()
        self.tab.fill("#correction", text)
        self.press("Enter")

    def save(self, frame=None):
        with self.tab.expect_download() as started:
            (frame or self.tab).locator("#save").click()
        started.value.save_as(saved := Path(started.value.suggested_filename))
        return saved

    def wait_until_seen(self, locator):
        """Until it is in the window, and nothing covers its middle."""
        self.tab.wait_for_function(
            """(seen) => {
                const box = seen.getBoundingClientRect();
                return seen.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
            }""",
            arg=locator.element_handle(),
        )


@pytest.fixture
def reader(tab):
    """Fails a test in which the page's script fails or anything but a file is fetched."""
    problems = []
    listeners = {
        "pageerror": lambda error: problems.append(error),
        "request": lambda sent: sent.url.startswith(("file:", "blob:")) or problems.append(sent.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size(DESKTOP)
    yield Reader(tab)
    tab.evaluate("localStorage.clear()")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert problems == []


def test_corrections_come_back_through_the_glossary(nametrans, reader, write):
    write("news.txt", "记者采访了清华大学教授曾明远。英国工程师威廉·哈里森也来了。曾明远说，哈里森明年再来。")
    nametrans("annotate", "news.txt", "-o", "news.html")
    reader.visit("news.html")
    reader.correct("曾明远", "Tsang Ming-yuen")
    reader.correct("威廉·哈里森", "Will Harison")
    reader.marks("清华大学").click()
    reader.click("Not a name")
    shown = {name: reader.glosses(name)[0] for name in ("曾明远", "威廉·哈里森", "哈里森")}
    assert list(shown.values()) == ["Tsang Ming-yuen", "Will Harison", "Harison"]

    glossary = reader.save()
    assert glossary.name == "news-glossary.csv"
    [document] = nametrans("annotate", "news.txt", "-g", glossary.name, "-f", "jsonl").objects
    assert {ent["text"]: ent["translation"] for ent in document["ents"] if ent["label"] != "LOC"} == shown

    first = glossary.read_bytes()
    nametrans("annotate", "news.txt", "-g", glossary.name, "-o", "news.html")
    reader.visit("news.html")
    assert reader.marks("清华大学").count() == 0
    assert reader.save().read_bytes() == first


def test_a_paragraph_is_copied_and_found_as_it_was_written(reader):
    reader.read()
    selected = "() => getSelection().toString()"
    reader.tab.evaluate("getSelection().selectAllChildren(document.querySelector('.text'))")
    assert reader.tab.evaluate(selected).strip() == TEXT
    assert reader.tab.evaluate("(text) => (getSelection().empty(), find(text))", FIRST)

    start, end = reader.marks("威廉·哈里森").bounding_box(), reader.marks("高峰").bounding_box()
    reader.tab.evaluate("getSelection().empty()")
    reader.tab.mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] - 8)
    reader.tab.mouse.down()
    reader.tab.mouse.move(end["x"] + end["width"] / 2, end["y"] + end["height"] - 8, steps=3)
    reader.tab.mouse.up()
    assert f"森访问了{FULL}，会见" in reader.tab.evaluate(selected)
    assert reader.card.is_hidden()


def test_every_mention_and_short_form_follows_and_the_work_survives_a_reload(reader):
    reader.read(article(), article(f"{FULL}。"))
    reader.correct(FULL, "  Brightway\u00a0 Ltd. ")
    reader.marks("威廉·哈里森").click()
    reader.click("Wilhelm Harrison")
    reader.visit()
    assert reader.glosses(FULL) + reader.glosses("明和科技") == ["Brightway Ltd."] * 4
    assert reader.glosses("威廉·哈里森") + reader.glosses("哈里森") == ["Wilhelm Harrison", "Harrison"]
    assert reader.tab.locator("main .doubtful").count() == 0
    assert reader.tab.inner_text("#progress") == "2 of 6 names reviewed"

    reader.marks(FULL).first.click()
    reader.click("Reset")
    assert reader.glosses("明和科技") == ["Minghe Tech Ltd."]
    reader.click("Undo")
    assert reader.glosses("明和科技") == ["Brightway Ltd."]
    reader.read(article(f"另一篇：{FULL}"))
    assert reader.glosses(FULL) == ["Minghe Tech Ltd."]


def test_the_stored_sample_of_a_readers_work_opens(reader):
    stored = json.loads((Path(__file__).parents[1] / "stored/page-work-1.json").read_text("utf-8"))
    reader.read()
    reader.tab.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    reader.visit()
    assert reader.glosses("高峰") == ["Kao Feng"]


def test_a_glossary_that_was_edited_since_wins_over_the_page(reader):
    reader.read()
    reader.correct("高峰", "Kao Feng")
    reader.correct("苏州", "Soochow")
    reader.read(article(names=NAMES | {"高峰": ("PERSON", [candidate("Ko Fung", 1.0, "glossary")])}))
    assert reader.glosses("高峰") == ["Ko Fung"]
    assert entries_in(reader.save()) == [("苏州", "Soochow", "LOC")]


def test_not_a_name_holds_for_every_label_as_it_does_in_a_glossary(reader):
    place = article("又见高峰。", {"高峰": ("LOC", [candidate("Gaofeng", 0.6, "romanization")])})
    reader.read(article(), place)
    reader.marks("高峰").first.click()
    reader.press("x")
    assert reader.glosses("高峰") == ["", ""]
    assert Glossary.from_file(reader.save()).excludes("高峰")
    reader.marks("高峰").last.click()
    reader.press("a")
    assert reader.glosses("高峰") == ["Gao Feng", "Gaofeng"]
    assert entries_in(reader.save()) == [("高峰", "Gaofeng", "LOC")]


@pytest.mark.parametrize("typed", ["", "高 Feng", "Gao" * 70])
def test_what_no_glossary_would_take_is_refused(reader, typed):
    reader.read()
    reader.correct("高峰", typed)
    assert reader.tab.inner_text("#refusal")
    assert reader.glosses("高峰") == ["Gao Feng"]


def test_approving_all_leaves_out_doubtful_names_and_short_forms(reader):
    reader.read()
    reader.click("Approve 3 names")
    assert [entry.name for entry in entries_in(reader.save())] == ["威廉·哈里森", "高峰", "苏州"]


def test_the_glossary_is_safe_in_a_spreadsheet_and_reads_back(reader):
    pairs = {
        "=甲": "=1+1",
        "乙": '+A "B", C;=D',
        "丙": "@Home",
        "丁": "-Ex",
        "戊": "＝Ex",
        "己": "'t Hooft",
        "庚": MARKUP,
    }
    names = {name: ("ORG", [candidate(text, 0.9, "grammar")]) for name, text in pairs.items()}
    reader.read(article("、".join(pairs), names))
    reader.click("Approve 7 names")
    saved = reader.save()
    rows = list(csv.reader(saved.read_text("utf-8-sig").splitlines()))
    assert rows[1:] == [[guard(name), guard(text), "ORG"] for name, text in pairs.items()]
    assert entries_in(saved) == [(name, text, "ORG") for name, text in pairs.items()]


def test_text_stays_text_and_links_go_only_to_the_web(reader):
    urls = ['https://example.org/?a=1&b="2"', "javascript:alert(1)", "file:///report.txt"]
    pages = [{"kind": "page", "url": url, "title": MARKUP, "snippet": MARKUP, "attested": "img"} for url in urls]
    span = TranslatedSpan(MARKUP, 0, len(MARKUP), "ORG", [candidate(MARKUP, 0.2, "web", *pages, note(MARKUP))])
    reader.read(AnnotatedDocument(Document(MARKUP, MARKUP * 2, {"title": MARKUP}), [span]))
    reader.tab.click("tbody tr")
    assert reader.tab.locator("blockquote").first.text_content() == MARKUP * 2
    assert [link.get_attribute("href") for link in reader.tab.locator("a").all()] == urls[:1]

    reader.tab.fill("#correction", f"{MARKUP}!")
    reader.press("Enter")
    reader.visit()
    reader.tab.click("tbody tr")
    assert reader.tab.inner_text("tbody .translation") == f"{MARKUP}!"
    assert reader.tab.locator(".text").text_content() == MARKUP * 2
    assert (reader.tab.locator("img").count(), reader.tab.locator("script").count()) == (0, 2)


def test_damaged_storage_leaves_a_working_page(reader):
    reader.read()
    reader.correct("高峰", "Kao Feng")
    for damaged in ("{", "7", '[["PERSON 高峰", {"translation": 7}]]'):
        reader.tab.evaluate("(value) => localStorage.setItem(localStorage.key(0), value)", damaged)
        reader.visit()
        assert reader.glosses("高峰") == ["Gao Feng"]


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_row_leads_to_its_mentions_and_back(reader, size):
    reader.tab.set_viewport_size(size)
    filler = article("这一段里没有任何名字。" * 20 + "\n")
    reader.read(article("开头在苏州。"), *[filler] * 15, article(), *[filler] * 15, article(f"最后是{FULL}。"))
    if size is PHONE:
        reader.click("6 names")
    reader.row(FULL).click()
    reader.wait_until_seen(reader.marks(FULL).first)
    if size is DESKTOP:
        reader.wait_until_seen(reader.row(FULL))
    reader.click("Previous mention")
    reader.wait_until_seen(reader.marks(FULL).last)
    assert "3 of 3" in reader.card.inner_text()
    reader.click("Back to where you were")
    reader.wait_until_seen(reader.marks("苏州").first)


def test_long_names_and_translations_fit_a_phone(reader):
    reader.tab.set_viewport_size(PHONE)
    long = "Office of the United Nations High Commissioner for Refugees"
    names = {long: ("ORG", [candidate("难民署", 0.9, "lexicon")]), "难民署": ("ORG", [candidate(long, 0.9, "lexicon")])}
    reader.read(article(f"The {long} said so.", names), article("据难民署说。", names))
    assert reader.tab.evaluate(
        "[...document.querySelectorAll('html, .text')].every((e) => e.scrollWidth <= e.clientWidth)"
    )


def test_the_list_is_sorted_filtered_and_marks_searches(reader):
    page = {"kind": "page", "url": "https://example.org", "title": "T", "snippet": "Gao Feng", "attested": "Gao Feng"}
    searched = {
        "高峰": ("PERSON", [candidate("Gao Feng", 0.6, "web", page)]),
        "苏州": ("LOC", [candidate("Suzhou", 0.99, "lexicon", {"kind": "search_failed", "text": "No answer."})]),
    }
    other = article("高峰。", {"高峰": ("PERSON", [candidate("Kao Feng", 0.4, "romanization")])})
    reader.read(article(names=NAMES | searched), other)
    assert reader.rows()[:2] == [FULL, "高峰"]
    assert reader.row("高峰").locator(".tag").all_inner_texts() == ["Varies", "Searched"]
    assert reader.row("苏州").locator(".tag").all_inner_texts() == ["Search failed"]
    reader.click("Confidence")
    assert reader.rows() == [FULL, "明和科技", "高峰", "威廉·哈里森", "哈里森", "苏州"]
    reader.tab.click("[name=Doubtful]")
    reader.row("高峰").click()
    assert reader.tab.input_value("#correction") == "Kao Feng"
    reader.press("a")
    assert reader.rows() == [FULL, "明和科技", "高峰"]
    reader.tab.click("[name=All]")
    reader.tab.select_option("#kind", "Person")
    reader.tab.fill("#query", "HARRI")
    assert reader.rows() == ["威廉·哈里森", "哈里森"]


def test_all_the_work_can_be_done_by_keyboard(reader):
    reader.read()
    reader.press("j", "a", "j", "2", "j", "x", "u", "e")
    reader.tab.keyboard.type("Kao Fan")
    reader.press("Enter", "/")
    reader.tab.keyboard.type("suz")
    reader.press("ArrowDown", "Enter", "x", "Escape")
    assert reader.card.is_hidden()
    assert "苏州" in reader.tab.evaluate("document.activeElement.textContent")
    glossary = Glossary.from_file(saved := reader.save())
    assert [entry.translation for entry in entries_in(saved)] == ["Minghe Tech Ltd.", "Wilhelm Harrison", "Kao Fan"]
    assert glossary.excludes("苏州")
    reader.marks("哈里森").focus()
    reader.press("Enter")
    assert "Follows 威廉·哈里森" in reader.card.inner_text()


def test_a_long_list_is_made_as_it_is_reached(reader):
    names = {f"甲{number}号": ("ORG", [candidate(f"A{number}", 0.9, "grammar")]) for number in range(300)}
    reader.read(article("、".join(names), names))
    assert len(reader.rows()) < 150
    reader.marks("甲299号").click()
    reader.press("k")
    assert reader.tab.input_value("#correction") == "A298"
    reader.wait_until_seen(reader.row("甲298号"))


def test_a_notebook_shows_a_page_that_works(reader, write):
    nlp = spacy.blank("zh")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "ORG", "pattern": "清华大学"}])
    nlp.add_pipe("org_scfg_translator")
    write("notebook.html", '<meta charset="utf-8">' + show(nlp("他在清华大学。"))._repr_html_())
    reader.tab.goto(Path("notebook.html").resolve().as_uri())
    frame = reader.tab.frame_locator("iframe")
    frame.locator(".ready main .name[data-gloss='Tsinghua University']").click()
    frame.get_by_role("button", name="Approve").click()
    assert "Save it before you leave" in frame.locator("#message").inner_text()
    assert entries_in(reader.save(frame)) == [("清华大学", "Tsinghua University", "ORG")]


def comparison(name="draft.txt"):
    source, draft = (
        "😀曾明远来到苏州。\n曾明远见了高峰。",
        "😀 Ceng Mingyuan came to <Soochow>.\r\n\r\nCeng Mingyuan met him.\r\n",
    )

    def finding(kind, name, found, suggestion, search=str.index):
        within = [(start := search(text, part), start + len(part)) for text, part in ((source, name), (draft, found))]
        return Finding(kind, "PERSON", within[0], within[1] if found else None, suggestion, 0.9, f"About {name}.")

    findings = [
        finding("record", "曾明远", "Ceng Mingyuan", "Zeng Mingyuan"),
        finding("glossary", "苏州", "<Soochow>", "Suzhou Ltd."),
        finding("record", "曾明远", "Ceng Mingyuan", "Zeng Mingyuan", str.rindex),
        finding("missing", "高峰", "", "Gao Feng"),
    ]
    return Comparison(Document("source.txt", source, {}), Document(name, draft, {}), findings)


def test_findings_stand_beside_their_source_and_only_accepted_ones_are_mended(reader):
    reader.read(checked := comparison(), write=write_findings)
    assert reader.rows() == ["曾明远", "苏州", "高峰"]
    assert reader.glosses("<Soochow>") + reader.glosses("高峰") == ["Suzhou Ltd.", "Gao Feng"]
    left, right = (reader.marks(name).last.bounding_box() for name in ("曾明远", "Ceng Mingyuan"))
    assert left["x"] < right["x"] and abs(left["y"] - right["y"]) < left["height"]
    assert reader.save().read_bytes().decode() == checked.translation.text

    reader.marks("曾明远").first.click()
    assert "About 曾明远." in reader.card.inner_text()
    reader.press("a", "j", "x", "j", "a")
    assert reader.tab.inner_text("#refusal")
    reader.visit()
    assert reader.glosses("Zeng Mingyuan") == ["Ceng Mingyuan"] * 2
    saved = reader.save()
    assert saved.name == "draft-mended.txt"
    assert saved.read_bytes().decode() == checked.translation.text.replace("Ceng", "Zeng")


def test_several_translations_are_saved_together(reader):
    reader.read(comparison("a.txt"), comparison("b.txt"), write=write_findings)
    reader.click("Accept 2 findings")
    mended = comparison().translation.text.replace("Ceng", "Zeng").replace("<Soochow>.", "Suzhou Ltd.")
    lines = reader.save().read_text("utf-8").splitlines()
    assert [json.loads(line) for line in lines] == [{"file": name, "text": mended} for name in ("a.txt", "b.txt")]


def test_the_check_command_writes_a_page_that_mends_a_draft(nametrans, reader, write):
    write("source.txt", "记者昨天在北京采访了清华大学的几位教授。")
    write("draft.txt", draft := "Reporters interviewed several professors of Qinghua University in Beijing yesterday.")
    nametrans("check", "source.txt", "draft.txt", "-o", "check.html", "--exit-zero")
    reader.visit("check.html")
    reader.marks("Qinghua University").click()
    reader.click("Accept")
    assert reader.save().read_text("utf-8") == draft.replace("Qinghua", "Tsinghua")
