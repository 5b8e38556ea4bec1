"""Word alignment by IBM Model 1 around the anchors, and the patent's two filters."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise

from ...org.analysis.chunker import split_units
from ...org.english import LINK_WORDS
from ...org.kinds import BODY, COMMON_KINDS, COUNTRY, FOREIGN, HEAD, LEGAL, MODIFIER, NAME, PLACE
from ...org.rules.leaves import form_of
from ...org.styles import INSTITUTION
from ...org.words import Dictionary, Word
from .aligned import Aligned, Segmented, Span

_ITERATIONS = 4
_ANCHORED_PRIOR = 0.2
_WEAKEST_FIRST_LINK, _WEAKEST_EXTRA_LINK = 0.005, 0.03
_DISTANCE_COST = 1e-4
_JOINED_SHARE, _JOINED_COUNT = 0.25, 3
_LEFT_OUT_KINDS = (PLACE, COUNTRY, BODY)

Probabilities = Mapping[tuple[str, str], float]
"""p(English token | Chinese word), by (word, token)."""


def align(pairs: Sequence[Segmented], english: Container[str], dictionary: Dictionary) -> list[Aligned]:
    """The pairs that can be aligned. `english` holds the ordinary English words."""
    pairs = [trimmed for pair in pairs if (trimmed := _without_left_out_words(pair)).words]
    table = model_one(pairs)
    linked = [link(pair, table, english, dictionary) for pair in pairs]
    usual = _usual_joins([pair for pair in linked if pair], dictionary)
    aligned = []
    for anchored, pair in zip(pairs, linked, strict=True):
        if pair and covers_every_word(pair := _join_unaligned(pair, usual)):
            aligned.append(pair.aligned())
        elif loose := _as_template(anchored):
            aligned.append(loose)
    return aligned


def _as_template(pair: Segmented) -> Aligned | None:
    """A seed pair that fails the filters still gives a rule*, such as X市委 → CPC X Municipal Committee."""
    whole = Span(0, len(pair.tokens))
    spans = [whole if word.kind in COMMON_KINDS else span for word, span in zip(pair.words, pair.spans, strict=True)]
    if pair.weight > 1 and all(spans) and len(split_units(pair.words)) == 1:
        return pair._replace(spans=spans).aligned()._replace(loose=True)
    return None


def covers_every_word(pair: Segmented) -> bool:
    """The first filter: every Chinese word has at least one English word."""
    return None not in pair.spans


def are_adjacent(positions: Sequence[int], taken: Container[int]) -> bool:
    """The second filter: only unaligned small words may stand between the English words of one Chinese word."""
    return all(index in positions or index not in taken for index in range(min(positions), max(positions)))


def model_one(pairs: Iterable[Segmented]) -> Probabilities:
    """Anchors count as sure links, so expectation maximization only has to explain the other tokens."""
    sure: Counter[tuple[str, str]] = Counter()
    open_tokens = []
    for pair in pairs:
        for word, span in zip(pair.words, pair.spans, strict=True):
            sure.update((word.text, token) for token in (pair.tokens[span.start : span.end] if span else ()))
        rivals = [
            (pair.words[index].text, _ANCHORED_PRIOR if pair.spans[index] else 1.0) for index in _open_words(pair)
        ]
        open_tokens += [(pair.tokens[position], rivals) for position in _open_positions(pair)]
    table: dict[tuple[str, str], float] = {}
    for _ in range(_ITERATIONS):
        counts: defaultdict[tuple[str, str], float] = defaultdict(float, sure)
        for token, rivals in open_tokens:
            chances = [table.get((text, token), 1.0) * prior for text, prior in rivals]
            total = sum(chances)
            for (text, _), chance in zip(rivals, chances, strict=True):
                counts[text, token] += chance / total
        totals: defaultdict[str, float] = defaultdict(float)
        for (text, _), count in counts.items():
            totals[text] += count
        table = {key: count / (totals[key[0]] + 1) for key, count in counts.items()}
    return table


def link(pair: Segmented, table: Probabilities, english: Container[str], dictionary: Dictionary) -> Segmented | None:
    """The pair with all its tokens given to words. None if one is left over, or if the second filter fails."""
    positions = _positions(pair, table, english)
    taken = {position for some in positions for position in some}
    if not taken.issuperset(_open_positions(pair)) or not all(are_adjacent(some, taken) for some in positions if some):
        return None
    words: list[Word] = []
    spans: list[Span | None] = []
    for index, (word, anchor, some) in enumerate(zip(pair.words, pair.spans, positions, strict=True)):
        tokens = [pair.tokens[position] for position in sorted(some)]
        if _is_cut_short(word, tokens, dictionary):
            return None
        if tokens and not anchor and _is_unlisted_word(pair, index, tokens, english):
            word = Word(word.text, HEAD if index == len(pair.words) - 1 else MODIFIER)
        span = anchor or Span(0, 0, form_of(word, is_first=False))
        words.append(word)
        spans.append(span._replace(start=min(some), end=max(some) + 1) if some else None)
    return pair._replace(words=tuple(words), spans=spans)


def _positions(pair: Segmented, table: Probabilities, english: Container[str]) -> list[list[int]]:
    """The tokens of each word. The likeliest links come first, and words without a token before those with one."""
    positions = [list(range(span.start, span.end)) if span else [] for span in pair.spans]
    free = set(_open_positions(pair))
    chances = [
        (table.get((pair.words[index].text, pair.tokens[at]), 0.0) - _DISTANCE_COST * abs(index - at), index, at)
        for index in _open_words(pair)
        for at in free
        if pair.words[index].kind not in COMMON_KINDS or _is_english(pair.tokens[at], english)
    ]
    chances.sort(reverse=True)
    for has_tokens, weakest in ((False, _WEAKEST_FIRST_LINK), (True, _WEAKEST_EXTRA_LINK)):
        for chance, index, at in chances:
            if at in free and chance > weakest and bool(positions[index]) == has_tokens:
                positions[index].append(at)
                free.remove(at)
    return positions


def _is_cut_short(word: Word, tokens: list[str], dictionary: Dictionary) -> bool:
    """Whether the English leaves out part of a place or a legal form, as Group does for 集团有限公司."""
    if not tokens or word.kind not in (PLACE, LEGAL):
        return False
    listed = dictionary.translations(word.text, word.kind)
    return bool(listed) and all(english.startswith(" ".join(tokens) + " ") for english, _ in listed)


def _is_english(token: str, english: Container[str]) -> bool:
    return all(part in english for part in token.lower().split("-"))


def _is_unlisted_word(pair: Segmented, index: int, tokens: list[str], english: Container[str]) -> bool:
    """Whether what looked like a name is an ordinary word. A company's first name is coined, whatever it means."""
    word, earlier = pair.words[index], {word.kind for word in pair.words[:index]}
    in_name_slot = pair.style != INSTITUTION and not earlier & {NAME, FOREIGN, MODIFIER}
    ends_name = word.kind == FOREIGN and not earlier.isdisjoint((NAME, FOREIGN))  # the 布什尔 of 新罕布什尔
    is_short_name = word.kind in (NAME, FOREIGN) and 1 < len(word.text) < 4
    return is_short_name and not (in_name_slot or ends_name) and all(_is_english(token, english) for token in tokens)


