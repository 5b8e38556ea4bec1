"""Write a made-up Wikidata dump, for timing `nametrans knowledge`: wikidata_dump.py FILE.gz ENTITIES [SHARE]

SHARE of the entities are people, organizations and places with both names. The rest are articles, as most items are.
"""

import json
import random
import sys

from isal import igzip

LANGUAGES = ["de", "fr", "es", "it", "nl", "pl", "pt", "sv"]
SYLLABLES = [consonant + vowel for consonant in "bcdfghjklmnprstvwz" for vowel in "aeiou"]
CHARACTERS = [chr(code) for code in range(0x4E00, 0x5A00)]


def template(kind: str, statements: int, named: bool) -> str:
    def terms(codes: list[str], text: str) -> dict[str, dict[str, str]]:
        return {code: {"language": code, "value": text} for code in codes}

    def claim(prop: str, item: str) -> list[dict[str, object]]:
        value = {"value": {"entity-type": "item", "numeric-id": 1, "id": item}, "type": "wikibase-entityid"}
        snak = {"snaktype": "value", "property": prop, "datavalue": value, "datatype": "wikibase-item"}
        return [{"mainsnak": snak, "type": "statement", "id": "Q%(n)d$%(hash)s", "rank": "normal"}]

    others = {f"P{1000 + number}": claim(f"P{1000 + number}", f"Q{number}") for number in range(statements)}
    entity = {
        "type": "item",
        "id": "Q%(n)d",
        "labels": terms(["en", *LANGUAGES], "%(en)s") | terms(["zh", "zh-cn"] if named else [], "%(zh)s"),
        "descriptions": terms(["en", "zh", *LANGUAGES], "a made-up thing"),
        "aliases": {"en": [{"language": "en", "value": "%(en)s the Elder"}]},
        "claims": {"P31": claim("P31", kind), "P17": claim("P17", "Q30")} | others,
        "sitelinks": {
            f"{code}wiki": {"site": f"{code}wiki", "title": "%(en)s", "badges": []} for code in LANGUAGES[:3]
        },
    }
    return json.dumps(entity, separators=(",", ":"))


def main(path: str, count: str, share: str = "1") -> None:
    rng = random.Random(0)
    names, article = [template(kind, 4, True) for kind in ("Q5", "Q3918", "Q515")], template("Q13442814", 44, False)
    with igzip.open(path, "wb", 1) as file:
        for number in range(int(count)):
            english = "{}{} {}{}{}".format(*rng.choices(SYLLABLES, k=5)).title()
            chinese = json.dumps("".join(rng.choices(CHARACTERS, k=5)))[1:-1]
            line = names[number % 3] if rng.random() < float(share) else article
            fields = {"n": number + 1000, "en": english, "zh": chinese, "hash": f"{rng.getrandbits(128):032X}"}
            file.write(((",\n" if number else "[\n") + line % fields).encode())
        file.write(b"\n]\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
