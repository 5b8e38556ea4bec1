"""The rows of a glossary, from a table, from DeepL's or OmegaT's files, or from TBX or TMX."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..candidates import MAX_NAME_LENGTH, Label
from ..errors import InputError
from ..text.scripts import folded, has_han, language_of
from .cells import Cells, UnsavedFormula, as_text, unguard
from .encodings import UnclearEncoding
from .headings import chosen, heading_key, language_in
from .kinds import Kind
from .layouts import TableRequest
from .streams import Input
from .tables import Row, Table, table_in

FOLLOWS = "follows"
"""In an exported table, the column that marks a short form: its full name, " = " and the translation it was given."""

LABELS: dict[str, Label] = {
    **dict.fromkeys(("org", "organization", "organisation", "company", "机构", "機構", "组织", "組織", "公司"), "ORG"),
    **dict.fromkeys(("person", "per", "人名", "人物"), "PERSON"),
    **dict.fromkeys(("loc", "gpe", "fac", "place", "location", "地名", "地点", "地點"), "LOC"),
}
_DENIALS = {"notaname", "noname", "不是名字", "不是名称", "不是名稱", "非名称", "非名稱"}
"""These say "not a name" in place of the translation, too."""
_EXCLUDING_LABELS = {*_DENIALS, "none", "no", "ignore", "skip", "exclude", "忽略", "排除"}


def _headings(languages: str, varieties: str) -> list[str]:
    forms = ("{}", "{} name", "name {}", "{} term", "term {}", *(f"{{}} {variety}" for variety in varieties.split()))
    return [form.format(language) for form in forms for language in languages.split()]


_CHINESE = (
    *_headings("chinese zh", "CN TW HK SG Hans Hant Hans-CN Hant-TW Hant-HK simplified traditional PRC China Taiwan"),
    *("simplified chinese", "traditional chinese", "中文", "中文名", "中文名称", "中文名稱", "简体中文", "繁體中文"),
)
_ENGLISH = (
    *_headings("english en", "US GB UK AU CA United-States United-Kingdom"),
    *("英文", "英文名", "英文名称", "英文名稱", "英语", "英語"),
)
_NAMES = ("name", "source", "source term", "source text", "src", "term", "原文", "名称", "名稱", "姓名", "术语", "術語")
_CHINESE_TRANSLATIONS = ("译文", "譯文", "译名", "譯名", "翻译", "翻譯")
_TRANSLATIONS = ("translation", "target", "target term", "target text", "tgt", *_CHINESE_TRANSLATIONS)
_WANTED = ((*_NAMES, *_CHINESE, *_ENGLISH), (*_TRANSLATIONS, *_ENGLISH, *_CHINESE))
_LABEL_HEADINGS = ("label", "type", "类型", "類型")
_LANGUAGE_CODE = re.compile(r"\s*[A-Za-z]{2}(?:-[A-Za-z]{2,4})?\s*")
_SENTENCE = re.compile("[。！？；]")


class WrittenEntry(NamedTuple):
    """An entry as its file has it, before it is checked."""

    row: Row
    """With the other cells of a table."""
    name: str
    translation: str
    label: str = ""


def says_not_a_name(translation: str, label: str | None) -> bool:
    return heading_key(label or "") in _EXCLUDING_LABELS or heading_key(translation) in _DENIALS


def read_glossary(file: Input, encoding: str | None = None) -> Iterator[WrittenEntry]:
    try:
        if file.kind is Kind.TBX:
            yield from _from_termbase(file)
        elif file.kind is Kind.TMX:
            yield from _from_memory(file)
        else:
            request = TableRequest(_WANTED, ["name", "translation"], has_remarks=True, is_data=_is_of_deepl)
            yield from _from_table(table_in(file, request, encoding))
    except UnclearEncoding as error:  # --encoding is for the names, not for the glossary
        raise InputError(f"{error.args[0]} Save it as UTF-8.") from error


def _from_memory(file: Input) -> Iterator[WrittenEntry]:
    from .tmx import segment_pairs

    return (WrittenEntry(Row(line, {}), *pair) for line, *pair in segment_pairs(file) if _are_names(*pair))


def _from_termbase(file: Input) -> list[WrittenEntry]:
    """Every term goes to the preferred term of the other language. Of several concepts' terms, the longest counts."""
    from .tbx import read_concepts

    rows: dict[tuple[str, str], WrittenEntry] = {}
    for line, chinese, english, rejected, label in read_concepts(file):
        terms = [*((term, "zh") for term in chinese), *((term, "en") for term in english), *rejected]
        for term, language in terms:
            row = WrittenEntry(Row(line, {}), term, english[0] if language == "zh" else chinese[0], label)
            earlier = rows.get(key := (folded(term), label))
            if _are_names(*row[1:3]) and len(row.translation) > len(earlier.translation if earlier else ""):
                rows[key] = row
    return list(rows.values())


