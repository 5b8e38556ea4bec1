"""English to Chinese, by the same rules read the other way."""
