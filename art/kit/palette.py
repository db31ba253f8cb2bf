"""The game's one palette. Each colour has a letter, by which character grids name it."""

Color = tuple[int, int, int, int]

CLEAR: Color = (0, 0, 0, 0)

# Letter, name and value, a ramp at a time from dark to light. Ember and orange belong to fire.
ENTRIES: list[tuple[str, str, str]] = [
    ("k", "ink", "0e0a16"),
    ("n", "night", "1b1629"),
    ("d", "dusk", "2b2442"),
    ("s", "slate", "40385c"),
    ("t", "stone", "6a6588"),
    ("e", "steel", "9d9cb8"),
    ("v", "silver", "d0d3e4"),
    ("w", "white", "fbfaf4"),
    ("m", "maroon", "2c1422"),
    ("M", "wine", "502236"),
    ("b", "brick", "843b4c"),
    ("r", "rose", "b9686c"),
    ("h", "blush", "e5a595"),
    ("R", "red", "e5394e"),
    ("E", "ember", "d2401a"),
    ("O", "orange", "ff8420"),
    ("G", "gold", "ffcb3d"),
    ("C", "cream", "fff2b0"),
    ("u", "umber", "291d20"),
    ("U", "bark", "43302c"),
    ("o", "wood", "714d37"),
    ("a", "tan", "b38a55"),
    ("A", "sand", "e2c590"),
    ("p", "pine", "11252b"),
    ("P", "moss", "1c3c3c"),
    ("f", "fern", "2f6652"),
    ("F", "sage", "5fa866"),
    ("l", "lime", "a5e355"),
    ("y", "navy", "141b3a"),
    ("B", "blue", "212f5c"),
    ("S", "sky", "4f86c6"),
    ("i", "ice", "9edcf0"),
    ("q", "plum", "432a6b"),
    ("V", "violet", "7449a8"),
    ("L", "lilac", "a283cf"),
]

COLORS: dict[str, Color] = {".": CLEAR} | {
    letter: (int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16), 255)
    for letter, _, code in ENTRIES
}


def translucent(letter: str, alpha: int) -> Color:
    """A palette colour that lets what is behind it show: for shadows and light."""
    red, green, blue, _ = COLORS[letter]
    return (red, green, blue, alpha)
