"""The English names of bodies outside China, which have no Chinese original to recover and go by plain rules."""
