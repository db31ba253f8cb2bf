class_name Beat
extends RefCounted
## The pulse that fire, the dash and the music share: 100 beats a minute, from a floor's first tick.

const TICKS := 72
## Fire warns for this many beats before it erupts.
const WARNING := 2


## Ticks to the nearest beat, before or after.
static func distance(tick: int) -> int:
	return mini(tick % TICKS, TICKS - tick % TICKS)


## The tick of the first beat after this one.
static func next(tick: int) -> int:
	return tick - tick % TICKS + TICKS
