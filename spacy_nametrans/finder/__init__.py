"""Finding the names of people and organizations in text, by character offsets."""
