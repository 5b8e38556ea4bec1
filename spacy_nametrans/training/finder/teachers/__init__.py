"""Labelling plain news text with larger models, so that the tagger has real sentences to learn from."""
