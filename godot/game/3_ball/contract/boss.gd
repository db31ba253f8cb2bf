class_name Boss
extends Thing
## Holds the exit's key until its health is gone. It has three phases, and a node named Sprite.

const PHASES := 3
const HURT_TINT := Color(4.0, 4.0, 4.0)

@export_range(3, 60) var full_health := 12
## After a hit, nothing harms it for this long.
@export_range(0, 3, 0.05, "suffix:s") var guard_seconds := 0.5
@export_range(0, 100) var coins := 40

var damage := 0
var guarded_until := 0

@onready var sprite: AnimatedSprite2D = $Sprite


func _process(delta: float) -> void:
	sprite.modulate = sprite.modulate.lerp(Color.WHITE, minf(1.0, 9.0 * delta))


func take_marker(plot: Plot, marker: LevelMarker) -> void:
	position = Vector2(marker.at) * Ground.TILE
	plot.keep_clear(Rect2i(marker.at, Vector2i.ONE), 4)
	plot.add(self)


func is_hurrying() -> bool:
	return true


func held_key() -> int:
	return world.ground.level.exit_key


func boss_health() -> float:
	return maxf(0.0, 1.0 - float(damage) / full_health)


func fields() -> Dictionary:
	return {"damage": Fields.count(), "guarded_until": Fields.count()}


## The phase that it should be in for the damage that it has taken, from 0.
func due_phase() -> int:
	return mini(PHASES - 1, floori(float(damage * PHASES) / full_health))


func is_guarded() -> bool:
	return world.tick < guarded_until


func count_enemies() -> int:
	return world.things.filter(func(thing: Thing) -> bool: return thing is Enemy).size()


## Brings up an enemy that is harmless for a beat, and then patrols toward the second point.
func summon(enemy_kind: String, at: Vector2, toward: Vector2) -> Thing:
	var saved := {"kind": enemy_kind, "awake_at": world.tick + Beat.TICKS}
	saved.position = Fields.plain(at)
	saved.home = saved.position
	saved.target = Fields.plain(toward)
	var minion := world.spawn(saved)
	minion.tell(&"summon")
	return minion


func take_hit(harm := 1) -> void:
	damage += harm
	guarded_until = world.tick + Ticks.of(guard_seconds)
	sprite.modulate = HURT_TINT
	tell(&"boss_hit", harm)
	if damage >= full_health:
		fall()


func fall() -> void:
	for thing in world.targets_near(position, World.FAR):
		if not thing.is_gone and thing != self:
			thing.scorch(true)
	tell(&"boss_fall")
	tell(&"coin", coins)
	world.take_key(held_key(), position)
	world.remove(self)
