class_name RunOptions
extends RefCounted
## What a new run starts from.

const LAST_FLOOR := 1_000_000

var mode := Run.Mode.CLIMB
@warning_ignore("shadowed_global_identifier") var seed := 0
var first_floor := 1
## False for a typed seed, which must give everyone the same floors. Only Climb ever adapts.
var adaptive := true
## Arcade ignores this and all that follows.
var knight := "plain"
## 0 is the plain mountain, and each rank above it adds a rule.
var rank := 0
var twist := ""
## The relics that may be offered or sold. Empty stands for all.
var relic_pool: Array[String] = []
## The relics that are held from the start.
var relics: Array[String] = []
## False to offer and sell no relic at all.
var has_offers := true
