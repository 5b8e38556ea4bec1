import pytest

from spacy_nametrans.text.definitions import defined_short_forms


def translations(doc):
    return [ent._.translation for ent in doc.ents]


@pytest.mark.parametrize(
    ("full", "translation", "short", "expected"),
    [
        ("Bill Gates", "比尔·盖兹", "Gates", "盖兹"),
        ("Bill Gates", "比尔·盖兹", "Mr. Gates", "盖兹"),
        ("Bill Gates", "比尔·盖兹", "GATES's", "盖兹"),
        ("Bill Gates", "毕尔·盖兹", "Bill", "毕尔"),
        ("Donald Trump Jr.", "小唐纳·川普", "Trump", "川普"),
        ("Laura Benton", "卞罗兰", "Benton", "卞罗兰"),
        ("Zeng Mingyuan", "曾铭源", "Zeng", "曾"),
        ("劳拉·本顿", "Lora Bentun", "本顿", "Bentun"),
        ("勞拉・本頓", "Lora Bentun", "本顿", "Bentun"),
        ("曾明远", "Zeng Ming-Yuan", "明远", "Ming-Yuan"),
    ],
)
def test_a_part_follows_the_full_name(pipeline, glossary, full, translation, short, expected):
    nlp = pipeline(
        "en", people=[full, short], glossary=glossary((full, translation)), target="zh" if full.isascii() else "en"
    )
    doc = nlp(f"{short} spoke , then {full} left , and {short} waved .")
    assert translations(doc) == [expected, translation, expected]
    candidates = doc.ents[0]._.translation_candidates
    assert full in candidates[0]["evidence"][0]["text"]
    assert sum(candidate["confidence"] for candidate in candidates) <= 1.01


def test_people_who_share_a_surname_are_not_merged(pipeline, glossary):
    path = glossary(("Anna Benton", "安娜·班顿"), ("Laura Benton", "劳拉·宾顿"))
    nlp = pipeline("en", people=["Anna Benton", "Laura Benton", "Mark Benton", "Benton"], glossary=path)
    assert translations(nlp("Anna Benton , Laura Benton , Benton")) == ["安娜·班顿", "劳拉·宾顿", "本顿"]
    assert translations(nlp("Anna Benton , Mark Benton")) == ["安娜·班顿", "马克·本顿"]


def test_a_chinese_name_inside_a_longer_one_is_someone_else(pipeline):
    nlp = pipeline("zh", people=["王明远", "王明"])
    assert translations(nlp("王明远和王明")) == ["Wang Mingyuan", "Wang Ming"]


def test_a_document_has_no_say_in_the_next(pipeline, glossary):
    nlp = pipeline("en", people=["Anna Benton", "Benton"], glossary=glossary(("Anna Benton", "安娜·班顿")))
    docs = nlp.pipe(["Anna Benton , Benton", "Benton"])
    assert [translations(doc)[-1] for doc in docs] == ["班顿", "本顿"]


def test_a_glossary_entry_for_the_short_form_wins(pipeline, glossary):
    nlp = pipeline("en", people=["Laura Benton", "Benton"], glossary=glossary(("Benton", "班顿")))
    assert translations(nlp("Laura Benton , Benton")) == ["劳拉·班顿", "班顿"]


def test_a_defined_short_form_follows_its_organization(pipeline):
    nlp = pipeline("zh", orgs=["曲靖明远贸易有限公司", "明贸"])
    doc = nlp("曲靖明远贸易有限公司（以下简称“明贸”）成立。明贸表示满意。")
    assert translations(doc) == ["Qujing Mingyuan Trading Co., Ltd."] * 3


@pytest.mark.parametrize(
    ("name", "rest", "expected"),
    [
        ("青禾集团", "（以下简称“青禾”）", ["青禾"]),
        ("青禾集团", "(下称青禾)", ["青禾"]),
        ("青禾集团", "（以下簡稱「青禾」或「本公司」）", ["青禾", "本公司"]),
        ("青禾集团", "（股票代码：123，简称：青禾，总部在杭州）", ["青禾"]),
        ("青禾集团", "，简称青禾，成立于1990年。", ["青禾"]),
        ("青禾集团", "（杭州）", []),
        ("World Health Organization", " (WHO) said", ["WHO"]),
        ("Greenfield Holdings", ' (hereinafter "Greenfield")', ["Greenfield"]),
        ("Greenfield Holdings", ' (the "Company")', ["Company"]),
        ("Greenfield Holdings", " (UK)", []),
    ],
)
def test_defined_short_forms(name, rest, expected):
    assert defined_short_forms(name + rest, 0, len(name)) == expected
