"""Pages to read and correct names in: one HTML file each, which needs no network."""
