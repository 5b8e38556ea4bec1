"""`nametrans knowledge` on small files in the exact shape of each publisher's."""

import bz2
import csv
import gzip
import io
import json
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from spacy_nametrans import translate
from spacy_nametrans.errors import InputError
from spacy_nametrans.known.importers import parts
from spacy_nametrans.known.importers.build import Report, build_store
from spacy_nametrans.known.store import FILE, Store

HUMAN, UNIVERSITY, CITY, FILM, DISAMBIGUATION = "Q5", "Q3918", "Q515", "Q11424", "Q4167410"


def statement(prop, value, rank="normal"):
    snak = {"snaktype": "somevalue", "property": prop, "datatype": "wikibase-item"}
    if value and value[0] == "Q" and value[1:].isdecimal():
        item = {"entity-type": "item", "numeric-id": int(value[1:]), "id": value}
        snak |= {"snaktype": "value", "datavalue": {"value": item, "type": "wikibase-entityid"}}
    elif value:
        snak |= {"snaktype": "value", "datavalue": {"value": value, "type": "string"}, "datatype": "external-id"}
    return {"mainsnak": snak, "type": "statement", "id": "Q1$F078E5B3", "rank": rank, "references": []}


def item(number, labels, aliases=None, sites=(), **claims):
    """A claim is a value, or a list of (value, rank). An empty map is written as a list, as in the dumps."""
    claims = {prop: values if isinstance(values, list) else [(values, "normal")] for prop, values in claims.items()}
    return {
        "type": "item",
        "id": f"Q{number}",
        "labels": {code: {"language": code, "value": text} for code, text in labels.items()} or [],
        "descriptions": {"zh": {"language": "zh", "value": "说明"}},
        "aliases": {code: [{"language": code, "value": t} for t in texts] for code, texts in (aliases or {}).items()}
        or [],
        "claims": {prop: [statement(prop, *value) for value in values] for prop, values in claims.items()} or [],
        "sitelinks": {site: {"site": site, "title": "T", "badges": []} for site in sites} or [],
        "lastrevid": 1,
    }


def wikidata(items):
    return ("[\n" + ",\n".join(json.dumps(one, separators=(",", ":")) for one in items) + "\n]\n").encode()


ITEMS = [
    item(
        901,
        {"de": "M. O.", "mul": "Maren Oakhurst", "zh-cn": "莫若蘅", "zh-tw": "瑪倫·歐克赫", "zh-hk": "麥若蘅"},
        {"en": ["Maren J. Oakhurst", "Oakhurst", "Mo"], "zh": ["莫教授", "若蘅"]},
        [f"w{n}wiki" for n in range(100)],
        P31=HUMAN,
        P27=[("Q30", "deprecated"), (None, "normal"), ("Q20", "normal")],
    ),
    item(902, {"en": "Quillon University", "zh": "奎隆大学"}, {"en": ["QLU"]}, ["zhwiki"], P31="Q801", P17="Q20"),
    item(903, {"en": "Port Orrin", "zh": "歐林港"}, P31=[("Q803", "normal"), ("Q802", "normal")]),
    item(904, {"en": "The Long Tide", "zh": "长潮"}, P31=FILM, P131="Q903"),
    item(905, {"en": "Quillon", "zh": "奎隆"}, P31=DISAMBIGUATION),
    item(906, {"en": "Bluetide", "zh": "Bluetide"}, sites=["zhwiki"], P31="Q999", P159="Q903"),
    item(907, {"en": "Ann Copied", "zh": "Ann Copied"}, sites=["zhwiki"], P31=HUMAN),
    item(908, {"zh": "只有中文"}, P31=HUMAN),
    item(909, {}),
    {"type": "property", "datatype": "string", "id": "P9", "labels": [], "claims": []},
    item(801, {"en": "night university", "zh": "夜大学"}, P279=UNIVERSITY, P31="Q43229"),
    item(802, {"en": "port city"}, P279=CITY),
    item(803, {"en": "far from a body"}, P279="Q801"),
    item(20, {"en": "Norway", "zh": "挪威"}, P31="Q999", P297="NO"),
]


