extends Node
## What the operating system and the window ask of the game, each as one signal.

signal close_requested
signal back_requested
## The player has turned away: the focus is lost, the app switched, or a pad unplugged.
signal interrupted

## Some phones report one press of Back twice within this time.
const BACK_ECHO_SECONDS := 0.25

var _since_back := INF


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		# Deferred, because the tree cannot change while a notification goes down it.
		close_requested.emit.call_deferred()
	elif what == NOTIFICATION_WM_GO_BACK_REQUEST and _since_back > BACK_ECHO_SECONDS:
		_since_back = 0.0
		back_requested.emit.call_deferred()


func _ready() -> void:
	get_tree().auto_accept_quit = false
	Controls.interrupted.connect(interrupted.emit)
	get_window().window_input.connect(_notice_held_back)
	if Browser.page:
		Browser.page.onHidden(Browser.callback(&"hidden", _on_page_hidden))


func _process(delta: float) -> void:
	_since_back += delta


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key.pressed and not key.echo and key.keycode == KEY_F11:
		Settings.full_screen = not Settings.full_screen


## Android asks to go back at every repeat of a held Back, just after the key's own event.
func _notice_held_back(event: InputEvent) -> void:
	if event is InputEventKey and event.keycode == KEY_BACK and event.is_echo():
		_since_back = 0.0


## The page may never get another frame, so nothing here may be deferred.
func _on_page_hidden(is_hidden: bool) -> void:
	AudioServer.set_bus_mute(0, is_hidden or Settings.master_volume == 0.0)
	if is_hidden:
		Controls.interrupt()
