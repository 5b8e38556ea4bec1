"""Training the models of people's names."""
