"""Translate the names of people and organizations between Chinese and English."""

__version__ = "0.1.0"
