class_name ExitLook
extends Node2D
## The picture of the exit: a stair up to daylight, or a barred one that shows the key it needs.

const OPENING_SECONDS := 0.5

var _tween: Tween

@onready var _bars: Node2D = $Bars
@onready var _lock: Node2D = $Bars/Lock
@onready var _emblem: Sprite2D = $Bars/Lock/Emblem
@onready var _daylight: Node2D = $Daylight


func set_locked(locked: bool, animate := true) -> void:
	var opening := animate and _bars.visible and not locked
	if _tween:
		_tween.kill()
	_lock.position.x = 0.0
	_bars.modulate.a = 1.0
	_bars.visible = locked or opening
	_daylight.visible = not locked
	if opening:
		_tween = create_tween()
		_tween.tween_property(_bars, ^"modulate:a", 0.0, OPENING_SECONDS)
		_tween.tween_callback(_bars.hide)


func show_key(id: int, color: Color) -> void:
	_emblem.region_rect = KeyLook.get_emblem_region(id)
	_lock.modulate = color


## Rattles the lock, for a player who has come without the key.
func refuse() -> void:
	if _tween and _tween.is_running():
		return
	_tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	for shift: float in [2.0, -2.0, 1.0, -1.0, 0.0]:
		_tween.tween_property(_lock, ^"position:x", shift, 0.06)
