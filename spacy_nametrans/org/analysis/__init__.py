"""From a Chinese name to its words, units and chunks."""
