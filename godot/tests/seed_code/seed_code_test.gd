extends TestCase


func check_reads(text, value):
	var code = SeedCode.parse(text)
	check_eq([code.problem, code.value], [SeedCode.Problem.NONE, value], text)


func test_codes_stay_the_same_in_every_release():
	var codes = [0, 7, 20270131, SeedCode.COUNT - 1].map(SeedCode.to_text)
	check_eq(codes, ["HTTV-WRLC", "PZNM-NCDR", "GLTB-FDLR", "SBRT-CHXR"])


func test_every_seed_comes_back_from_its_text():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var seeds = [0, -1, SeedCode.COUNT - 1, SeedCode.COUNT, 9223372036854775807, 1 << 63]
	for index in 500:
		seeds.append(random.randi() % SeedCode.COUNT)
		seeds.append(random.randi() << 32 | random.randi())
	for value in seeds:
		check_reads(SeedCode.to_text(value), value)


func test_a_code_carries_its_rank_and_one_without_has_none():
	check_eq(SeedCode.to_text(7, 3), "PZNM-NCDR-R3")
	for value in [0, 7, -12, SeedCode.COUNT]:
		for rank in SeedCode.TOP_RANK + 1:
			var text = SeedCode.to_text(value, rank)
			for typed in [text, text.to_lower().replace("r", " r "), text + "-\n"]:
				check_reads(typed, value)
				check_eq(SeedCode.parse(typed).rank, rank, typed)


func test_case_spaces_and_dashes_are_forgiven():
	var code = SeedCode.to_text(7)
	for text in [
		code.to_lower(),
		code.replace("-", ""),
		" %s\r\n" % code.replace("-", " "),
		code.replace("-", "\u00a0\u2013\u00a0"),
		"-".join(code.split("")),
	]:
		check_reads(text, 7)


func test_cyrillic_twins_of_the_letters_are_forgiven():
	for value in 50:
		var text = SeedCode.to_text(value)
		for pair in ["Bв", "Cс", "HН", "Kк", "MМ", "Pр", "TТ", "Xх"]:
			text = text.replace(pair[0], pair[1])
		check_reads(text, value)


func test_digits_are_always_a_plain_number():
	var numbers = {"7": 7, " 007 ": 7, "0": 0, "-0": 0, "-12": -12, "\u221212": -12}
	numbers.merge({"2345-6789": 23456789, "2027-01-31": 20270131, "1 000": 1000})
	for text in numbers:
		check_reads(text, numbers[text])


func test_any_one_wrong_letter_or_swap_is_caught():
	var letters = SeedCode.to_text(123456).replace("-", "")
	for place in SeedCode.LENGTH:
		for letter in SeedCode.ALPHABET.replace(letters[place], ""):
			var wrong = letters
			wrong[place] = letter
			check_eq(SeedCode.parse(wrong).problem, SeedCode.Problem.MISTYPED, wrong)
		for other in place:
			var swapped = letters
			swapped[place] = letters[other]
			swapped[other] = letters[place]
			check(
				swapped == letters or SeedCode.parse(swapped).problem == SeedCode.Problem.MISTYPED
			)


func test_bad_text_names_its_problem():
	var cases = {
		" - ": SeedCode.Problem.EMPTY,
		"BCDF-GHJA": SeedCode.Problem.BAD_CHARACTER,
		"1.5": SeedCode.Problem.BAD_CHARACTER,
		"BCDF-GHJ7": SeedCode.Problem.MIXED,
		"BCDF-GHJ": SeedCode.Problem.WRONG_LENGTH,
		"B".repeat(100_000): SeedCode.Problem.WRONG_LENGTH,
		"9223372036854775808": SeedCode.Problem.TOO_LARGE,
		"-9223372036854775809": SeedCode.Problem.TOO_LARGE,
		"9".repeat(100_000): SeedCode.Problem.TOO_LARGE,
		"PZNM-NCDR-R9": SeedCode.Problem.NO_SUCH_RANK,
		"PZNM-NCDR-R12": SeedCode.Problem.MIXED,
		"PZNM-NCDR3": SeedCode.Problem.MIXED,
		"R3": SeedCode.Problem.MIXED,
	}
	for text in cases:
		check_eq(SeedCode.parse(text).problem, cases[text], text.left(20))
		check(SeedCode.parse(text).describe())
	check("'A'" in SeedCode.parse("bcda").describe())


func test_the_daily_seed_turns_at_midnight_utc():
	const MIDNIGHT = 1801353600
	check_eq(SeedCode.daily_seed(MIDNIGHT - 0.001), 20270130)
	check_eq(SeedCode.daily_seed(MIDNIGHT), 20270131)
	check_eq(SeedCode.daily_seed(MIDNIGHT + 86399), 20270131)


func test_random_seeds_differ_and_have_a_code():
	var codes = {}
	for index in 20:
		var code = SeedCode.to_text(SeedCode.random_seed())
		check(code.length() == 9 and code[4] == "-", code)
		codes[code] = true
	check(codes.size() > 1)
