class_name Ticks
extends RefCounted
## Game time is counted in whole physics ticks, so that a save holds it exactly.

const PER_SECOND := 120
const STEP := 1.0 / PER_SECOND


static func of(seconds: float) -> int:
	return roundi(seconds * PER_SECOND)


static func to_seconds(ticks: int) -> float:
	return ticks * STEP
