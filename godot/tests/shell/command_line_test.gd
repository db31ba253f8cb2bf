extends TestCase


func parse(text: String) -> CommandLine:
	return CommandLine.new(text.split(" ", false))


func test_no_arguments_ask_for_the_title():
	check_eq(parse("").run, null)
	check_eq(parse("").problem, "")


func test_every_option_is_read():
	var command = parse("--mode Arcade --seed=-12 --level 3 --autoplay --levels 5 --bot Regular")
	check_eq(command.problem, "")
	check_eq(command.run.mode, Run.Mode.ARCADE)
	check_eq(command.run.seed, -12)
	check_eq(command.run.first_floor, 3)
	check_eq([command.levels, command.bot], [5, "regular"])
	check(command.autoplay)


func test_a_seed_code_is_a_seed_and_turns_adaptation_off():
	var command = parse("--seed " + SeedCode.to_text(4242).to_lower())
	check_eq(command.run.seed, 4242)
	check_eq(command.run.mode, Run.Mode.CLIMB)
	check(not command.run.adaptive)
	check(parse("--mode climb").run.adaptive)


func test_bad_arguments_are_named():
	var causes = {
		"--frobnicate": "--frobnicate",
		"climb": "climb",
		"--mode": "--mode needs a value",
		"--mode --autoplay": "--mode needs a value",
		"--mode easy": "easy",
		"--seed ???": "--seed",
		"--seed 99999999999999999999": "--seed",
		"--level 0": "--level",
		"--level 1.5": "1.5",
		"--level 99999999999999999999999": "--level",
		"--autoplay --levels -1": "--levels",
		"--levels 3": "--autoplay",
		"--bot regular": "--autoplay",
		"--relics flint": "--autoplay",
		"--autoplay --relics flint,flit": "flit",
		"--autoplay --knight light": "light",
		"--autoplay --twist none": "none",
		"--autoplay --rank 9": "9",
		"--autoplay --mode arcade --no-offers": "arcade",
		"--autoplay --bot novice": "novice",
		"--autoplay=yes": "--autoplay=yes",
		"--level 2 --level 3": "twice",
		"--mode daily --seed 4": "daily",
	}
	for arguments in causes:
		var problem = parse(arguments).problem
		check(causes[arguments] in problem, "%s gave '%s'" % [arguments, problem])


func test_a_build_is_read_for_the_bot():
	var run = parse("--autoplay --knight Heavy --rank 8 --twist swarm --relics oil,Fuse,oil,").run
	check_eq([run.knight, run.rank, run.twist, run.relics], ["heavy", 8, "swarm", ["oil", "fuse"]])
	check(run.has_offers and not parse("--autoplay --no-offers").run.has_offers)


func test_the_bot_plays_yesterdays_daily_so_that_nobody_can_watch_todays():
	var yesterday = SeedCode.daily_seed(Time.get_unix_time_from_system() - 86400)
	var command = parse("--autoplay --mode daily")
	check_eq([command.problem, command.run.mode, command.run.seed], ["", Run.Mode.DAILY, yesterday])
	check_eq(command.run.twist, Daily.twist(yesterday))
	check_eq(parse("--mode daily").run.seed, SeedCode.daily_seed())
	check(parse("--autoplay --mode daily --seed %d" % SeedCode.daily_seed()).problem)
