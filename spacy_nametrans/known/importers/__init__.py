"""Building a store of known names from the public dumps and the tables that a user has."""
