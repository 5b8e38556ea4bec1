"""The kinds of word in a name."""

PLACE = "place"
COUNTRY = "country"
NAME = "name"  # a trade name, a Chinese person, or anything else that is spelled rather than translated
FOREIGN = "foreign"
NUMBER = "number"
VERBATIM = "verbatim"  # Latin letters, digits and signs
BRACKET = "bracket"
MODIFIER = "modifier"
CONJUNCTION = "conjunction"
PREPOSITION = "preposition"
HEAD = "head"
LEGAL = "legal"
BODY = "body"  # an organization whose name is known
DIVISION = "division"  # the 市 of 北京市, which is never a word by itself

COMMON_KINDS = frozenset({MODIFIER, CONJUNCTION, PREPOSITION, HEAD, LEGAL})
"""Ordinary words, as against the proper names and numbers that fill the gaps of a rule*."""
