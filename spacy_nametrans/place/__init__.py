"""Names of places: a specific part, which is looked up or spelled, and generic words, which are translated."""
