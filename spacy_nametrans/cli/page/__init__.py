"""The self-contained HTML page of annotated documents."""
