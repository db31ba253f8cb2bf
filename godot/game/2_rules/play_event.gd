class_name PlayEvent
extends RefCounted
## Something that happened in play. Score, statistics, sound and effects each listen for these.

var name: StringName
var at: Vector2
## How many times over it counts: the coins in a heap, or a kill's place in its chain.
var count := 1
## The kind of thing that it happened to, or what caused it.
var subject := ""
var color := Color.WHITE
## A thing's own sound for it, if it has one.
var sound: AudioStream


func _init(event_name: StringName, place: Vector2, times := 1) -> void:
	name = event_name
	at = place
	count = times
