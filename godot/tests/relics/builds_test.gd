extends PlayCase
## Random builds of six relics. Set BUILDS in the environment to play more of them, each for longer.

const SECONDS = 12.0
const LONG_SECONDS = 90.0


## Rolls round and round, and dashes on every beat.
class Circler:
	extends Bot

	func steer(play):
		if play.world.tick % Beat.TICKS == 0:
			play.steering.press_interact()
		return Vector2.from_angle(play.world.tick / 45.0)


func random_build(number) -> Dictionary:
	seed(number)
	var relics = Relics.names()
	relics.shuffle()
	return {
		"relics": relics.slice(0, 6),
		"knight": Knights.names().pick_random(),
		"rank": randi_range(0, SeedCode.TOP_RANK),
		"twist": ([""] + Twists.names()).pick_random(),
	}


## The most that the build's own limits let it add to one floor's clock.
func most_seconds_given() -> float:
	var metronome = Relics.of("metronome")
	return metronome.most_per_floor * metronome.seconds + Relics.of("hourglass").most_per_floor


func test_a_random_build_raises_no_error_saves_exactly_and_leaves_the_floor_winnable():
	var builds = OS.get_environment("BUILDS").to_int()
	frame_limit *= maxi(1, builds)
	for number in builds if builds else 8:
		var build = random_build(number)
		var what = "build %d, %s" % [number, build]
		play.bot = RouteBot.new("regular")
		climb(1 + number * 7 % 20, build, number)
		var ends_at = Ticks.of(LONG_SECONDS if builds else SECONDS)
		while play.run.total_ticks < ends_at:
			play.run.lives = 3
			await seconds_pass(4.0)
			await frames()
			var text = JSON.stringify(play.snapshot())
			check_eq(play.restore(JSON.parse_string(text)), "", what)
			check_eq(JSON.stringify(play.snapshot()), text, what)
			check_eq(WayOut.problem(play.world), "", what)
		check(times("relic") > 0 or not builds, what)


## The lava comes in the end and takes a life, and no relic gives one. So a floor's time has a
## bound, and with it the score.
func test_with_every_relic_a_ball_that_idles_or_circles_among_endless_monsters_runs_out_of_time():
	for mover in [hand, Circler.new()]:
		play.bot = hand
		climb(1, {"relics": Relics.names(), "knight": "ember"})
		var plan = play.plan()
		plan.things = {&"lava": 1.0} as Dictionary[StringName, float]
		var shut = {"keys": [{"id": 0, "at": [2, 1]}], "exit_key": 0}
		play.enter(drawn(box(12, 9), shut), plan)
		play.world.remove(all_of("key")[0])
		play.run.clock.begin(Ticks.of(20.0))
		add_thing("vents", Vector2(96, 96), {"cells": [[6, 6], [8, 6]], "beats": [0, 3]})
		await begin()
		play.bot = mover
		play.run.lives = 9
		var limit = Ticks.of(20.0 + most_seconds_given())
		while play.run.clock.left > 0 and play.run.floor_ticks <= limit:
			for monster in 4 - mini(4, all_of("slime").size()):
				add_enemy("slime", Vector2(60 + 35 * monster, 70))
			await seconds_pass(0.25)
		check_eq(play.run.clock.left, 0)
		check(play.run.lives <= 9)
		await until(func(): return "lava" in deaths, 10.0)
		deaths.clear()
	check(times("relic_metronome") > 0 and times("relic_hourglass") > 0)
