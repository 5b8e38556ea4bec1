"""All that knows spaCy: factories, components, extensions, the reader and the scorer."""
