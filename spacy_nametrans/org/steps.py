"""The improvements on the patent's method, each of which can be switched off."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Steps:
    """With every step off, what remains is the method of Zong and Chen (patent CN101075230)."""

    lattice: bool = True
    """Weigh all segmentations, and read a firm by its regular shape, rather than take pkuseg's one."""
    known_names: bool = True
    """Look up whole names, and parent bodies, before deriving them."""
    phrases: bool = True
    """Let a rule cover several words or cross a chunk border, let rule* compete, and give foreign bodies own rules."""
    spellings: bool = True
    """Spell people, foreign names and names from Hong Kong or Taiwan in their own way, not only in pinyin."""
    learned_weights: bool = True
    """Rank by learned feature weights and a model of English names, not by rule probabilities alone."""
