class_name CommandLine
extends RefCounted
## The arguments after `--`, read and checked. It starts nothing.

const USAGE := """Usage: cinderball -- [OPTIONS]
  --mode arcade|climb|daily  Start this mode at once (default: climb)
  --seed SEED                A seed code or a plain number (default: random)
  --level N                  Start on level N; such a run is not ranked
  --autoplay                 Let the bot play, printing a line of JSON per level.
                             Its Daily is yesterday's
  --bot NAME                 With --autoplay: expert (default), regular or newcomer
  --levels N                 With --autoplay: stop after N cleared levels
  --knight NAME              With --autoplay: plain (default), heavy, bouncy or ember
  --rank N                   With --autoplay: from 0 (default) to 8
  --twist NAME               With --autoplay: one of the Daily's twists
  --relics A,B               With --autoplay: hold these relics from the start
  --no-offers                With --autoplay: offer and sell no relics
  --help                     Show this text"""
const SWITCHES: Array[String] = ["--autoplay", "--help", "--no-offers"]
const VALUED: Array[String] = [
	"--mode", "--seed", "--level", "--levels", "--bot", "--knight", "--rank", "--twist", "--relics"
]
const FOR_A_BUILD: Array[String] = ["--knight", "--rank", "--twist", "--relics", "--no-offers"]
const SECONDS_A_DAY := 24 * 60 * 60

## Why the arguments are refused; empty if they are good.
var problem := ""
var help := false
var autoplay := false
## How many levels the bot must clear; 0 for no end.
var levels := 0
var bot := BotSkill.NAMES[0]
## The run to start at once; null for the title screen.
var run: RunOptions

var _given: Dictionary[String, String] = {}


func _init(arguments: PackedStringArray) -> void:
	_collect(Array(arguments))
	help = _given.has("--help")
	autoplay = _given.has("--autoplay")
	if not _given.is_empty() and not help:
		_read_run()
	bot = _given.get("--bot", bot).strip_edges().to_lower()
	if bot not in BotSkill.NAMES:
		_refuse('--bot must be expert, regular or newcomer, not "%s"' % _given["--bot"])
	for flag: String in ["--levels", "--bot"] + FOR_A_BUILD:
		if _given.has(flag) and not autoplay:
			_refuse("%s needs --autoplay" % flag)


func _collect(words: Array) -> void:
	while not words.is_empty():
		var word: String = words.pop_front()
		var flag := word.get_slice("=", 0)
		if _given.has(flag):
			_refuse("%s is given twice" % flag)
		elif word in SWITCHES:
			_given[word] = ""
		elif flag not in VALUED:
			_refuse('unknown argument "%s"; try --help' % word)
		elif word != flag:
			_given[flag] = word.substr(flag.length() + 1)
		elif words.is_empty() or words[0].begins_with("--"):
			_refuse("%s needs a value" % flag)
		else:
			_given[flag] = words.pop_front()


func _read_run() -> void:
	var mode_name: String = _given.get("--mode", "climb")
	var mode := Run.MODE_NAMES.find(mode_name.strip_edges().to_lower())
	if mode < 0:
		_refuse('--mode must be arcade, climb or daily, not "%s"' % mode_name)
		return
	run = NewRun.fresh(mode)
	if mode == Run.Mode.DAILY and autoplay:
		# Watching the bot on today's floors would be practice before the try that counts.
		var yesterday := Time.get_unix_time_from_system() - SECONDS_A_DAY
		run = NewRun.seeded(mode, SeedCode.daily_seed(yesterday))
	if _given.has("--seed"):
		var code := SeedCode.parse(_given["--seed"])
		if code.problem != SeedCode.Problem.NONE:
			_refuse("--seed: %s" % code.describe())
		run = NewRun.seeded(mode, code.value, code.rank)
		if code.rank > 0 and mode == Run.Mode.ARCADE:
			_refuse("--seed: arcade has no ranks")
	run.first_floor = _read_count("--level", 1)
	levels = _read_count("--levels", 0)
	if mode == Run.Mode.DAILY and (_given.has("--seed") or _given.has("--level")):
		_refuse("--mode daily takes neither --seed nor --level: the date decides")
	_read_build()


func _read_build() -> void:
	for flag in FOR_A_BUILD:
		if _given.has(flag) and run.mode == Run.Mode.ARCADE:
			_refuse("--mode arcade takes no %s" % flag)
	if _given.has("--knight"):
		run.knight = _read_name("--knight", _given["--knight"], Knights.names())
	if _given.has("--twist"):
		run.twist = _read_name("--twist", _given["--twist"], Twists.names())
	if _given.has("--rank"):
		var ranks := range(SeedCode.TOP_RANK + 1).map(str)
		run.rank = _read_name("--rank", _given["--rank"], ranks).to_int()
	for given: String in _given.get("--relics", "").split(",", false):
		var relic := _read_name("--relics", given, Relics.names())
		if relic not in run.relics:
			run.relics.append(relic)
	run.has_offers = not _given.has("--no-offers")


func _read_name(flag: String, given: String, known: Array) -> String:
	var name := given.strip_edges().to_lower()
	if name in known:
		return name
	_refuse('%s must be one of %s, not "%s"' % [flag, ", ".join(known), given])
	return known[0]


func _read_count(flag: String, default: int) -> int:
	if not _given.has(flag):
		return default
	var text := _given[flag].strip_edges()
	# Compared as a float, because a long run of digits overflows an int.
	if text.is_valid_int() and text.to_float() >= 1 and text.to_float() <= RunOptions.LAST_FLOOR:
		return text.to_int()
	_refuse(
		'%s must be a whole number from 1 to %d, not "%s"' % [flag, RunOptions.LAST_FLOOR, text]
	)
	return default


func _refuse(reason: String) -> void:
	if problem.is_empty():
		problem = reason.replace("\n", " ")
