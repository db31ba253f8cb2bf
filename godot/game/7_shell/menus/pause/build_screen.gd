class_name BuildScreen
extends MenuScreen
## What changes the rules of a run: its relics, its knight, and its twist or ranks.

@export var card_scene: PackedScene

var run: Run


func _ready() -> void:
	var entries := [] + run.relics.map(BookEntry.relic) + [BookEntry.knight(run.knight)]
	if run.twist:
		entries.append(BookEntry.twist(run.twist))
	for entry: BookEntry in entries + range(1, run.rank + 1).map(BookEntry.rank):
		var card: EntryCard = card_scene.instantiate()
		%Cards.add_child(card)
		card.show_entry(entry)
