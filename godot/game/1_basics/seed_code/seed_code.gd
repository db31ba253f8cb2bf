class_name SeedCode
extends RefCounted
## Seeds as people read and type them: eight letters such as PZNM-NCDR, or a plain number.
##
## A code has no digits and a number has no letters, so neither can be taken for the other.
## Either may end in a rank, as in PZNM-NCDR-R3. An instance is the outcome of [method parse].

enum Problem { NONE, EMPTY, BAD_CHARACTER, MIXED, WRONG_LENGTH, MISTYPED, TOO_LARGE, NO_SUCH_RANK }

## No vowels, so that no code spells a word. With a prime number of letters the last one, a
## checksum, catches every wrong letter and every swap of two.
const ALPHABET := "BCDFGHJKLMNPRSTVWXZ"
const LENGTH := 8
## Seeds from 0 up to this have a code. Any other is shown as its number.
const COUNT := 19 ** (LENGTH - 1)
## Shuffling makes the codes of neighbouring seeds look unlike. The factors are inverses
## modulo COUNT.
const SHUFFLE := 552_443_117
const UNSHUFFLE := 708_998_093
const OFFSET := 271_828_182
## Spaces and dashes, as keyboards, chat apps and word processors write them.
const SPACES := " \t\r\n\u00a0\u2009\u200b\u202f\u3000\ufeff"
const DASHES := "-\u2010\u2011\u2012\u2013\u2014\u2212"
## Cyrillic letters that look the same as the Latin ones below them.
const CYRILLIC := "ВСНКМРТХ"
const LATIN := "BCHKMPTX"
const TOP_RANK := 8

var value := 0
var rank := 0
var problem := Problem.NONE
## The offender, when the problem is BAD_CHARACTER.
var character := ""


static func random_seed() -> int:
	return RandomNumberGenerator.new().randi_range(0, COUNT - 1)


## The UTC date as a number, such as 20270131: the same for everyone on that day.
static func daily_seed(unix_time := Time.get_unix_time_from_system()) -> int:
	return Time.get_date_string_from_unix_time(int(unix_time)).replace("-", "").to_int()


static func to_text(run_seed: int, of_rank := 0) -> String:
	if of_rank > 0:
		return "%s-R%d" % [to_text(run_seed), of_rank]
	if run_seed < 0 or run_seed >= COUNT:
		return str(run_seed)
	var rest := (run_seed * SHUFFLE + OFFSET) % COUNT
	var letters := ""
	for _place in LENGTH - 1:
		letters = ALPHABET[rest % ALPHABET.length()] + letters
		@warning_ignore("integer_division")
		rest = rest / ALPHABET.length()
	return (letters + _check_letter(letters)).insert(4, "-")


## Reads a code or a number, whatever its letter case, spaces and dashes.
static func parse(text: String) -> SeedCode:
	var code := SeedCode.new()
	var tidy := text.remove_chars(SPACES).to_upper()
	var ending := tidy.right(LENGTH).remove_chars(DASHES).right(2)
	var has_rank := ending.begins_with("R") and ending.right(1).is_valid_int()
	if has_rank and code._read(tidy.left(tidy.rfind("R"))) == Problem.NONE:
		code.rank = ending.right(1).to_int()
		code.problem = Problem.NO_SUCH_RANK if code.rank > TOP_RANK else Problem.NONE
	else:
		code.problem = code._read(tidy)
	return code


## The problem in English, for the command line.
func describe() -> String:
	var sentences: Dictionary[Problem, String] = {
		Problem.EMPTY: "the seed is empty",
		Problem.BAD_CHARACTER:
		"a seed code has no '%s': its letters are %s" % [character, ALPHABET],
		Problem.MIXED: "a seed is a code of letters or a number, not both",
		Problem.WRONG_LENGTH: "a seed code has %d letters" % LENGTH,
		Problem.MISTYPED: "a letter of the seed code is wrong",
		Problem.TOO_LARGE: "the seed is too large for 64 bits",
		Problem.NO_SUCH_RANK: "ranks go up to %d" % TOP_RANK,
	}
	return sentences.get(problem, "")


func _read(text: String) -> Problem:
	var bare := text.remove_chars(DASHES)
	for index in CYRILLIC.length():
		bare = bare.replace(CYRILLIC[index], LATIN[index])
	if bare.is_empty():
		return Problem.EMPTY
	var letters := bare.remove_chars("0123456789")
	if letters.is_empty():
		return _read_number(bare, text[0] in DASHES)
	character = letters.remove_chars(ALPHABET).left(1)
	if character:
		return Problem.BAD_CHARACTER
	return _read_letters(letters) if letters == bare else Problem.MIXED


func _read_number(digits: String, negative: bool) -> Problem:
	var number := digits.lstrip("0")
	if number.is_empty():
		return Problem.NONE
	if negative:
		number = "-" + number
	if not JsonShape.is_int_text(number):
		return Problem.TOO_LARGE
	value = number.to_int()
	return Problem.NONE


func _read_letters(letters: String) -> Problem:
	if letters.length() != LENGTH:
		return Problem.WRONG_LENGTH
	if _check_letter(letters.left(-1)) != letters.right(1):
		return Problem.MISTYPED
	var shuffled := 0
	for letter in letters.left(-1):
		shuffled = shuffled * ALPHABET.length() + ALPHABET.find(letter)
	value = posmod((shuffled - OFFSET) * UNSHUFFLE, COUNT)
	return Problem.NONE


static func _check_letter(letters: String) -> String:
	var sum := 0
	for index in letters.length():
		sum += (index + 1) * ALPHABET.find(letters[index])
	return ALPHABET[sum % ALPHABET.length()]