def ror_record(identifier, country, *names, status="active"):
    return {
        "admin": {"created": {"date": "2018-11-14", "schema_version": "1.0"}},
        "domains": [],
        "established": None,
        "external_ids": [{"all": ["Q1"], "preferred": None, "type": "wikidata"}],
        "id": f"https://ror.org/{identifier}",
        "links": [],
        "locations": [{"geonames_details": {"country_code": country, "lat": 1.5, "name": "X"}, "geonames_id": 1}],
        "names": [{"lang": lang, "types": types.split(), "value": value} for value, lang, types in names],
        "relationships": [],
        "status": status,
        "types": ["education"],
    }


ROR = [
    ror_record(
        "01",
        "TW",
        ("LIT", None, "acronym"),
        ("Lanxi Institute of Tides", "en", "ror_display label"),
        ("嵐汐潮汐研究院", "zh", "label"),
        ("嵐汐院", None, "alias"),
    ),
    ror_record(
        "02",
        "FR",
        ("École Orrin", "fr", "ror_display label"),
        ("Orrin School", "en", "label"),
        ("奥林学院", "zh", "label"),
    ),
    ror_record("03", "JP", ("Arashi University", "en", "ror_display label"), ("嵐大学", "ja", "label")),
    ror_record("04", "CN", ("Gone", "en", "ror_display label"), ("撤回研究所", "zh", "label"), status="withdrawn"),
]

OTHER = "Entity.OtherEntityNames.OtherEntityName"
ASCII = "Entity.TransliteratedOtherEntityNames.TransliteratedOtherEntityName"
PARTS = ("", ".xmllang", ".type")
ALTERNATIVE, PREFERRED = "ALTERNATIVE_LANGUAGE_LEGAL_NAME", "PREFERRED_ASCII_TRANSLITERATED_LEGAL_NAME"
AUTOMATIC = "AUTO_ASCII_TRANSLITERATED_LEGAL_NAME"


def gleif(*records):
    """Each record is an LEI, a country, a legal name, its language, a status, and other names by their column."""
    names = [f"{kind}.{n}{part}" for kind in (OTHER, ASCII) for n in range(1, 6) for part in PARTS]
    address = ["Entity.LegalAddress.FirstAddressLine", "Entity.LegalAddress.Country"]
    header = [
        "LEI",
        "Entity.LegalName",
        "Entity.LegalName.xmllang",
        *names,
        *address,
        "Registration.RegistrationStatus",
    ]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    for lei, country, name, language, status, others in records:
        cells = {name + part: other[n] for name, other in others.items() for n, part in enumerate(PARTS)}
        writer.writerow([lei, name, language, *(cells.get(column, "") for column in names), '"A"\n座', country, status])
    return text.getvalue().encode()


GLEIF = gleif(
    ("L1", "CN", "岚汐物流有限公司", "zh", "ISSUED", {
        f"{OTHER}.1": ("旧名运输有限公司", "zh", "PREVIOUS_LEGAL_NAME"),
        f"{OTHER}.2": ("BLUETIDE FREIGHT CO.,LTD", "en", ALTERNATIVE),
        f"{ASCII}.1": ("Lanxi Wuliu", "", PREFERRED),
    }),
    ("L2", "CN", "青禾包装有限公司", "zh-Hans", "LAPSED", {f"{ASCII}.1": ("Greenfield Packing Ltd.", "en", PREFERRED)}),
    ("L3", "HK", "Orrin Trading Limited 奧林貿易有限公司", "en", "ISSUED", {}),
    ("L4", "CN", "自动有限公司", "zh", "ISSUED", {f"{ASCII}.1": ("zi dong", "", AUTOMATIC)}),
    ("L5", "JP", "嵐株式会社", "ja", "ISSUED", {f"{OTHER}.1": ("Arashi Inc.", "en", ALTERNATIVE)}),
    ("L6", "CN", "重复有限公司", "zh", "DUPLICATE", {f"{OTHER}.1": ("Twice Ltd.", "en", ALTERNATIVE)}),
)  # fmt: skip


