extends GroundCase
## Each feat is won with the real things, by a test of its name.

const LEFT = Vector2(60, 64)
const MIDDLE = Vector2(136, 64)

var storage := Storage.new()
var watch := FeatWatch.new()
var runs = 0


func before_each():
	super()
	add_child(storage)
	watch.storage = storage
	watch.play = play
	add_child(watch)


func count(named) -> int:
	return storage.progress.count_of(feat(named))


func feat(named) -> Feat:
	return load(Feat.FOLDER + named + ".tres")


func watch_new_run():
	runs += 1
	watch.watch(str(runs), true)


func open_floor(extra := {}):
	watch_new_run()
	await enter(box(40, 6), extra)


## Does the deed until the feat is won, which must take this many times.
## Where runs add up, all but the last two are taken as done.
func earn(named, deed: Callable, attempts := 1):
	if feat(named).span == Feat.Span.EVER and attempts > 2:
		storage.progress.count(feat(named), "earlier", attempts - 2, "earlier")
		attempts = 2
	for attempt in attempts:
		check(count(named) < feat(named).goal, "won too soon")
		await deed.call()
	check_eq(count(named), feat(named).goal)


## A new run in which the ball rams the enemy, and so sends it on to the right.
func ram(kind, arrange := func(): pass):
	await open_floor()
	add_enemy(kind, Vector2(100, 64))
	arrange.call()
	charge(LEFT)
	await until(func(): return times("ram") > 0, 1.0)
	hand.vector = Vector2.LEFT
	await seconds_pass(0.4)


func leave():
	play.ball.place(play.exit_position())
	await until(func(): return play.phase != Play.Phase.ROLLING, 2.0)


func fell_boss(number, mode := Run.Mode.CLIMB, rank := 0, knight := "plain"):
	watch_new_run()
	var chosen = options(mode, 1, number)
	chosen.rank = rank
	chosen.knight = knight
	play.start(chosen)
	await begin()
	play.world.boss.take_hit(1000)


func reach_summit(rank := 0, knight := "plain"):
	await fell_boss(20, Run.Mode.CLIMB, rank, knight)
	await leave()
	await until(func(): return play.phase != Play.Phase.LEAVING)


## Draws a charger's rush along the floor, and steps aside.
func bait_charger():
	play.ball.place(Vector2(240, 64))
	add_enemy("charger", Vector2(100, 64))
	await until(func(): return times("rush") > 0, 3.0)
	play.ball.place(Vector2(40, 24))
	await seconds_pass(0.6)


func test_there_are_thirty_and_each_has_a_test_and_a_prize_of_its_own():
	var feats = Feat.all()
	check_eq(feats.size(), 30)
	var prizes = feats.map(func(one): return one.unlocks).filter(func(prize): return prize)
	for one in feats:
		check(has_method("test_" + one.name) and one.icon, one.name)
	for prize in prizes:
		check(prize in Relics.names() + Knights.names() and prizes.count(prize) == 1, prize)
	check_eq(Knights.names().filter(storage.progress.is_unlocked), ["plain"])
	check(Relics.names().filter(storage.progress.is_unlocked).size() >= 12)


func test_cannon():
	await earn("cannon", ram.bind("slime", add_enemy.bind("slime", MIDDLE)), 10)


func test_five_with_one():
	await ram("slime", add_enemy.bind("slime", MIDDLE))
	check_eq(count("five_with_one"), 2)
	var rack = func():
		for pin in [[1, -0.5], [1, 0.5], [2, -1], [2, 0], [2, 1]]:
			add_enemy("slime", Vector2(100, 64) + Vector2(pin[0], pin[1]) * Slime.GAP)
	await earn("five_with_one", ram.bind("slime", rack))


func test_on_the_beat():
	var dash = func():
		await seconds_pass(0.3)
		await until(func(): return play.world.tick % Beat.TICKS == 0)
		play.world.flame.dash(Vector2.RIGHT)
	await open_floor()
	set_alight()
	await dash.call()
	play.ball.flame = 0
	await seconds_pass(0.3)
	set_alight()
	await earn("on_the_beat", dash, 3)


func test_wrecker():
	await earn("wrecker", ram.bind("slime", add_thing.bind("cracked_wall", MIDDLE)), 8)


func test_upset():
	await earn("upset", ram.bind("slime", add_thing.bind("brazier", MIDDLE)), 3)


func test_fire_thief():
	var steal = func():
		await open_floor()
		kindle(Vector2i(6, 4), 0.1)
		charge(LEFT)
		await seconds_pass(0.3)
	await earn("fire_thief", steal, 15)


func test_flanker():
	var flank = func(is_lit):
		await open_floor()
		add_enemy("beetle", Vector2(100, 64), Vector2(300, 64))
		charge(LEFT)
		if is_lit:
			set_alight()
		await until(func(): return times("ram") > 0, 1.0)
	await flank.call(true)
	await earn("flanker", flank.bind(false), 5)


