"""Training the words and spellings of place names."""
