"""Words and their parts of speech, from jieba's dictionary."""

PERSON_TAGS = frozenset({"nr", "nrt", "nrfg"})
MODIFIER_TAGS = ("n", "a", "b", "j", "vn", "eng")


def tag(text: str, *, guess: bool = True) -> list[tuple[str, str]]:
    """Each word with its tag. Without `guess`, what the dictionary lacks falls into single characters."""
    import rjieba

    words: list[tuple[str, str]] = rjieba.tag(text, guess)
    return words


def nouns(text: str) -> list[str]:
    return [word for word, part_of_speech in tag(text) if part_of_speech.startswith("n")]
