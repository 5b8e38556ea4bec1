"""The learned ranker: forms beside a name, the clues to each, and judges for people and organizations."""
