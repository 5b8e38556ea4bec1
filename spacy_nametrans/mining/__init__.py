"""Finding the name in real use: search, then read the other language off the pages."""
