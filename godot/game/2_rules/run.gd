class_name Run
extends RefCounted
## The rules of one run: lives, clock, score and progress. It knows nothing of scenes or places.

enum Mode { ARCADE, CLIMB, DAILY }

const MODE_NAMES: Array[String] = ["arcade", "climb", "daily"]
const MAX_DANGER := 10

var rules: RunRules
var mode := Mode.CLIMB
@warning_ignore("shadowed_global_identifier") var seed := 0
var floor_number := 1
var danger := 1
var lives := 0
var shield := false
## Ticks for which nothing but the clock and lava can hurt the ball.
var protection := 0
## True once any assist has been used.
var assisted := false
## Ticks since the floor's first input.
var floor_ticks := 0
var total_ticks := 0
var clock := Countdown.new()
var adaptation := Adaptation.new()
var score: Tally
var stats := RunStats.new()
var story := Story.new()
## The seconds within which the floor counts as quick.
var par := 0
## True once the summit has been reached.
var won := false

var knight := "plain"
var rank := 0
var twist := ""
## The relics held, in the order in which they came.
var relics: Array[String] = []
## The relics that may be offered or sold.
var relic_pool: Array[String] = []
## The relics from which one must be chosen before the run goes on.
var offer: Array[String] = []
## Where the floor's second exit is. Zero if it has none.
var second_exit := Vector2.ZERO
## Which exit the last floor was left by.
var took_second_exit := false
## Seconds won at an exit or bought at the forge, which the next floor's clock gets.
var extra_seconds := 0
## The forge lies between two floors, and has the number of the lower.
var is_at_forge := false


static func shape() -> Dictionary:
	return _plain_shape().merged(
		{"mode": JsonShape.one_of(MODE_NAMES), "seed": JsonShape.int_text()}
	)


static func name_shape() -> Callable:
	return JsonShape.text("[a-z0-9_]*")


static func _plain_shape() -> Dictionary:
	var names := JsonShape.optional(JsonShape.list(name_shape(), 0, 1000))
	return {
		"floor_number": JsonShape.whole(1, 2 * RunOptions.LAST_FLOOR),
		"danger": JsonShape.whole(1, MAX_DANGER),
		"lives": JsonShape.whole(0, 9),
		"shield": TYPE_BOOL,
		"protection": Fields.count(),
		"assisted": TYPE_BOOL,
		"floor_ticks": Fields.count(),
		"total_ticks": Fields.count(),
		"clock": Countdown.shape(),
		"adaptation": Adaptation.shape(),
		"score": Tally.shape(),
		"stats": RunStats.shape(),
		"story": JsonShape.optional(Story.shape()),
		"par": JsonShape.optional(Fields.count()),
		"won": JsonShape.optional(TYPE_BOOL),
		"knight": JsonShape.optional(name_shape()),
		"rank": JsonShape.optional(JsonShape.whole(0, SeedCode.TOP_RANK)),
		"twist": JsonShape.optional(name_shape()),
		"relics": names,
		"relic_pool": names,
		"offer": names,
		"second_exit": JsonShape.optional(Fields.point()),
		"took_second_exit": JsonShape.optional(TYPE_BOOL),
		"extra_seconds": JsonShape.optional(JsonShape.whole(0, 10_000)),
		"is_at_forge": JsonShape.optional(TYPE_BOOL),
	}


func _init(run_rules: RunRules, options := RunOptions.new()) -> void:
	rules = run_rules
	mode = options.mode
	seed = options.seed
	floor_number = clampi(options.first_floor, 1, RunOptions.LAST_FLOOR)
	lives = rules.lives
	score = Tally.new(rules)
	adaptation.enabled = options.adaptive and mode == Mode.CLIMB
	if mode != Mode.ARCADE:
		knight = options.knight
		rank = options.rank
		twist = options.twist
		relics = options.relics.duplicate()


## A random number from 0 up that depends only on the seed, the floor and the [param subject], so
## that a Continue or a second try gets the same one.
func chance(subject: String) -> int:
	return ("%s/%d/%s" % [seed_name(), floor_number, subject]).sha256_buffer().decode_u32(0)


## The text that the floors are generated from. A Daily's has a prefix, so no typed seed gives them.
func seed_name() -> String:
	return ("daily/%d" if mode == Mode.DAILY else "%d") % seed


func has_clock() -> bool:
	return not clock.stopped and not is_at_forge


func seconds_left() -> float:
	return Ticks.to_seconds(clock.left)


func seconds_allowed() -> float:
	return Ticks.to_seconds(clock.allowed())


func begin_floor(seconds: float, floor_danger: int) -> void:
	clock.begin(Ticks.of(seconds))
	danger = floor_danger
	floor_ticks = 0
	protection = 0
	stats.begin_floor()


## The seconds that this floor hands on to the next.
func spare_seconds() -> float:
	return clock.paid_seconds() * rules.carried_share


func tick() -> void:
	floor_ticks += 1
	if is_at_forge:
		return
	total_ticks += 1
	if protection > 0:
		protection -= 1
	if score.charge > 0:
		score.charge -= 1
	clock.tick()


## Spends the shield on a hit. False if there is none.
func use_shield() -> bool:
	if not shield:
		return false
	shield = false
	protection = Ticks.of(rules.shield_protection)
	return true


## [param is_sent_back] is false for a hit that only knocks the ball away.
func lose_life(is_sent_back := true) -> void:
	lives = maxi(0, lives - 1)
	score.charge = 0
	adaptation.floor_deaths += 1
	if lives == 0:
		return
	if not rules.steals_fire:
		clock.restart()
	elif clock.left == 0 and is_sent_back:
		var least := float(Ticks.of(rules.least_after_lava)) / clock.fair
		clock.restart(maxf(rules.share_after_lava, least))


func respawn() -> void:
	protection = Ticks.of(rules.respawn_protection)


func collect_coins(count: int) -> void:
	score.total_coins += count * rules.coin_worth
	score.coins += count * rules.coin_worth


## Whether relics are offered after this floor, whichever exit is taken.
func earns_offer() -> bool:
	return rules.offer_every > 0 and floor_number % rules.offer_every == 0


## Pays for the seconds left, and returns the points.
func clear_floor() -> int:
	var times := 1 if rules.steals_fire else score.multiplier
	var paid := score.pay(&"second", clock.paid_seconds() * times)
	stats.add(&"time_points", paid)
	return paid


## Moves up a floor. Returns the way it should lean: see [method Adaptation.close_floor].
func advance() -> int:
	floor_number += 1
	is_at_forge = false
	return adaptation.close_floor(rules)


func result(cause: String) -> Dictionary:
	return {
		"mode": MODE_NAMES[mode],
		"seed": str(seed),
		"floor": floor_number,
		"score": score.points,
		"coins": score.total_coins,
		"kills": score.kills,
		"seconds": Ticks.to_seconds(total_ticks),
		"cause": cause,
		"assisted": assisted,
		"knight": knight,
		"rank": rank,
		"twist": twist,
		"relics": relics.duplicate(),
		"won": won,
		"story": story.save(),
		"stats": stats.in_run.duplicate(),
	}


func save() -> Dictionary:
	return Fields.save(self, _plain_shape()).merged({"mode": MODE_NAMES[mode], "seed": str(seed)})


func restore(data: Dictionary) -> void:
	Fields.restore(self, _plain_shape(), data)
	mode = MODE_NAMES.find(data.mode) as Mode
	seed = int(data.seed)
