class_name EndingScreen
extends MenuScreen
## The [Daybreak], with the last words and the credits in its sky. It closes when they are over.

const FIRST_CAPTION := 6.5
const CAPTION_SECONDS := 4.2
const FADE_SECONDS := 0.5

var run: Run

## Each is a title and a line under it.
var _captions: Array[Array] = []

@onready var daybreak: Daybreak = $Daybreak


func _ready() -> void:
	var knight := Knights.of(run.knight)
	daybreak.ball.wear(knight.armour)
	_captions = [
		[tr("Daylight"), tr("You stole the mountain’s fire, and lit the morning with it.")],
		[tr(knight.title), tr("Uncurled at last, after %s.") % _time()],
		["Cinderball", tr("Made with Godot Engine. Levels by Mazewright.")],
		[tr("Thank you for playing"), ""],
	]
	_process(0.0)


func _process(_delta: float) -> void:
	var since := daybreak.age - FIRST_CAPTION
	var index := floori(since / CAPTION_SECONDS)
	if index >= _captions.size():
		set_process(false)
		closed.emit()
		return
	var caption: Array = _captions[maxi(0, index)]
	(%Title as Label).text = caption[0]
	(%Line as Label).text = caption[1]
	var from_an_end := pingpong(maxf(since, 0.0), CAPTION_SECONDS / 2.0)
	(%Caption as Control).modulate.a = minf(1.0, from_an_end / FADE_SECONDS)


func _time() -> String:
	return Words.clock(Ticks.to_seconds(run.total_ticks))
