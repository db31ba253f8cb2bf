"""Writes pictures, and the Godot resources that index them, into the game's folder."""

from dataclasses import dataclass
from pathlib import Path

from kit.pixels import Picture, sheet

GAME = Path(__file__).resolve().parents[2] / "godot" / "game"
# Keeps every sheet within the 2048 pixels that any phone can take.
SHEET_COLUMNS = 16


@dataclass(frozen=True)
class Animation:
    name: str
    frames: list[Picture]
    frames_per_second: float = 8
    loops: bool = True


def prepared(path: str) -> Path:
    target = GAME / path
    target.parent.mkdir(parents=True, exist_ok=True)
    return target


def save(path: str, picture: Picture) -> None:
    picture.save(prepared(path))


def save_text(path: str, lines: list[str]) -> None:
    prepared(path).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def save_animations(stem: str, animations: list[Animation]) -> None:
    """Writes STEM.png, where each animation starts a row, and its SpriteFrames beside it."""
    rows: list[list[Picture]] = []
    width, height = animations[0].frames[0].size
    lines = [
        '[gd_resource type="SpriteFrames" format=3]',
        "",
        f'[ext_resource type="Texture2D" path="res://game/{stem}.png" id="sheet"]',
        "",
    ]
    entries = []
    for animation in animations:
        names = [f"{animation.name}_{index}" for index in range(len(animation.frames))]
        for index, name in enumerate(names):
            column, row = index % SHEET_COLUMNS, len(rows) + index // SHEET_COLUMNS
            lines += [
                f'[sub_resource type="AtlasTexture" id="{name}"]',
                'atlas = ExtResource("sheet")',
                f"region = Rect2({column * width}, {row * height}, {width}, {height})",
                "",
            ]
        starts = range(0, len(names), SHEET_COLUMNS)
        rows += [animation.frames[start : start + SHEET_COLUMNS] for start in starts]
        entries.append(animation_entry(animation, names))
    lines += ["[resource]", f"animations = [{', '.join(entries)}]"]
    save(f"{stem}.png", sheet(rows))
    save_text(f"{stem}_frames.tres", lines)


def animation_entry(animation: Animation, textures: list[str]) -> str:
    frames = ",\n".join(f'{{"duration": 1.0, "texture": SubResource("{t}")}}' for t in textures)
    return (
        f'{{\n"frames": [{frames}],\n"loop": {str(animation.loops).lower()},\n'
        f'"name": &"{animation.name}",\n"speed": {float(animation.frames_per_second)}\n}}'
    )
