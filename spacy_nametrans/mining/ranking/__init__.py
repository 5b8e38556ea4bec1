"""The learned ranker: forms beside a name, the features to each, and judges for people and organizations."""
