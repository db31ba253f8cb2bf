class_name Placard
extends PanelContainer
## Says in words what the nearest exit's sign or anvil's ware is.

## How near the ball must be, in the level's pixels.
const EXIT_RANGE := 64.0
const ANVIL_RANGE := 44.0

var _level: GeneratedLevel
var _subjects: Array[Thing] = []


func follow(play: Play) -> void:
	if play.level != _level or not _subjects.all(is_instance_valid):
		_level = play.level
		_subjects = play.world.things.filter(_has_words)
	var subject := _nearest(play.ball.position)
	var is_live := play.phase <= Play.Phase.ROLLING and not get_tree().paused
	var is_open := play.world.passage.can_leave()
	visible = is_live and (play.run.is_at_forge or (subject != null and is_open))
	if not visible:
		return
	if subject is Exit:
		var place: String = Words.FLOOR_KINDS.merged(Words.PLACES).get(subject.beyond, "")
		var rules := play.run.rules
		var amount := rules.exit_coins if subject.reward == "coins" else rules.exit_seconds
		_say(ExitSign.picture_of(subject.reward), tr(place), _gift(subject.reward, amount))
	elif subject is Anvil:
		_tell_of_ware(subject, play.run)
	else:
		var advice := tr("Stop on an anvil to buy. The boss is next.")
		_say(ExitSign.picture_of("forge"), tr("Forge"), advice)


func _has_words(thing: Thing) -> bool:
	return thing is Anvil or (thing is Exit and thing.reward != "")


func _nearest(ball_at: Vector2) -> Thing:
	var nearest: Thing = null
	var least := INF
	for thing in _subjects:
		var distance := thing.position.distance_to(ball_at)
		var reach := EXIT_RANGE if thing is Exit else ANVIL_RANGE * float(thing.picture() != null)
		if distance < minf(reach, least):
			nearest = thing
			least = distance
	return nearest


func _tell_of_ware(anvil: Anvil, run: Run) -> void:
	var price := _gift("coins", anvil.price)
	if anvil.ware == Forge.LIFE and run.lives >= run.rules.max_lives:
		_say(anvil.picture(), _gift(anvil.ware, 0), tr("You can hold no more lives."))
	elif Forge.ICONS.has(anvil.ware):
		_say(anvil.picture(), price, _gift(anvil.ware, run.rules.forge_seconds))
	else:
		var relic := Relics.of(anvil.ware)
		_say(relic.icon, tr(relic.title), tr(relic.about))


func _gift(gift: String, amount: int) -> String:
	return tr(Words.GIFTS[gift]).replace("%d", str(amount))


func _say(icon: Texture2D, title: String, about: String) -> void:
	if (%Title as Label).text != title or (%About as Label).text != about:
		(%Icon as TextureRect).texture = icon
		(%Title as Label).text = title
		(%About as Label).text = about
