class_name SettingsScreen
extends MenuScreen
## Every setting, on four tabs. [code]Settings[/code] keeps the values, and others apply them.

@export var bindings_screen: PackedScene

## The controls that were given a copy of the theme by [method _freeze_text_size].
var _frozen: Array[Node] = []

@onready var _shared_theme := theme
@onready var _sample: Control = %TextSample
@onready var _tabs: TabRow = %Tabs
@onready var _pages: Control = %Pages


func _ready() -> void:
	var is_handheld: bool = Host.is_phone() or Controls.device == Controls.Device.TOUCH
	(%FullScreen as Control).visible = Host.can_choose_full_screen()
	(%Tilt as Control).visible = is_handheld and Host.can_tilt()
	(%TextScale as SettingRow).pointed_at.connect(_freeze_text_size)
	Settings.changed.connect(_on_setting_changed)
	Controls.device_changed.connect(_thaw_text_size)
	resized.connect(_thaw_text_size)
	_on_tab_chosen(0)


## A new text size would move its own arrows from under the pointer. So this screen keeps the old
## size, and shows a sample of the new, until the player does something else.
func _freeze_text_size() -> void:
	if _frozen:
		return
	var copy := theme.duplicate()
	_frozen = find_children("*", "Control").filter(
		func(part: Control) -> bool: return part.theme == _shared_theme and part != _sample
	)
	_frozen.append(self)
	for part: Control in _frozen:
		part.theme = copy
	_sample.show()


func _thaw_text_size() -> void:
	for part: Control in _frozen:
		part.theme = _shared_theme
	_frozen.clear()
	_sample.hide()


func _on_setting_changed(setting: StringName) -> void:
	if setting != &"text_scale":
		_thaw_text_size()


func _on_tab_chosen(index: int) -> void:
	_thaw_text_size()
	for page: Control in _pages.get_children():
		page.visible = page.get_index() == index
	(%Scroll as ScrollContainer).scroll_vertical = 0
	_tabs.lead_to((_pages.get_child(index).get_child(0) as SettingRow).button)


func _on_bindings_pressed() -> void:
	open(bindings_screen)


func _on_reset_pressed() -> void:
	var question := tr("Every setting, key and button goes back to its default.")
	var dialog := Dialog.ask(tr("Reset settings"), question, tr("Reset"))
	dialog.confirmed.connect(Settings.reset)
	opened.emit(dialog)
