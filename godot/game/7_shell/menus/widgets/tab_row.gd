class_name TabRow
extends HFlowContainer
## Tabs made of toggle buttons, which wrap where a [TabBar] would hide some.

signal tab_chosen(index: int)

var _current := 0


func _ready() -> void:
	var group := ButtonGroup.new()
	for tab: Button in get_children():
		tab.button_group = group
		tab.focus_entered.connect(_choose.bind(tab.get_index()))
		tab.focus_neighbor_left = tab.get_path_to(get_child(tab.get_index() - 1))
		tab.focus_neighbor_right = tab.get_path_to(
			get_child((tab.get_index() + 1) % get_child_count())
		)
	(get_child(0) as Button).button_pressed = true


func chosen() -> Button:
	return get_child(_current)


## Joins the chosen tab to the first control of its page, so that going up changes no tab.
func lead_to(first: Control) -> void:
	var tab := chosen()
	tab.focus_neighbor_bottom = tab.get_path_to(first) if first else NodePath()
	if first:
		first.focus_neighbor_top = first.get_path_to(tab)


func _choose(index: int) -> void:
	if index != _current:
		_current = index
		(get_child(index) as Button).button_pressed = true
		tab_chosen.emit(index)
