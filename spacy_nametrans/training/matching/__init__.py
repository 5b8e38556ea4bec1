"""Training the measure of fit: its dictionary, its spellings and its weights."""
