"""Finding the names of people, organizations and places in text, by character offsets."""
