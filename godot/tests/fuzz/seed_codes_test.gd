extends "fuzz_case.gd"

const CASES = 20_000


func test_any_text_gives_a_seed_or_a_reason():
	var read = 0
	for case in CASES:
		var seeds = [mutator.random.randi() % SeedCode.COUNT, -case, (1 << 63) - 1, 1 << 63]
		var text = mutator.typed(SeedCode.to_text(mutator.pick(seeds)))
		var code = SeedCode.parse(text)
		if code.problem == SeedCode.Problem.NONE:
			read += 1
			check_eq(SeedCode.parse(SeedCode.to_text(code.value)).value, code.value, text)
		else:
			check(code.describe(), text)
		if not survived(text.json_escape()):
			return
	check(read > 1000 and read < CASES - 1000, "both outcomes are reached")
