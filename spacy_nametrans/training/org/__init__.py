"""Learning the organization models from pairs of names."""
