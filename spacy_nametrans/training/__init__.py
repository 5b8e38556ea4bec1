"""Training: from pairs and passages to model files. Translation never imports this package."""
