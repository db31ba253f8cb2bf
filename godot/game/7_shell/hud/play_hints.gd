class_name PlayHints
extends VBoxContainer
## The foot of the HUD: the floor's name and danger, how to start, and what the action button does.

const STEERING: Array[StringName] = [&"steer_up", &"steer_left", &"steer_down", &"steer_right"]
const TOUCH := preload("prompts/touch.png")
const RIGHT_BUTTON := preload("prompts/mouse_right.png")

## False under a bot, which needs no prompts.
var for_player := true

@onready var _ready_plate: Control = %ReadyPlate
@onready var _action_plate: Control = %ActionPlate
@onready var _action_key: Label = %ActionKey
@onready var _action_icon: TextureRect = %ActionIcon
@onready var _steer_keys: Control = %SteerKeys
@onready var _steer_icon: TextureRect = %SteerIcon
@onready var _steer_text: Label = %SteerText


func _ready() -> void:
	Controls.device_changed.connect(_show_device)
	Settings.changed.connect(_show_device.unbind(1))
	resized.connect(_arrange)
	_arrange()
	_show_device()


func follow(play: Play) -> void:
	var live := for_player and not get_tree().paused
	_ready_plate.visible = live and play.phase == Play.Phase.READY and not play.run.is_at_forge
	(%Kind as Label).text = Words.FLOOR_KINDS.get(play.kind, "")
	(%Peril as Control).visible = play.run.mode != Run.Mode.ARCADE
	(%PerilText as Label).text = tr("Danger %d") % play.run.danger
	var rolling := live and play.phase == Play.Phase.ROLLING
	var by_touch := Controls.device == Controls.Device.TOUCH
	var dashes := rolling and play.can_dash()
	(%DashButton as Control).visible = dashes and by_touch
	_action_plate.visible = not by_touch if dashes else rolling and play.can_interact()
	(%ActionText as Label).text = tr("Dash") if dashes else tr("Open")
	var anvil := play.world.usable() as Anvil if play.run.is_at_forge and not dashes else null
	if anvil:
		(%ActionText as Label).text = tr("Buy")
		_action_plate.visible = _action_plate.visible and anvil.is_affordable
	(%Flame as ProgressBar).visible = dashes
	(%Flame as ProgressBar).value = play.flame()


func _arrange() -> void:
	var line: BoxContainer = %ReadyLine
	line.vertical = get_viewport_rect().size.aspect() < 1.0
	line.add_theme_constant_override(&"separation", 2 if line.vertical else 10)


func _show_device() -> void:
	_steer_keys.visible = Controls.device == Controls.Device.KEYBOARD
	_steer_icon.visible = not _steer_keys.visible
	_action_icon.visible = Controls.device in [Controls.Device.TOUCH, Controls.Device.MOUSE]
	_action_icon.texture = TOUCH if Controls.device == Controls.Device.TOUCH else RIGHT_BUTTON
	_action_key.visible = not _action_icon.visible
	_action_key.text = Controls.prompt(&"interact")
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
			_show_way(TOUCH, tr("Drag to roll"))


func _show_way(icon: Texture2D, text: String) -> void:
	_steer_icon.texture = icon
	_steer_text.text = text
