class_name FloorReport
extends Object
## What [signal Play.floor_finished] says of a floor, and [code]--autoplay[/code] prints.


## Enters the floor in the run's story too. [param things] are the kinds that it began with.
static func close(play: Play, cleared: bool, things: Array[String]) -> Dictionary:
	var run := play.run
	var counts := run.stats.on_floor
	var medal := 0
	if run.rules.steals_fire:
		medal = run.story.close_floor(run, play.kind, play.stratum_name(), cleared)
	if medal > 0:
		run.stats.add("medal_%d" % medal)
	return {
		"level": run.floor_number,
		"kind": play.kind,
		"width": play.level.size.x,
		"height": play.level.size.y,
		"cleared": cleared,
		"seconds": snappedf(Ticks.to_seconds(run.floor_ticks), 0.01),
		"clock": snappedf(run.seconds_allowed(), 0.01),
		"lives": run.lives,
		"stratum": play.stratum_name(),
		"things": things,
		"relics": [] + run.relics,
		"medal": medal,
		"lit": counts.get("catch", 0) + counts.get("light", 0),
		"score": run.score.points,
	}
