"""From rows as the sources have them to a store."""

import pytest

from spacy_nametrans import store
from spacy_nametrans.known.names import KnownNames
from spacy_nametrans.known.store import Store
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.known import build, tables

LIST = """kind\tfame\tcountry\ten\tzh
PERSON\t4\tGB\tLaura Benton\t劳拉·本顿 | TW:班頓 | also:本姐
ORG\t3\tCN\tGreenery | also:Greenery Technologies Co., Ltd.\t青禾 | also:青禾技术有限公司
"""
ROWS = [
    "zh\ten\ttype\tregion\tfame\tfrom\tfame_unit\tqid\tfit",
    "蘿拉·班頓\tLaura Benton\tPERSON\t\t\twikidata_queries\t\tQ7\t1",
    "韦克斯福德\tMartha Wexford\tPERSON\t\t3\tvoa_mined\tarticles\t\t1",
    "卡尔·约翰·林德\tKarl Lind\tPERSON\t\t\tdbpedia\t\t\t1",
    "明远大学\tBrightwell University\tORG\t\t\tror\t\t\t1",
    "明遠大學\tBrightwell University\tORG\t\t\twikidata_queries\t\t\t1",
    "挪威水务委员会\tWater Council\tORG\t\t\twikidata_queries\t\t\t1",
    "总务经理\tgeneral manager\tORG\t\t\twikidata_xfactr_alias\t\tQ8\t1",
    "挪威水务大臣\tWater Minister of Norway\tORG\t\t\twikidata_queries\t\t\t1",
    "青禾教\tQingheism\tORG\t\t\tchinese_elite\t\t\t1",
    "青禾王国\tKingdom of Qinghe\tORG\t\t\tchinese_elite\t\t\t1",
    "橡皮图章\tRubber stamp\tORG\t\t\tchinese_elite\t\t\t1",
    "叮咚之歌\tDing Dong\tunknown\t\t\tcgroup\t\t\t1",
    *(f"第{number}水务委员会\tWater Council {number}\tORG\t\t\tdbpedia\t\t\t1" for number in range(30)),
]


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "known").mkdir()
    (folder / "known/list.tsv").write_text(LIST, "utf-8")
    (folder / "names.tsv").write_text("\n".join(ROWS), "utf-8")
    (folder / "wiki-titles.tsv").write_text("zh\ten\n所谓正义\tJustice (film)\n挪威军事\tNorwegian Army\n", "utf-8")
    (folder / "org-words.tsv").write_text("zh\ten\tkind\n挪威\tNorway | Norwegian\tcountry\n", "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tables, "dictionary_names", tuple)
        build.build_store(Corpus([folder]), folder / "built", store.shipped())
    return KnownNames([Store.open(folder / "built")])


@pytest.mark.parametrize(
    ("name", "label", "target", "region", "expected"),
    [
        ("Laura Benton", "PERSON", "zh", "CN", "劳拉·本顿"),
        ("Benton", "PERSON", "zh", "CN", "本顿"),
        ("Benton", "PERSON", "zh", "TW", "班頓"),
        ("本姐", "PERSON", "en", "CN", "Laura Benton"),
        ("韦克斯福德", "PERSON", "en", "CN", "Wexford"),
        ("Martha Wexford", "PERSON", "zh", "CN", None),
        ("Karl Lind", "PERSON", "zh", "CN", "卡尔·林德"),
        ("青禾技术有限公司", "ORG", "en", "CN", "Greenery Technologies Co., Ltd."),
        ("挪威水务委员会", "ORG", "en", "CN", "Norwegian Water Council"),
        ("Water Council", "ORG", "zh", "CN", "水务委员会"),
        ("总务经理", "ORG", "en", "CN", None),
        ("橡皮图章", "ORG", "en", "CN", None),
        ("Ding Dong", "ORG", "zh", "CN", "叮咚之歌"),
        ("Justice", "ORG", "zh", "CN", None),
        ("Norwegian Army", "ORG", "zh", "CN", None),
        ("DingDong", "ORG", "zh", "CN", None),
    ],
)
def test_no_part_of_a_name_is_added_or_lost(known, name, label, target, region, expected):
    assert next((record.text for record in known.records(name, label, target, region)), None) == expected


def test_rows_of_one_entity_are_joined(known):
    [person] = known.entities("蘿拉·班頓")
    assert (person.id, person.country, person.fame) == ("Q7", "GB", 4.0)
    [school] = known.entities("Brightwell University")
    assert school.en[0].reliability == 0.98


def test_offices_faiths_and_realms_are_translated_but_are_no_bodies(known):
    kinds = [entity.kind for name in ("挪威水务大臣", "青禾教", "青禾王国") for entity in known.entities(name)]
    assert kinds == [None, None, "LOC"]
    assert known.translations("挪威水务大臣", "ORG", "en")[0][0] == "Water Minister of Norway"
