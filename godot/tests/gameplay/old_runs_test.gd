extends PlayCase
## Runs saved by the first release go on from the same moment, and can be finished.

const FOLDER = "res://tests/gameplay/format_1_runs/"


func test_a_vault_keeps_its_keys_and_open_doors():
	var old = _continue("vault_with_open_doors")
	check_eq(play.held_keys().size(), old.floor.doors.held.size())
	for door in all_of("door"):
		check_eq(
			door.is_shut, float(play.level.doors[door.index].key) not in old.floor.doors.opened
		)
	await _finish_the_floor()


func test_a_dungeon_keeps_its_chests_and_its_mimics_awake_or_not():
	var old = _continue("dungeon_with_mimics")
	var posing = all_of("mimic").filter(func(mimic): return mimic.is_posing)
	check(posing and posing.size() < all_of("mimic").size())
	check_eq(all_of("chest").size() + posing.size(), old.floor.pickups.chests.size())
	await _finish_the_floor()


func test_an_arcade_run_saved_at_a_death_comes_back_at_the_start_under_the_same_fire():
	var old = _continue("arcade_dying")
	var cells = play.world.fire.burns.map(func(burn): return burn.cell)
	check(cells and cells == old.floor.fire.wave.map(Fields.to_tile))
	check_eq(all_of("lava"), [])
	await until(func(): return play.phase == Play.Phase.ROLLING)
	check_eq(play.ball.position, Fields.to_point(old.floor.doors.checkpoint))
	await _finish_the_floor()


func test_an_arcade_run_is_offered_no_relic():
	_continue("arcade_dying")
	check_eq(Relics.draw(play.run, "offer", 3), [])


func test_a_climb_saved_past_the_exit_of_floor_20_has_won():
	var game = OldSnapshots.from_format_1(_continue("dungeon_with_mimics"))
	game.run.floor_number = 20
	game.phase = "between"
	check_eq(play.restore(game), "")
	check(play.is_at_summit())
	play.rest()
	check(play.run.won)


func _continue(file):
	var old = JSON.parse_string(FileAccess.get_file_as_string(FOLDER + file + ".json")).game
	check_eq(play.restore(OldSnapshots.from_format_1(old)), "")
	check_eq(play.ball.position, Fields.to_point(old.ball.position))
	check_eq([play.run.lives, play.run.clock.left], [int(old.run.lives), int(old.run.clock.left)])
	check_eq(all_of("coin").size(), old.floor.pickups.coins.size())
	for enemy in old.floor.enemies.living:
		var at = Fields.to_point(enemy.position)
		check(all_of(enemy.kind).any(func(thing): return thing.position == at), enemy.kind)
	return old


func _finish_the_floor():
	var number = play.run.floor_number
	play.bot = RouteBot.new()
	await until(func(): return play.run.floor_number == number + 1, 120.0)
