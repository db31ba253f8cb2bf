"""Sounds of things. Each module has `recipes()`, whose names are THING/NAME."""
