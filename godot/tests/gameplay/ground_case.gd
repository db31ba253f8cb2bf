class_name GroundCase
extends PlayCase
## Base of the suites that lay grounds, bowl enemies over them and fight bosses.

var heard = []


func before_each():
	super()
	heard = heard_sounds()


func lay(kind, area: Rect2i):
	var packed = []
	for tile in Ground.tiles_in(area):
		packed += [tile.x, tile.y, 0]
	return add_thing(kind, Ground.centre_of(area.position), {"packed_tiles": packed})


## Sends an enemy to the right.
func bowl(enemy, is_fiery := false):
	enemy.touch(Blow.made(enemy.position + Vector2.LEFT, Vector2.RIGHT, is_fiery))


func meet_boss(floor_number):
	play.start(options(Run.Mode.CLIMB, 1, floor_number))
	await begin()
	for thing in play.world.things.filter(func(each): return each is FirePattern):
		play.world.remove(thing)
	return play.world.boss


## Takes the boss into its last phase and fells it. The exit must open.
func check_falls(boss):
	play.run.protection = Ticks.of(20.0)
	boss.damage = boss.full_health - 1
	await until(func(): return times("boss_phase"), 12.0)
	var kind = boss.kind
	boss.take_hit()
	check(play.world.passage.can_leave())
	check_eq(unheard([kind], heard), [])


## Plays on for this long, and again from a save. Both must end in the same state.
func check_continues(seconds):
	var saved = JSON.stringify(play.snapshot(), "", true, true)
	await seconds_pass(seconds)
	var expected = play.snapshot()
	check_eq(play.restore(JSON.parse_string(saved)), "")
	await seconds_pass(seconds)
	check_eq(play.snapshot(), expected)


## Both recipes of each floor.
func check_floors_are_cleared(numbers):
	for number in numbers:
		var first = play.climb.plan(1, number).kind
		for kind in [first, first.alternative] if first.alternative else [first]:
			play.bot = RouteBot.new()
			play.start(options(Run.Mode.CLIMB, 1, number))
			var plan = play.climb.plan(1, number)
			plan.kind = kind
			plan.things = kind.things.merged(plan.stratum.things)
			play.enter(plan.generate(), plan)
			check(can_be_won(play.world), kind.resource_path)
			await until(func(): return play.phase == Play.Phase.LEAVING, 90.0)
