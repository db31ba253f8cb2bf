class_name Countdown
extends RefCounted
## The clock of one floor, in ticks.

## The time that the floor allows without assists.
var fair := 1
var left := 1
## Time that deaths have put back, or that passed with the clock stopped. The exit doesn't pay
## for it, or those would be ways to score.
var refunded := 0
## The longer-clock assist, in percent.
var stretch := 100
## The no-clock assist.
var stopped := false


static func shape() -> Dictionary:
	return {
		"fair": JsonShape.whole(1, Fields.MAX_COUNT),
		"left": Fields.count(),
		"refunded": Fields.count(),
		"stretch": JsonShape.whole(100, 400),
		"stopped": TYPE_BOOL,
	}


func allowed() -> int:
	return roundi(fair * stretch / 100.0)


func begin(fair_ticks: int) -> void:
	fair = maxi(1, fair_ticks)
	left = allowed()
	refunded = 0


func tick() -> void:
	if stopped:
		refunded += 1
	elif left > 0:
		left -= 1


## Sets the clock to this share of the floor's time.
func restart(share := 1.0) -> void:
	var restarted := maxi(1, roundi(allowed() * share))
	refunded = maxi(0, refunded + restarted - left)
	left = restarted


## Keeps the same share of the time left, so that changing the setting never costs a life.
func set_stretch(percent: int) -> void:
	left = ceili(left * float(percent) / stretch)
	refunded = ceili(refunded * float(percent) / stretch)
	stretch = percent


## The spare seconds that the exit pays for: what the normal clock would show, whatever the assists.
func paid_seconds() -> int:
	var spent := allowed() - left + refunded
	return 0 if stopped else floori(Ticks.to_seconds(maxi(0, fair - spent)))


func save() -> Dictionary:
	return Fields.save(self, shape())


func restore(data: Dictionary) -> void:
	Fields.restore(self, shape(), data)
