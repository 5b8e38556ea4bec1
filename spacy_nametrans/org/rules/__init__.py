"""The synchronous grammar, and derivation from Chinese to English."""
