class_name Daybreak
extends SubViewportContainer
## The ending's film. The knight is shot from the crater, carries his fire into the beacon, and
## the sun comes up. All of it follows from [member age], so it can be skipped to any moment.

## Seconds at which each part begins.
const LEAP := 1.4
const LIGHTING := 3.0
const LANDING := 3.9
const SUNRISE := 4.2
const STANDING := 7.0
const FULL_DAY := 11.0
## Places on the peak, from the middle of its plateau.
const CRATER := Vector2(-56, -8)
const BEACON := Vector2(48, -20)
const REST := Vector2(2, -7)
const BODY_HEIGHT := 11.0
## The plateau is this many pixels above the bottom of a wide view.
const PLATEAU := 52.0
const SOUNDS: Dictionary[float, StringName] = {
	LEAP: &"fire_ignite", LIGHTING: &"catch_fire", LANDING: &"bump", STANDING: &"new_best"
}

var age := 0.0

@onready var ball: BallLook = %Ball
@onready var _view: SubViewport = $View
@onready var _sky: ShaderMaterial = (%Sky as ColorRect).material
@onready var _stage: Node2D = %Stage


func _ready() -> void:
	_show()


func _process(delta: float) -> void:
	for moment in SOUNDS:
		if age < moment and moment <= age + delta:
			Sound.play(SOUNDS[moment])
	age += delta
	_show()


func _show() -> void:
	var view := Vector2(_view.size)
	var plateau := Vector2(view.x / 2.0, view.y - PLATEAU).round()
	var rumble := maxf(_share(0.0, LEAP) if age < LEAP else 0.0, _after_lighting(0.5) * 2.0)
	_stage.position = plateau + Vector2(0.0, roundf(sin(age * 70.0) * rumble * Settings.shake))
	var day := _share(SUNRISE, FULL_DAY)
	_sky.set_shader_parameter(&"size", view)
	_sky.set_shader_parameter(&"hour", 2.0 * day)
	_sky.set_shader_parameter(&"sun_at", plateau + Vector2(2.0, lerpf(70.0, -26.0, ease(day, 0.5))))
	(%Peak as Node2D).modulate = Palette.SKY.darkened(0.25).lerp(Color.WHITE, day)
	(%Beacon as Node2D).visible = age >= LIGHTING
	(%Eruption as CPUParticles2D).emitting = age < LEAP + 0.4
	(%Birds as Node2D).position.x = (
		(fposmod((age - STANDING) * 14.0, view.x + 120.0) if age > STANDING else 0.0) - view.x / 2.0
	)
	(%Flash as ColorRect).color.a = _after_lighting(0.7) * float(Settings.flashes)
	_show_knight()


func _show_knight() -> void:
	ball.visible = age >= LEAP
	if ball.lit != (age < LIGHTING):
		ball.lit = age < LIGHTING
		ball.flame_left = 1.0
		ball.beat_ring.hide()
	var risen := ease(_share(STANDING, STANDING + 0.5), 0.4)
	if age < LIGHTING:
		ball.position = _arc(CRATER, BEACON, 78.0, _share(LEAP, LIGHTING))
	else:
		ball.position = _arc(BEACON, REST, 26.0, _share(LIGHTING, LANDING))
		ball.position.y -= roundf(risen * BODY_HEIGHT)
	(%Body as Node2D).scale.y = risen


func _share(from: float, to: float) -> float:
	return clampf(inverse_lerp(from, to, age), 0.0, 1.0)


## 1 as the beacon catches, and 0 before that and this many seconds later.
func _after_lighting(seconds: float) -> float:
	return 1.0 - _share(LIGHTING, LIGHTING + seconds) if age >= LIGHTING else 0.0


func _arc(from: Vector2, to: Vector2, height: float, share: float) -> Vector2:
	return from.lerp(to, share) + Vector2.UP * height * 4.0 * share * (1.0 - share)