def _are_names(name: str, translation: str) -> bool:
    is_pair = language_of(name) and language_of(translation) and not (has_han(name) and has_han(translation))
    return bool(is_pair) and len(name) < MAX_NAME_LENGTH and not _SENTENCE.search(name + translation)


def _is_of_deepl(row: Cells) -> bool:
    """A source, a target and the codes of their languages."""
    cells = [as_text(cell) for cell in row[:4]]
    if len(cells) < 4 or not all(map(_LANGUAGE_CODE.fullmatch, cells[2:])) or chosen(cells[:2], _WANTED):
        return False
    return has_han(cells[0] + cells[1]) or not all(map(language_in, cells[2:]))  # not so: id,note,zh,en


def _from_table(table: Table) -> Iterator[WrittenEntry]:
    if len(columns := chosen(table.columns, _WANTED)) < 2:
        seen = ", ".join(table.columns)
        raise InputError(f"{table.source} needs two columns, such as name and translation. It has: {seen}.")
    rows = _filled_rows(table, *columns)
    follows = table.column(FOLLOWS)
    return _without_followers(table.source, list(rows), follows) if follows else rows


def _filled_rows(table: Table, names: str, translations: str) -> Iterator[WrittenEntry]:
    labels = table.column(*_LABEL_HEADINGS)
    for row in table.rows:
        name, translation = unguard(row.text(names)), unguard(row.text(translations))
        label = row.text(labels) if table.headed else _label_without_header(row, name)
        if label is not None and {name.upper(), translation.upper()} == {"ZH", "EN"}:
            raise InputError(f"{table.place(row.line)}: languages in place of a name. Add a row of headings.")
        if name and label is not None and (translation or says_not_a_name("", label)):
            yield WrittenEntry(row, name, translation, label)
        elif any(isinstance(row.cells.get(column), UnsavedFormula) for column in (names, translations)):
            raise InputError(f"{table.place(row.line, row.sheet)}: a formula has no saved value. Save it in Excel.")


def _label_without_header(row: Row, name: str) -> str | None:
    """The third cell is a label or a remark. None for OmegaT's comment lines and DeepL's other languages."""
    cells = [row.text(column) for column in row.cells]
    if name.startswith("#") or (_is_of_deepl(cells) and not all(map(language_in, cells[2:4]))):
        return None
    third = heading_key(cells[2]) if len(cells) > 2 and not _is_of_deepl(cells) else ""
    return cells[2] if third in LABELS or third in (*_DENIALS, "none") else ""


def _without_followers(source: str, rows: list[WrittenEntry], column: str) -> Iterator[WrittenEntry]:
    """A short form that got no translation of its own follows, in each document, the name that it stands for."""
    translations = {row.name: row.translation for row in rows}
    followed = [unguard(row.row.text(column)).partition(" = ")[::2] for row in rows]
    fulls: dict[str, set[str]] = {}
    for row, (full, _) in zip(rows, followed, strict=True):
        fulls.setdefault(row.name, set()).add(full)
    for row, (full, given) in zip(rows, followed, strict=True):
        if not full or says_not_a_name(row.translation, row.label):
            yield row
        elif row.translation not in (given, translations.get(full)):
            if len(meanings := sorted(fulls[row.name] - {""})) > 1:
                problem = f"{row.name} is short for {' and '.join(meanings)}"
                raise InputError(f"{source}, line {row.row.line}: {problem}. Correct their rows instead.")
            yield row
