"""What every subject draws with: the palette, pixel helpers and file writers."""
