"""What a document says about its names."""
