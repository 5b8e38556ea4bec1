"""`python -m spacy_nametrans` is `nametrans`."""

from .cli import main

main()
