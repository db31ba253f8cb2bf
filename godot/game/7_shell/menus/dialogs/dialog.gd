class_name Dialog
extends MenuScreen
## A message, or a question whose safe answer has the focus.

signal confirmed

var _heading := ""
var _message := ""
var _action := ""


static func tell(heading: String, message: String) -> Dialog:
	return ask(heading, message, "")


## [param action] labels the button that emits [signal confirmed].
static func ask(heading: String, message: String, action: String) -> Dialog:
	var dialog: Dialog = load("res://game/7_shell/menus/dialogs/dialog.tscn").instantiate()
	dialog._heading = heading
	dialog._message = message
	dialog._action = action
	return dialog


func refresh() -> void:
	(%Heading as Label).text = _heading
	(%Message as Label).text = _message
	(%Confirm as Button).text = _action
	(%Confirm as Button).visible = not _action.is_empty()
	(%Cancel as Button).text = tr("Cancel") if _action else tr("OK")


func _on_confirm_pressed() -> void:
	closed.emit()
	confirmed.emit()
