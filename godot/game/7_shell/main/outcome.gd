class_name Outcome
extends RefCounted
## A finished run and where it stands among the best scores.

var mode: String
var run_seed: int
var floor_reached: int
var points: int
var coins: int
var kills: int
var seconds: float
var cause: String
var assisted: bool
var knight: String
var rank: int
var twist: String
var relics: Array[String] = []
## Whether it reached the summit.
var won: bool
## An entry for each floor, and how often each event happened.
var story: Array
var stats: Dictionary
## The stratum in which it ended.
var stratum := ""
## The feats that it won, and the rank that it opened, or 0.
var feats: Array[Feat] = []
var opened_rank := 0
## False for a Daily after the first try, and for a run that skipped floors.
var ranked := true
## The place in the table from 1, or 0 if it is not there.
var place := 0
var best_floor := 0
## False if the score could not be written, in which case the run stays in its file.
var score_saved := true


## Takes the result of [signal Play.run_ended].
func _init(result: Dictionary) -> void:
	mode = result.mode
	run_seed = String(result.seed).to_int()
	floor_reached = result.floor
	points = result.score
	coins = result.coins
	kills = result.kills
	seconds = result.seconds
	cause = result.cause
	assisted = result.assisted
	knight = result.knight
	rank = result.rank
	twist = result.twist
	relics.assign(result.relics)
	won = result.won
	story = result.story
	stats = result.stats
