"""Organization names, translated by chunks and a synchronous grammar."""
