"""Flat-shaded 3D models whose faces take their colours from one small picture, as glTF files."""

import json
import struct
from collections.abc import Sequence
from math import cos, sin, tau
from pathlib import Path

Vector = tuple[float, float, float]
Span = tuple[float, float]
# Its corners, anticlockwise from outside, and the index of its colour.
Face = tuple[list[Vector], int]

# The picture is one row of this many colours.
PALETTE_WIDTH = 32
FLOAT, UNSIGNED_SHORT, NEAREST = 5126, 5123, 9728


def loft(rings: Sequence[list[Vector]], color: int, closed: bool = True) -> list[Face]:
    """The skin over some rings of points, each anticlockwise as seen from the next."""
    faces = [(rings[-1], color), *([(rings[0][::-1], color)] if closed else [])]
    for low, high in zip(rings, rings[1:], strict=False):
        faces += [([low[i - 1], low[i], high[i], high[i - 1]], color) for i in range(len(low))]
    return faces


def rectangle(x: Span, z: Span, y: float, inset: float = 0) -> list[Vector]:
    left, right, back, front = x[0] + inset, x[1] - inset, z[0] + inset, z[1] - inset
    return [(left, y, back), (left, y, front), (right, y, front), (right, y, back)]


def box(x: Span, y: Span, z: Span, color: int) -> list[Face]:
    return loft([rectangle(x, z, y[0]), rectangle(x, z, y[1])], color)


def slab(x: Span, y: Span, z: Span, color: int, bevel: float) -> list[Face]:
    """A box that narrows to its top, and has no bottom."""
    return loft([rectangle(x, z, y[0]), rectangle(x, z, y[1], bevel)], color, closed=False)


def lathe(profile: Sequence[Span], sides: int, color: int) -> list[Face]:
    """A round thing, from its radius at each of some heights."""
    angles = [tau * (index + 0.5) / sides for index in range(sides)]
    return loft([[(r * sin(a), y, r * cos(a)) for a in angles] for r, y in profile], color)


def moved(faces: list[Face], by: Vector) -> list[Face]:
    return [([(x + by[0], y + by[1], z + by[2]) for x, y, z in f], color) for f, color in faces]


def turned(faces: list[Face], quarters: int) -> list[Face]:
    """Each quarter takes +X to +Z."""
    for _ in range(quarters % 4):
        faces = [([(-z, y, x) for x, y, z in corners], color) for corners, color in faces]
    return faces


def tipped(faces: list[Face]) -> list[Face]:
    """Takes +Y to +Z, and +Z to -Y."""
    return [([(x, -z, y) for x, y, z in corners], color) for corners, color in faces]


def normal(points: Sequence[Vector]) -> list[float]:
    (ax, ay, az), (bx, by, bz) = (
        [q - p for p, q in zip(points[0], end, strict=True)] for end in points[1:3]
    )
    cross = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
    length = sum(part * part for part in cross) ** 0.5
    return [part / length for part in cross]


def save_model(path: Path, meshes: dict[str, list[Face]], palette: str) -> None:
    """Writes a .glb with a node for each mesh. `palette` is the picture's file, beside it."""
    data, views, accessors = bytearray(), [], []

    def add(rows: Sequence[Sequence[float]], kind: str) -> int:
        is_index = kind == "SCALAR"
        numbers = [number if is_index else round(number, 4) + 0.0 for row in rows for number in row]
        packed = struct.pack(f"<{len(numbers)}{'H' if is_index else 'f'}", *numbers)
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(packed)})
        data.extend(packed + bytes(-len(packed) % 4))
        columns = [numbers[axis :: len(rows[0])] for axis in range(len(rows[0]))]
        accessors.append(
            {"bufferView": len(views) - 1, "count": len(rows), "type": kind}
            | {"componentType": UNSIGNED_SHORT if is_index else FLOAT}
            | {"min": list(map(min, columns)), "max": list(map(max, columns))}
        )
        return len(accessors) - 1

    def primitive(faces: list[Face]) -> dict[str, object]:
        points, normals, places, indices = [], [], [], []
        for corners, color in faces:
            first = len(points)
            indices += [[first + at] for i in range(2, len(corners)) for at in (0, i - 1, i)]
            points += corners
            normals += [normal(corners)] * len(corners)
            places += [((color + 0.5) / PALETTE_WIDTH, 0.5)] * len(corners)
        attributes = {"POSITION": add(points, "VEC3"), "NORMAL": add(normals, "VEC3")}
        attributes["TEXCOORD_0"] = add(places, "VEC2")
        return {"attributes": attributes, "indices": add(indices, "SCALAR"), "material": 0}

    paint = {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.9}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(meshes)))}],
        "nodes": [{"name": name, "mesh": index} for index, name in enumerate(meshes)],
        "meshes": [{"name": name, "primitives": [primitive(it)]} for name, it in meshes.items()],
        "materials": [{"name": "paint", "pbrMetallicRoughness": paint}],
        "textures": [{"source": 0, "sampler": 0}],
        "samplers": [{"magFilter": NEAREST, "minFilter": NEAREST}],
        "images": [{"uri": palette}],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(data), b"BIN\0") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
