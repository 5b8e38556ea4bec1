"""How well two names fit, in one language or across the two, and linking lists by it."""
