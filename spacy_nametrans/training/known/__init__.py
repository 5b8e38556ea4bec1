"""Building the shipped store of known names from public tables and the lists in assets/known."""
