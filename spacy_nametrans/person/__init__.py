"""People: origin, transliteration and romanization."""
