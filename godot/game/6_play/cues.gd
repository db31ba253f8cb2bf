class_name Cues
extends RefCounted
## Every event of play, and what the player hears, sees and feels at it.
##
## [code]sound[/code] is an event of Sound. A thing's own sound takes its place, and
## [code]distant[/code] fades either with distance. [code]burst[/code] and [code]loot[/code] are
## kinds of [Effects], and [code]flash[/code] is its colour. [code]shake[/code], from 0 to 1, moves
## the camera and the pad or phone. A thing may also tell an event that is not here, for its sound.

const OF: Dictionary[StringName, Dictionary] = {
	&"coin": {sound = &"coin", burst = &"coin"},
	&"chest_open": {sound = &"chest_open", burst = &"chest", shake = 0.15},
	&"time_bonus": {sound = &"time_bonus", loot = &"time"},
	&"shield_gain": {sound = &"shield_gain", loot = &"shield"},
	&"shield_break": {sound = &"shield_break", burst = &"shield", shake = 0.5},
	&"extra_life": {sound = &"extra_life", loot = &"life"},
	&"key": {sound = &"key", burst = &"key"},
	&"door_open": {sound = &"door_open", burst = &"door", shake = 0.3},
	&"unbar": {burst = &"door", shake = 0.4},
	&"drop": {shake = 0.15},
	&"switch": {burst = &"key", shake = 0.35},
	&"secret": {burst = &"smash", shake = 0.45},
	&"treasure": {burst = &"catch", flash = Palette.GOLD, shake = 0.9},
	&"exit_unlock": {sound = &"exit_unlock", burst = &"exit"},
	&"locked": {sound = &"locked", shake = 0.15},
	&"wave_warning": {sound = &"fire_warning"},
	&"wave_eruption": {sound = &"fire_ignite"},
	&"eruption": {sound = &"eruption", distant = true},
	&"dodge": {sound = &"fire_dodge", burst = &"coin"},
	&"catch": {sound = &"catch_fire", burst = &"catch", flash = Palette.WHITE, shake = 0.7},
	&"light": {sound = &"catch_fire", burst = &"light", shake = 0.45},
	&"feed": {sound = &"flame_feed", burst = &"feed"},
	&"flame_out": {sound = &"flame_out", burst = &"smoke"},
	&"douse": {sound = &"flame_out", burst = &"smoke"},
	&"dash": {sound = &"dash", burst = &"smoke", shake = 0.2},
	&"beat_dash": {sound = &"dash_on_beat", burst = &"dash", shake = 0.3},
	&"boost": {burst = &"boost", shake = 0.15},
	&"bounce": {burst = &"boost", shake = 0.25, distant = true},
	&"jump": {burst = &"boost", shake = 0.15},
	&"stunt": {burst = &"coin"},
	&"scatter": {burst = &"smoke"},
	&"collapse": {shake = 0.15, distant = true},
	&"strike": {burst = &"hit", shake = 0.6},
	&"spill": {sound = &"enemy_burn", burst = &"burn", distant = true},
	&"smash": {burst = &"smash", shake = 0.55},
	&"turn": {distant = true},
	&"stir": {distant = true},
	&"wake": {distant = true},
	&"summon": {burst = &"summon"},
	&"ram": {sound = &"ram_hit", burst = &"hit", shake = 0.35},
	&"cannon": {burst = &"hit", shake = 0.2},
	&"rebound": {sound = &"rebound", burst = &"hit", shake = 0.3},
	&"chain": {},
	&"kill": {},
	&"roast": {},
	&"sink": {sound = &"fall", distant = true},
	&"death_fall": {sound = &"fall", shake = 0.3},
	&"burst": {burst = &"burst"},
	&"burn": {sound = &"enemy_burn", burst = &"burn", distant = true},
	&"wade": {burst = &"spray"},
	&"smoulder": {distant = true},
	&"melt": {burst = &"spray", distant = true},
	&"swell": {distant = true},
	&"pop": {burst = &"pop", distant = true, shake = 0.3},
	&"rush": {burst = &"spray", distant = true},
	&"skid": {burst = &"spray"},
	&"bog": {burst = &"spray"},
	&"crash": {burst = &"burst", distant = true, shake = 0.45},
	&"slam": {burst = &"pop", shake = 0.7},
	&"wobble": {burst = &"spray", shake = 0.2},
	&"clash": {burst = &"hit", shake = 0.5},
	&"boss_phase": {burst = &"pop", shake = 0.8},
	&"lava_rise": {flash = Palette.EMBER, shake = 1.0},
	&"boss_warning": {},
	&"boss_attack": {shake = 0.5},
	&"boss_hit": {burst = &"smash", shake = 0.8},
	&"boss_fall": {burst = &"boss", flash = Palette.WHITE, shake = 1.0},
	&"hurt": {sound = &"hurt", burst = &"hurt", flash = Palette.RED, shake = 0.8},
	&"death_fire": {sound = &"death_fire", burst = &"burn", flash = Palette.ORANGE, shake = 0.8},
	&"death_enemy": {sound = &"death_enemy", flash = Palette.RED, shake = 0.8},
	&"death_time": {sound = &"time_out", flash = Palette.WHITE, shake = 0.6},
	&"respawn": {sound = &"respawn", burst = &"respawn"},
	&"relic": {},
	&"blast": {burst = &"light", shake = 0.3},
	&"shiver": {sound = &"clock_tick"},
	&"purchase": {burst = &"key", shake = 0.2},
	&"floor_clear": {sound = &"floor_clear", burst = &"exit", shake = 0.2},
}


## Names an event in this tuning that play doesn't have, or gives "".
static func problem(rules: RunRules, hit_stops: Dictionary) -> String:
	var known := OF.keys() + [&"second"]
	for event: StringName in rules.points.keys() + rules.feeds.keys() + hit_stops.keys():
		if event not in known:
			return FloorKind.unknown_name(event, "an event of play", known)
	return ""
