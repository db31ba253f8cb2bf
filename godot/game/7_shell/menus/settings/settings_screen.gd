class_name SettingsScreen
extends MenuScreen
## Every setting, on four tabs. [code]Settings[/code] keeps the values, and others apply them.

@export var bindings_screen: PackedScene

@onready var _tabs: TabRow = %Tabs
@onready var _pages: Control = %Pages


func _ready() -> void:
	var phone := OS.has_feature("mobile")
	(%FullScreen as Control).visible = not phone
	(%Tilt as Control).visible = phone or Controls.device == Controls.Device.TOUCH
	_on_tab_chosen(0)


func _on_tab_chosen(index: int) -> void:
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
