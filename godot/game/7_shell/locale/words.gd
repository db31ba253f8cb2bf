class_name Words
extends Object
## The English for what the rest of the game reports as names and numbers.

const MODES: Dictionary[String, String] = {"arcade": "Arcade", "climb": "Climb", "daily": "Daily"}
const FLOOR_KINDS: Dictionary[String, String] = {
	"maze": "Maze",
	"dungeon": "Dungeon",
	"vault": "Vault",
	"cave": "Cave",
	"keep": "Keep",
	"boss": "Boss"
}
## What an exit's sign may show, besides a kind of floor.
const PLACES: Dictionary[String, String] = {"forge": "Forge", "summit": "Summit"}
const GIFTS: Dictionary[String, String] = {
	"coins": "%d coins",
	"seconds": "%d more seconds on the next floor",
	"shield": "A shield",
	"relic": "A relic",
	"life": "One more life",
}
const MEDALS: Dictionary[int, String] = {0: "Cleared", 1: "Bronze", 2: "Silver", 3: "Gold"}
const CAUSES: Dictionary[String, String] = {
	"cold": "Gone cold",
	"fire": "Burnt to a cinder",
	"time": "Out of time",
	"slime": "Swallowed by a slime",
	"bat": "Caught by a bat",
	"geode": "Rolled over by Geode",
	"pit": "Lost in a pit",
	"urchin": "Spiked by an urchin",
	"boulder": "Flattened by a boulder",
	"mimic": "Eaten by a mimic",
	"puffball": "Bitten by a puffball",
	"slime_king": "Squashed by the Slime King",
	"charger": "Trampled by a charger",
	"black_knight": "Outridden by the Black Knight",
	"lava": "Caught by the lava",
	"beetle": "Broken on a beetle’s shield",
	"bellows": "Crushed by Bellows",
	"": "Fallen on the mountain",
}
## The strata and their bosses.
const TITLES: Dictionary[String, String] = {
	"cinder": "Cinder",
	"moss": "Moss",
	"amethyst": "Amethyst",
	"geode": "Geode",
	"scarab": "Scarab",
	"sandstone": "Sandstone",
	"frost": "Frost",
	"slime_king": "Slime King",
	"black_knight": "Black Knight",
	"bellows": "Bellows",
}
const MOTTOES: Dictionary[String, String] = {
	"cinder": "Steal the fire",
	"amethyst": "Everything comes back faster",
	"sandstone": "Mind the edge",
	"moss": "What is green will burn",
	"slime_king": "Give him back his pieces",
	"frost": "Easy to start, hard to stop",
	"black_knight": "The faster ball wins",
	"geode": "Only a rebound will crack it",
	"scarab": "What it rolls, roll back",
	"bellows": "It breathes in before it breathes out",
}
const TIPS: Dictionary[String, String] = {
	"multiplier": "Points are now multiplied. Keep scoring, or it drains.",
	"lava": "When the clock runs out, lava rises behind you. Outrun it!",
}
const ACTIONS: Dictionary[StringName, String] = {
	&"steer_up": "Up",
	&"steer_down": "Down",
	&"steer_left": "Left",
	&"steer_right": "Right",
	&"interact": "Dash / open",
	&"pause": "Pause",
}
const FILE_PROBLEMS: Dictionary[SaveFile.Problem, String] = {
	SaveFile.Problem.RECOVERED:
	"%s was damaged. It was set aside, and the copy before it is in use.",
	SaveFile.Problem.LOST: "%s was damaged and has no good copy. It was set aside.",
	SaveFile.Problem.NEWER: "%s is from a newer version of the game. It is left untouched.",
	SaveFile.Problem.WRITE_FAILED: "%s could not be saved. The old file is kept.",
	SaveFile.Problem.UNREADABLE: "%s could not be opened. It is left untouched.",
	SaveFile.Problem.BAD_VALUE: "%s has a wrong value, so the default is in use.",
	SaveFile.Problem.STORAGE_FULL: "%s could not be saved: the browser's storage is full.",
	SaveFile.Problem.STORAGE_BLOCKED: "This browser blocks storage, so nothing can be saved.",
}
const SEED_PROBLEMS: Dictionary[SeedCode.Problem, String] = {
	SeedCode.Problem.EMPTY: "Type a code or a number first.",
	SeedCode.Problem.BAD_CHARACTER: "Codes never contain {character}.",
	SeedCode.Problem.MIXED: "Use letters or digits, but not both.",
	SeedCode.Problem.WRONG_LENGTH: "A code has eight letters.",
	SeedCode.Problem.MISTYPED: "One of the letters is wrong.",
	SeedCode.Problem.TOO_LARGE: "That number is too large.",
	SeedCode.Problem.NO_SUCH_RANK: "There is no such rank.",
}
const HEIGHTS: Dictionary[String, String] = {
	"arcade": "Level %d", "climb": "Floor %d", "daily": "Floor %d"
}


## "Floor 3", or "Level 3" in Arcade, in the player's language.
static func height(mode: String, number: int) -> String:
	return TranslationServer.translate(HEIGHTS[mode]) % number


## "Climb · Floor 3" in the player's language.
static func progress(mode: String, number: int) -> String:
	return "%s · %s" % [TranslationServer.translate(MODES[mode]), height(mode, number)]


static func rank(number: int) -> String:
	return TranslationServer.translate("Rank %d") % number


## "New knight" or "New relic", for what a feat has unlocked.
static func prize_heading(prize: String) -> String:
	if prize in Knights.names():
		return TranslationServer.translate("New knight")
	return TranslationServer.translate("New relic")


## How a run ended. A cause with no words of its own has the general ones.
static func cause(of: String) -> String:
	return CAUSES.get(of, CAUSES[""])


static func file_problem(kind: SaveFile.Problem, file: String) -> String:
	return TranslationServer.translate(FILE_PROBLEMS[kind]).replace("%s", file)


## Points in groups of three digits: "12 340".
static func points(count: int) -> String:
	var text := str(count)
	for gap in range(text.length() - 3, 0, -3):
		text = text.insert(gap, "\u00a0")
	return text


## Seconds as "1:05", rounded up so that zero means that time has run out.
static func clock(seconds: float) -> String:
	var whole := ceili(maxf(seconds, 0.0))
	return "%d:%02d" % [floori(whole / 60.0), whole % 60]
