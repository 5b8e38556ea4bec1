"""What is on record: the store of known names, the layers on it, and the importers that fill one."""
