class_name RunRules
extends Resource
## Tuning of lives, the clock, the score and adaptation.

## Climb's rules: the ball can catch fire, a hit only knocks it back, and the clock's end brings
## lava. Without them a hit or the clock's end sends it to the start, with a new clock.
@export var steals_fire := true

@export_group("Lives")
@export_range(1, 9) var lives := 4
@export_range(1, 9) var max_lives := 6
## Nothing hurts the ball for this long after it has lost a life.
@export_range(0, 10, 0.1, "suffix:s") var respawn_protection := 2.0
## The same, after a shield or a relic has taken a hit, or the ball has hit a boss.
@export_range(0, 10, 0.1, "suffix:s") var shield_protection := 1.5

@export_group("Clock")
## What every floor gets, before the time for its way and for wrong turns.
@export_range(0, 60, 1, "suffix:s") var base_seconds := 3.0
@export_range(1, 120, 1, "suffix:s") var min_seconds := 14.0
## 0 sets no limit.
@export_range(0, 600, 1, "suffix:s") var max_seconds := 90.0
## How fast a player is taken to go along the shortest solution.
@export_range(1, 20, 0.1, "suffix:tiles/s") var solution_speed := 9.0
## Time for wrong turns, for each 1,000 tiles of the level.
@export_range(0, 20, 0.1, "suffix:s") var search_seconds := 1.2
## Factors on the clock of floors 1, 2 and so on.
@export var early_generosity := PackedFloat32Array([2.0, 1.6])
## The share of a floor's spare time that the next one gets.
@export_range(0, 1, 0.05) var carried_share := 0.5
## The share of the floor's time that comes back when the lava ebbs.
@export_range(0.1, 1, 0.05) var share_after_lava := 0.7
## At least this much comes back, so that a ball can leave the dead end in which it was caught.
@export_range(0, 30, 1, "suffix:s") var least_after_lava := 10.0
## The factor of the longer-clock assist.
@export_range(1, 4, 0.1) var longer_clock := 2.0
@export_range(0, 60, 1, "suffix:s") var chest_seconds := 10.0

@export_group("Score")
@export_range(1, 16) var max_multiplier := 8
## The multiplier drops by one in this time. The feeds below are measured in it too.
@export_range(1, 20, 0.1, "suffix:s") var multiplier_step := 5.0
## Points are multiplied by this while the ball is lit.
@export_range(1, 5) var lit_bonus := 2
## Points for each event of play, and for a [code]second[/code] left at the exit.
@export var points: Dictionary[StringName, int] = {
	&"coin": 10,
	&"kill": 50,
	&"roast": 50,
	&"key": 150,
	&"dodge": 10,
	&"catch": 150,
	&"light": 50,
	&"beat_dash": 25,
	&"smash": 100,
	&"stunt": 30,
	&"secret": 200,
	&"treasure": 500,
	&"boss_hit": 100,
	&"boss_fall": 1000,
	&"second": 50,
}
## Seconds of multiplier that each event adds.
@export var feeds: Dictionary[StringName, float] = {
	&"coin": 0.3,
	&"kill": 1.0,
	&"key": 3.0,
	&"dodge": 0.5,
	&"catch": 5.0,
	&"light": 3.0,
	&"beat_dash": 1.0,
	&"smash": 2.0,
	&"stunt": 1.0,
	&"secret": 3.0,
	&"treasure": 5.0,
	&"boss_hit": 1.0,
}
@export_range(1, 50) var chest_coins := 6
## A chain of this length raises a floor's medal.
@export_range(2, 9) var medal_chain := 5

@export_group("Between floors")
## Relics are offered after every floor whose number is a multiple of this. 0 offers none.
@export_range(0, 9) var offer_every := 2
@export_range(1, 3) var offer_size := 3
## The factor on the coins that are picked up.
@export_range(1, 5) var coin_worth := 1
## What an exit may give.
@export_range(1, 100) var exit_coins := 20
@export_range(1, 60, 1, "suffix:s") var exit_seconds := 10

@export_group("Forge")
@export_range(1, 1000) var life_price := 25
## What each life adds to the price of the next, for the rest of the run.
@export_range(0, 1000) var life_price_step := 140
@export_range(1, 1000) var relic_price := 100
@export_range(1, 1000) var seconds_price := 25
@export_range(1, 60, 1, "suffix:s") var forge_seconds := 15

@export_group("Adaptation")
@export_range(1, 9) var deaths_to_ease := 2
@export_range(1, 9) var clean_floors_to_press := 3
## The share by which an easier floor's clock is longer, and a harder one's shorter.
@export_range(0, 0.5, 0.01) var time_shift := 0.15
## The share by which an easier floor has fewer hazards, and a harder one more.
@export_range(0, 0.9, 0.01) var hazard_shift := 0.2
