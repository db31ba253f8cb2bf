class_name ModifierEvent
extends PlayEvent
## The event [code]relic[/code]: a [Modifier], which is its subject, has acted.

## The run's statistic of how often a modifier has acted.
const STAT := "relic_%s"

var icon: Texture2D
## Not [member PlayEvent.sound], which would be played however often it came.
var voice: AudioStream
## The radius of what it touched, or 0.
var reach := 0.0
## The far end of what it did, or zero.
var toward := Vector2.ZERO


static func of(modifier: Modifier, place: Vector2, radius: float, end: Vector2) -> ModifierEvent:
	var event := ModifierEvent.new(&"relic", place)
	event.subject = modifier.name
	event.color = modifier.color
	event.voice = modifier.sound
	event.icon = modifier.icon
	event.reach = radius
	event.toward = end
	return event
