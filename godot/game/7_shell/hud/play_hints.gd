class_name PlayHints
extends VBoxContainer
## The foot of the HUD: the floor's name and how to start, and how to open a chest in reach.

const STEERING: Array[StringName] = [&"steer_up", &"steer_left", &"steer_down", &"steer_right"]

## False under a bot, which needs no prompts.
var for_player := true

@onready var _ready_plate: Control = %ReadyPlate
@onready var _open_plate: Control = %OpenPlate
@onready var _steer_keys: Control = %SteerKeys
@onready var _steer_icon: TextureRect = %SteerIcon
@onready var _steer_text: Label = %SteerText


func _ready() -> void:
	Controls.device_changed.connect(_show_device)
	Settings.changed.connect(_show_device.unbind(1))
	_show_device()


func follow(play: Play) -> void:
	var live := for_player and not get_tree().paused
	_ready_plate.visible = live and play.phase == Play.Phase.READY
	_open_plate.visible = live and play.phase == Play.Phase.ROLLING and play.can_interact()
	(%Kind as Label).text = Words.FLOOR_KINDS.get(play.kind, "")


func _show_device() -> void:
	_steer_keys.visible = Controls.device == Controls.Device.KEYBOARD
	_steer_icon.visible = not _steer_keys.visible
	(%TapToOpen as Control).visible = Controls.device == Controls.Device.TOUCH
	for index in STEERING.size():
		(_steer_keys.get_child(index) as Label).text = Controls.prompt(STEERING[index])
	match Controls.device:
		Controls.Device.KEYBOARD:
			_steer_text.text = tr("Roll")
		Controls.Device.GAMEPAD:
			_show_way(preload("prompts/pad_stick.png"), tr("Roll"))
		Controls.Device.MOUSE:
			_show_way(preload("prompts/mouse.png"), tr("Hold to roll"))
		Controls.Device.TOUCH when Settings.tilt:
			_show_way(preload("prompts/tilt.png"), tr("Tilt to roll"))
		_:
			_show_way(preload("prompts/touch.png"), tr("Drag to roll"))


func _show_way(icon: Texture2D, text: String) -> void:
	_steer_icon.texture = icon
	_steer_text.text = text