func test_roast():
	await earn("roast", ram.bind("slime", kindle.bind(Vector2i(10, 4), 0.05)), 10)


func test_eternal_flame():
	await open_floor()
	var ram_brazier = func():
		add_thing("brazier", Vector2(100, 64))
		charge(LEFT)
		await seconds_pass(0.3)
		hand.vector = Vector2.ZERO
		await seconds_pass(3.0)
	play.run.clock.stopped = true
	await earn("eternal_flame", ram_brazier, 5)


func test_hot_heels():
	var flee = func(ticks_left):
		await open_floor()
		play.run.clock.left = ticks_left
		await physics_ticks(4)
		await leave()
	await flee.call(1000)
	await earn("hot_heels", flee.bind(1), 5)


func test_gilded():
	watch_new_run()
	await enter(box(40, 6))
	var hurry = func():
		play.enter(drawn(box(40, 6)), play.course().plan(1, 1))
		await begin()
		for pin in 3:
			add_enemy("slime", Vector2(100 + 19 * pin, 64))
		charge(LEFT)
		await seconds_pass(0.4)
		await leave()
	await earn("gilded", hurry, 5)


func test_bellows():
	await earn("bellows", fell_boss.bind(4))


func test_unscathed():
	watch_new_run()
	await meet_boss(4)
	kindle(Ground.tile_at(play.ball.position + Vector2(8, 8)), 0.1)
	await until(func(): return deaths)
	play.world.boss.take_hit(1000)
	await earn("unscathed", fell_boss.bind(4))


func test_early_bird():
	await fell_boss(4)
	await earn("early_bird", fell_boss.bind(4, Run.Mode.DAILY))


func test_scorched_earth():
	var burn = func():
		await open_floor()
		lay("grass", Rect2i(5, 1, 10, 6))
		set_alight()
		charge(LEFT)
		await seconds_pass(1.2)
		hand.vector = Vector2.ZERO
		await seconds_pass(3.0)
	await earn("scorched_earth", burn)


func test_special_delivery():
	var deliver = func():
		await ram("puffball")
		await until(func(): return times("swell") > 0, 2.0)
		for side in [Vector2(-28, 28), Vector2(28, -28)]:
			add_enemy("slime", all_of("puffball")[0].position + side)
		await until(func(): return times("pop") > 0, 2.0)
	await earn("special_delivery", deliver)


func test_heist():
	var rob = func():
		watch_new_run()
		await meet_boss(7)
		play.ball.place(all_of("treasure")[0].position)
		await physics_ticks(4)
	await earn("heist", rob, 3)


func test_keen_eye():
	var search = func():
		watch_new_run()
		await meet_boss(11)
		var secret = all_of("secret")[0]
		charge(secret.position - secret.ahead * 32.0, secret.ahead)
		await seconds_pass(0.3)
	await earn("keen_eye", search, 3)


func test_regicide():
	await earn("regicide", fell_boss.bind(8))


func test_pinball():
	var rally = func():
		await open_floor()
		add_thing("bumper", Vector2(32, 64))
		add_thing("bumper", MIDDLE)
		charge(Vector2(80, 64))
		hand.vector = Vector2.ZERO
		await seconds_pass(2.0)
	await earn("pinball", rally)


func test_night_train():
	var lead = func():
		await open_floor()
		for perch in 4:
			add_enemy("bat", Vector2(80 + 32 * perch, 48))
		charge(LEFT)
		await until(func(): return play.ball.position.x > 500.0, 4.0)
		kindle(Vector2i(30, 4), 0.05)
		await seconds_pass(1.2)
	await earn("night_train", lead)


func test_avalanche():
	var row = func():
		for pin in 9:
			add_enemy("slime", Vector2(120 + 19 * pin, 64))
	await earn("avalanche", ram.bind("slime", row))


func test_cracked():
	await earn("cracked", fell_boss.bind(12))


func test_pocketed():
	await earn("pocketed", ram.bind("slime", lay.bind("pit", Rect2i(11, 1, 4, 6))), 10)


func test_stampede():
	var stampede = func():
		await open_floor()
		add_enemy("slime", Vector2(160, 64))
		await bait_charger()
	await earn("stampede", stampede, 3)


func test_thin_ice():
	var thaw = func():
		await open_floor()
		lay("ice", Rect2i(9, 1, 4, 6))
		set_alight()
		charge(Vector2(130, 64))
		await seconds_pass(0.4)
		hand.vector = Vector2.ZERO
		await bait_charger()
	await earn("thin_ice", thaw)


func test_daylight():
	await earn("daylight", reach_summit)
	check_eq(storage.progress.open_rank(), 1)


func test_round_table():
	var knights = ["plain"] + Array(Knights.names())
	await earn("round_table", func(): await reach_summit(0, knights.pop_front()), 5)


func test_veteran():
	await reach_summit(3)
	await earn("veteran", reach_summit.bind(4))


func test_mountain_king():
	await reach_summit(4)
	await earn("mountain_king", reach_summit.bind(8))
