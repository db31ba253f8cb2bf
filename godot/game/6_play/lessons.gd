class_name Lessons
extends RefCounted
## Where each wordless lesson's subjects are, and which event shows that it has been learnt.

## The lesson that each event proves.
const PROOFS: Dictionary[StringName, String] = {
	&"dodge": "fire",
	&"ram": "ram",
	&"cannon": "billiards",
	&"bounce": "bumper",
	&"jump": "ramp",
	&"collapse": "bridge",
	&"strike": "boulder",
	&"chest_open": "chest",
	&"door_open": "door",
	&"smash": "cracked_wall",
	&"unbar": "shortcut",
	&"drop": "ledge",
	&"switch": "switch",
	&"secret": "secret",
	&"treasure": "treasure",
	&"light": "brazier",
	&"catch": "catch",
	&"beat_dash": "dash",
	&"set_alight": "grass",
	&"douse": "water",
	&"pop": "puffball",
}
## The lessons that are named after a thing, and what it must tell to prove each.
const OWN_PROOFS: Dictionary[String, StringName] = {
	"bat": &"kill",
	"geode": &"boss_hit",
	"urchin": &"ram",
	"ice": &"wade",
	"charger": &"crash",
	"black_knight": &"boss_hit",
}


static func subjects(lesson: String, play: Play) -> Array[Vector2]:
	var places: Array[Vector2] = []
	if (
		(lesson == "roll" and play.phase == Play.Phase.READY)
		or (lesson == "dash" and play.can_dash())
	):
		places.append(play.ball.position)
	for thing: Thing in play.world.things_teaching(lesson):
		places.append_array(thing.hint_places())
	return places


static func learned_by(event: PlayEvent) -> Array[String]:
	var learned: Array[String] = []
	if PROOFS.has(event.name):
		learned.append(PROOFS[event.name])
	if event.name == &"ram" and event.subject == "beetle":
		learned.append("flank")
	if OWN_PROOFS.get(event.subject) == event.name:
		learned.append(event.subject)
	return learned
