class_name RunOptions
extends RefCounted
## What a new run starts from.

const LAST_FLOOR := 1_000_000

var mode := Run.Mode.CLIMB
@warning_ignore("shadowed_global_identifier") var seed := 0
var first_floor := 1
## False for a typed seed, which must give everyone the same floors. Only Climb ever adapts.
var adaptive := true