def _open_words(pair: Segmented) -> list[int]:
    """Ordinary words may always take more tokens; a name only if it has none."""
    return [
        index
        for index, (word, span) in enumerate(zip(pair.words, pair.spans, strict=True))
        if word.kind in COMMON_KINDS
        or (not span and word.kind in (NAME, FOREIGN, PLACE, COUNTRY) and not word.division)
    ]


def _open_positions(pair: Segmented) -> list[int]:
    taken = {position for span in pair.spans if span for position in range(span.start, span.end)}
    return [position for position, token in enumerate(pair.tokens) if position not in taken and token not in LINK_WORDS]


def _without_left_out_words(pair: Segmented) -> Segmented:
    """Registered names often leave out the opening place or parent, or the legal form. The rest is still a pair."""
    start, end = 0, len(pair.words)
    while start < end - 1 and pair.words[start].kind in _LEFT_OUT_KINDS and not pair.spans[start]:
        if pair.words[start].kind == COUNTRY and _open_positions(pair):
            break
        start += 1
    if pair.words[-1].kind == LEGAL and not pair.spans[-1] and len(pair.tokens) - 1 not in _open_positions(pair):
        end -= 1
    return pair._replace(words=pair.words[start:end], spans=pair.spans[start:end])


def _joins(pair: Segmented) -> list[tuple[int, tuple[str, str]]]:
    """Where an unaligned ordinary word has an aligned neighbour: the first one's index, and what the two would give."""
    found = []
    for index in range(len(pair.words) - 1):
        (left, right), spans = pair.words[index : index + 2], [span for span in pair.spans[index : index + 2] if span]
        if len(spans) == 1 and left.kind == MODIFIER and right.kind in (MODIFIER, HEAD):
            found.append((index, (left.text + right.text, " ".join(pair.tokens[spans[0].start : spans[0].end]))))
    return found


def _usual_joins(pairs: Sequence[Segmented], dictionary: Dictionary) -> set[tuple[str, str]]:
    """Two words that are often one in English, as 生物 and 科技 are in Biotechnology."""
    joins = Counter(join for pair in pairs for _, join in _joins(pair))
    met = Counter(left.text + right.text for pair in pairs for left, right in pairwise(pair.words))
    return {
        (text, english)
        for (text, english), count in joins.items()
        if count >= max(_JOINED_COUNT, _JOINED_SHARE * met[text])
        or any(english in dict(sense.translations) for sense in dictionary.senses(text))
    }


def _join_unaligned(pair: Segmented, usual: Container[tuple[str, str]]) -> Segmented:
    for index, join in reversed(_joins(pair)):
        if join in usual:
            words = (*pair.words[:index], Word(join[0], pair.words[index + 1].kind), *pair.words[index + 2 :])
            spans = [*pair.spans[:index], pair.spans[index] or pair.spans[index + 1], *pair.spans[index + 2 :]]
            return _join_unaligned(pair._replace(words=words, spans=spans), usual)
    return pair
