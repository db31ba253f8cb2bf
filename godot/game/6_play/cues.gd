class_name Cues
extends RefCounted
## What the player hears, sees and feels at each event of play.
##
## [code]sound[/code] is an event of Sound, and [code]distant[/code] fades it with distance.
## [code]burst[/code] and [code]loot[/code] are kinds of [Effects], and [code]flash[/code] is its
## colour. [code]shake[/code], from 0 to 1, moves the camera and the pad or phone.

const OF: Dictionary[StringName, Dictionary] = {
	&"coin": {sound = &"coin", burst = &"coin"},
	&"chest_open": {sound = &"chest_open", burst = &"chest", shake = 0.15},
	&"chest_coins": {sound = &"coin", loot = &"coin"},
	&"time_bonus": {sound = &"time_bonus", loot = &"time"},
	&"shield_gain": {sound = &"shield_gain", loot = &"shield"},
	&"shield_break": {sound = &"shield_break", burst = &"shield", shake = 0.5},
	&"extra_life": {sound = &"extra_life", loot = &"life"},
	&"key": {sound = &"key", burst = &"key"},
	&"door_open": {sound = &"door_open", burst = &"door", shake = 0.3},
	&"checkpoint": {sound = &"checkpoint"},
	&"exit_unlock": {sound = &"exit_unlock", burst = &"exit"},
	&"locked": {sound = &"locked", shake = 0.15},
	&"fire_dodge": {sound = &"fire_dodge", burst = &"coin"},
	&"slime_turn": {sound = &"slime_hop", distant = true},
	&"bat_wake": {sound = &"bat_wake", distant = true},
	&"mimic_breath": {sound = &"mimic_breath", distant = true},
	&"mimic_wake": {sound = &"mimic_wake", shake = 0.35},
	&"slime_rammed": {sound = &"ram_hit", burst = &"slime", shake = 0.4},
	&"bat_rammed": {sound = &"ram_hit", burst = &"bat", shake = 0.4},
	&"mimic_rammed": {sound = &"ram_hit", burst = &"mimic", shake = 0.55},
	&"enemy_burn": {sound = &"enemy_burn", burst = &"burn", distant = true},
	&"death_fire": {sound = &"death_fire", burst = &"burn", flash = Palette.ORANGE, shake = 0.8},
	&"death_enemy": {sound = &"death_enemy", flash = Palette.RED, shake = 0.8},
	&"death_time": {sound = &"time_out", flash = Palette.WHITE, shake = 0.6},
	&"respawn": {sound = &"respawn", burst = &"respawn"},
	&"floor_clear": {sound = &"floor_clear", burst = &"exit", shake = 0.2},
}
