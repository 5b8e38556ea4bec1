"""Scripts, readings and normalization."""