def zipped(**members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


@pytest.fixture
def build(tmp_path):
    """Builds tmp_path/known from the contents of some files, and gives its entities."""

    def entities(*contents, name="file"):
        paths = [tmp_path / f"{number or ''}{name}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        build_store(paths, tmp_path / "known")
        return list(Store.open(tmp_path / "known"))

    return entities


def forms(entity):
    """A form is shown as its text, with its role and region if it has any."""
    shown = [(form.text, form.role.removeprefix("preferred"), form.region) for form in (*entity.en, *entity.zh)]
    return [":".join(filter(None, parts)) for parts in shown]


def best(tmp_path, name, label=None, **settings):
    return translate([name], label, knowledge=tmp_path / "known", **settings)[0][0]


@pytest.mark.parametrize("block_bytes", [1, parts.BLOCK_BYTES])
def test_wikidata_gives_people_organizations_and_places(build, monkeypatch, block_bytes):
    monkeypatch.setattr(parts, "BLOCK_BYTES", block_bytes)
    assert [(e.id, e.kind, e.fame, e.country, e.is_country, forms(e)) for e in build(wikidata(ITEMS))] == [
        (
            *("Q901", "PERSON", 3.1, "NO", False),
            ["Maren Oakhurst", "Maren J. Oakhurst:alias", "莫若蘅:CN", "瑪倫·歐克赫:TW", "麥若蘅:HK", "莫教授:alias"],
        ),
        ("Q902", "ORG", 0.6, "NO", False, ["Quillon University", "QLU:alias", "奎隆大学"]),
        ("Q903", "LOC", 0.0, "", False, ["Port Orrin", "歐林港:Hant"]),
        ("Q906", "ORG", 0.6, "", False, ["Bluetide", "Bluetide"]),
        ("Q20", "LOC", 0.0, "NO", True, ["Norway", "挪威"]),
    ]


def test_a_store_translates_for_each_region_and_cites_its_source(build, tmp_path):
    build(wikidata(ITEMS))
    found = [best(tmp_path, "Maren Oakhurst", "PERSON", region=region) for region in ("CN", "TW", "HK")]
    assert [one["text"] for one in found] == ["莫若蘅", "瑪倫·歐克赫", "麥若蘅"]
    assert found[0]["evidence"][0] == {"kind": "record", "source": "Wikidata", "id": "Q901"}
    assert best(tmp_path, "奎隆大學")["text"] == "Quillon University"


@pytest.mark.parametrize(
    "pack",
    [
        lambda content: gzip.compress(content[:999]) + gzip.compress(content[999:]),
        lambda content: bz2.compress(content[:999]) + bz2.compress(content[999:]),
        lambda content: zipped(dump=content),
        lambda _: "\r\n".join(json.dumps(one, ensure_ascii=False, sort_keys=True) for one in ITEMS),
    ],
    ids=["gzip", "bzip2", "zip", "filtered"],
)
def test_a_dump_is_read_however_it_is_packed(build, pack):
    assert build(pack(wikidata(ITEMS))) == build(wikidata(ITEMS))


def test_ror(build):
    registry = json.dumps(ROR, indent=4, ensure_ascii=False)
    entities = build(zipped(**{"v2.1-2026-01-15-ror-data.csv": "id", "v2.1-2026-01-15-ror-data.json": registry}))
    assert [(entity.id, entity.kind, entity.country, forms(entity)) for entity in entities] == [
        (
            "https://ror.org/01",
            "ORG",
            "TW",
            ["LIT:alias", "Lanxi Institute of Tides", "嵐汐潮汐研究院", "嵐汐院:alias"],
        ),
        ("https://ror.org/02", "ORG", "FR", ["École Orrin:alias", "Orrin School", "奥林学院"]),
    ]
    older = {"v1.70-2025-08-26-ror-data.json": "[]", "v1.70-2025-08-26-ror-data_schema_v2.json": registry}
    assert build(zipped(**older)) == build(registry) == entities


@pytest.mark.parametrize("block_bytes", [1, parts.BLOCK_BYTES])
def test_gleif(build, monkeypatch, block_bytes):
    monkeypatch.setattr(parts, "BLOCK_BYTES", block_bytes)
    entities = build(zipped(**{"20270101-0000-gleif-goldencopy-lei2-golden-copy.csv": GLEIF}))
    assert [(entity.id, entity.country, forms(entity)) for entity in entities] == [
        ("L1", "CN", ["Bluetide Freight Co., Ltd.", "Lanxi Wuliu:alias", "岚汐物流有限公司"]),
        ("L2", "CN", ["Greenfield Packing Ltd.", "青禾包装有限公司"]),
        ("L3", "HK", ["Orrin Trading Limited", "奧林貿易有限公司"]),
    ]


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize(
    ("name", "translation", "label"),
    [
        ("王伟", "David Wong", "PERSON"),
        ("John Smith", "史约翰", "PERSON"),
        ("Donald Trump", "唐纳德·川普", "PERSON"),
        ("北京大学", "Beijing University", "ORG"),
        ("北京", "Peking", "LOC"),
    ],
)
def test_a_users_pair_wins_over_famous_and_ordinary_bearers(build, tmp_path, name, translation, label, labelled):
    build(f"name,translation,label\n{name},{translation},{label if labelled else ''}\n", name="ours.csv")
    found = best(tmp_path, name, label)
    assert (found["text"], found["method"], found["evidence"][0]["source"]) == (translation, "lexicon", "ours.csv")
    assert found["confidence"] >= 0.5


def test_a_table_may_say_more(build, tmp_path):
    table = "English,中文,Type,Fame,ID,country,region\nDavid Wong,王伟,person,0,7,sg,\nOrrin,歐林,,,,,tw\n"
    assert [(e.kind, e.fame, e.id, e.country, forms(e)) for e in build(table)] == [
        ("PERSON", 0.0, "7", "SG", ["David Wong", "王伟"]),
        (None, 4.5, "", "", ["Orrin", "歐林:TW"]),
    ]
    assert best(tmp_path, "王伟", "PERSON")["text"] == "Wang Wei"


@pytest.mark.parametrize("fame", ["2.5", "2,5", "２．５"])
def test_fame_is_read_however_it_is_typed(build, fame):
    assert [entity.fame for entity in build(f"zh;en;fame\n王伟;David Wong;{fame}\n")] == [2.5]


def test_a_table_is_read_however_it_is_saved(build):
    table, workbook, saved = "zh,en\n岚汐物流有限公司,Bluetide Ltd.\n".encode(), openpyxl.Workbook(), io.BytesIO()
    for line in table.decode().splitlines():
        workbook.active.append(line.split(","))
    workbook.save(saved)
    files = {
        "t.csv.gz": gzip.compress(table),
        "t.csv.bz2": bz2.compress(table),
        "t.zip": zipped(**{"folder/t.csv": table}),
        "t.xlsx": saved.getvalue(),
        "t.jsonl": '{"zh": "岚汐物流有限公司", "en": "Bluetide Ltd.", "id": "Q1"}',
    }
    for name, content in files.items():
        assert [*map(forms, build(content, name=name))] == [["Bluetide Ltd.", "岚汐物流有限公司"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (gzip.compress(wikidata(ITEMS))[:-20], "cut short"),
        (bz2.compress(wikidata(ITEMS))[:-20], "cut short"),
        (zipped(a=GLEIF)[:-20], "cut short"),
        (wikidata(ITEMS)[:-20], "middle of an entity"),
        (GLEIF[:-5], "middle of a cell"),
        (json.dumps(ROR)[:-20], "not a whole ROR dump"),
        ('[{"id": "https://ror.org/01", "name": "X", "labels": []}]', "schema 2"),
        ("id,names.types.ror_display\n", "ROR's CSV"),
        ('<?xml version="1.0"?><lei:LEIData xmlns:lei="x">', "Golden Copy as CSV"),
        (zipped(a="1", b="2"), "must hold one file"),
        ("zh,en,fame\n甲,A,120\n", "line 2: `fame` must be from 0 to 5"),
        ("zh,en,country\n甲,A,China\n", "line 2: `country` must be a code of two letters"),
        ("a,b,c\n1,2,3\n", "line 2: 1 = 2 is not a pair"),
    ],
    ids=range(13),
)
def test_a_bad_file_is_named_and_the_old_store_stays(build, tmp_path, content, message):
    before = build("zh,en\n甲,A\n")
    with pytest.raises(InputError, match=message):
        build(content)
    assert list(Store.open(tmp_path / "known")) == before


def test_every_file_is_looked_at_before_any_is_read(tmp_path):
    (tmp_path / "dump").write_bytes(wikidata(ITEMS))
    with pytest.raises(InputError, match="typo"):
        build_store([tmp_path / "dump", tmp_path / "typo"], tmp_path / "known")
    assert not (tmp_path / "known").exists()


def test_a_broken_line_is_counted_and_the_rest_is_read(tmp_path):
    (tmp_path / "dump").write_bytes(wikidata(ITEMS).replace(b'"Q902"', b"Q902", 1))
    assert build_store([tmp_path / "dump"], tmp_path / "known") == [Report(str(tmp_path / "dump"), 4, 1)]


def nametrans(*arguments, stdin=b""):
    return subprocess.run([sys.executable, "-m", "spacy_nametrans", *arguments], input=stdin, capture_output=True)


def test_the_command_reads_several_files_and_a_pipe_in_several_processes(tmp_path):
    people = [item(n, {"en": f"Ann Number{n}", "zh": f"安{n}"}, P31=HUMAN) for n in range(10_000)]
    (tmp_path / "lei.csv").write_bytes(GLEIF)
    folder, dump = tmp_path / "known", gzip.compress(wikidata(people), 1)
    done = nametrans("knowledge", tmp_path / "lei.csv", "-", "--output", folder, "--jobs", "2", stdin=dump)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [entity.id for entity in Store.open(folder)] == ["L1", "L2", "L3", *(one["id"] for one in people)]
    assert [file.name for file in folder.iterdir()] == [FILE]
    assert b"Bluetide Freight Co., Ltd." in nametrans("translate", "岚汐物流有限公司", "--knowledge", folder).stdout


def test_files_without_names_make_no_store(tmp_path):
    done = nametrans("knowledge", "-", "--output", tmp_path / "known", stdin=wikidata(ITEMS[3:5]))
    assert done.returncode == 1
    assert b"standard input has no person" in done.stderr
    assert list(tmp_path.iterdir()) == []


BUILD_UNTIL_KILLED = """
import sys
from pathlib import Path
from spacy_nametrans.known.importers import build, parts

def progress(stage, *_, seen=[]):
    seen.append(stage)
    if sum(one.startswith(sys.argv[3]) for one in seen) == 6:
        print("midway", flush=True)
        input()

parts.BLOCK_BYTES = 1
build.build_store([Path(sys.argv[1])], Path(sys.argv[2]), progress=progress)
"""


@pytest.mark.parametrize(
    ("stage", "changed", "skipped"), [("Reading", False, 5), ("Storing", False, 16), ("Reading", True, 0)]
)
def test_a_killed_build_keeps_the_old_store_and_goes_on(build, tmp_path, monkeypatch, stage, changed, skipped):
    whole, before = build(wikidata(ITEMS)), build("zh,en\n甲,A\n")
    dump, folder, batches = tmp_path / "dump.gz", tmp_path / "known", []
    dump.write_bytes(gzip.compress(wikidata(ITEMS[::-1] if changed else ITEMS)))
    with subprocess.Popen(
        [sys.executable, "-c", BUILD_UNTIL_KILLED, dump, folder, stage], stdin=-1, stdout=-1
    ) as child:
        assert child.stdout.readline().strip() == b"midway"
        with pytest.raises(InputError, match="Another process"):
            build_store([dump], folder)
        child.kill()
    assert list(Store.open(folder)) == before

    if changed:
        dump.write_bytes(gzip.compress(wikidata(ITEMS)))
    monkeypatch.setattr(parts, "BLOCK_BYTES", 1)
    build_store([dump], folder, mapper=lambda work, todo: (batches.append(one) or work(one) for one in todo))
    assert len(batches) == len(wikidata(ITEMS).splitlines()) - skipped
    assert list(Store.open(folder)) == whole
    assert [file.name for file in folder.iterdir()] == [FILE]
