"""Training the name finder and the classifier of bare names."""
