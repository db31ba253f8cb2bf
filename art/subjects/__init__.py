"""One module per subject. Each has a `draw()` that writes its files into the game."""
