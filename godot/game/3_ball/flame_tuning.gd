class_name FlameTuning
extends Resource
## How the ball catches fire, burns and dashes.

## A ramming ball catches a flame for this long after it erupts.
@export_range(0, 1, 0.01, "suffix:s") var catch_window := 0.35
## How long a fresh flame lasts.
@export_range(0, 20, 0.1, "suffix:s") var seconds := 4.0
## What a kill adds to it.
@export_range(0, 5, 0.1, "suffix:s") var kill_seconds := 0.8
## The factor on top speed while lit.
@export_range(1, 1.5, 0.05) var haste := 1.25
## Catching a flame throws the enemies within this distance.
@export_range(0, 100, 1, "suffix:px") var blast_radius := 48.0

@export_group("Dash")
@export_range(200, 600, 1, "suffix:px/s") var dash_speed := 460.0
@export_range(0.05, 0.5, 0.01, "suffix:s") var dash_seconds := 0.16
## A dash this near to a beat, before or after it, keeps the flame.
@export_range(0, 0.3, 0.01, "suffix:s") var beat_window := 0.11
