@tool
extends RefCounted
## Puts points on whole cells near where they lie, and draws linked ones together into rows and
## columns, so long as no link then crosses another or runs over a point.

const MOST_PASSES := 12
## A crossing is as bad as this much squared length.
const CROSSING_COST := 30.0
## How near, in cells, a link may pass to another point.
const CLEARANCE := 0.36

var cells: Array[Vector2] = []

var _links: Array[Vector2i]
var _neighbors: Array[Array] = []
var _taken: Dictionary[Vector2, bool] = {}


## Each link has the indices of two points.
func _init(points: Array[Vector2], links: Array[Vector2i]) -> void:
	_links = links
	var spacing := _get_spacing(points)
	for point in points:
		var reach := 0
		while not _get_free_cells((point / spacing).round(), reach):
			reach += 1
		var free := _get_free_cells((point / spacing).round(), reach)
		var distances := free.map((point / spacing).distance_to)
		cells.append(free[distances.find(distances.min())])
		_taken[cells[-1]] = true
		_neighbors.append([])
	for link in links:
		_neighbors[link.x].append(link.y)
		_neighbors[link.y].append(link.x)
	var restless := range(cells.size())
	for turn in MOST_PASSES:
		var next: Dictionary[int, bool] = {}
		for index: int in restless.filter(_improve):
			for other: int in _neighbors[index] + [index]:
				next[other] = true
		restless = next.keys()


## The usual distance from a point to its nearest.
static func _get_spacing(points: Array[Vector2]) -> float:
	var gaps: Array[float] = []
	for point in points:
		var gap := INF
		for other in points:
			if other != point:
				gap = minf(gap, point.distance_to(other))
		gaps.append(gap)
	gaps.sort()
	return gaps[gaps.size() >> 1]


func _get_free_cells(middle: Vector2, reach: int) -> Array[Vector2]:
	var free: Array[Vector2] = []
	for y in range(-reach, reach + 1):
		for x in range(-reach, reach + 1):
			if middle + Vector2(x, y) not in _taken:
				free.append(middle + Vector2(x, y))
	return free


## Moves a point to a better cell beside it. Returns whether there was one.
func _improve(index: int) -> bool:
	var home := cells[index]
	var best := home
	var least := _get_length(index, home) + _count_crossings(index, home) * CROSSING_COST
	for cell in _get_free_cells(home, 1):
		var cost := _get_length(index, cell)
		if cost < least:
			cost += _count_crossings(index, cell) * CROSSING_COST
		if cost < least:
			least = cost
			best = cell
	_taken.erase(home)
	_taken[best] = true
	cells[index] = best
	return best != home


## A slanted link counts as longer than it is.
func _get_length(index: int, at: Vector2) -> float:
	var length := 0.0
	for other: int in _neighbors[index]:
		var step := cells[other] - at
		length += step.length_squared() + (1.5 if step.x and step.y else 0.0)
	return length


func _count_crossings(index: int, at: Vector2) -> int:
	var count := 0
	for link in _links:
		if link.x != index and link.y != index:
			count += int(_passes(cells[link.x], cells[link.y], at))
			for other: int in _neighbors[index]:
				if other != link.x and other != link.y:
					var meeting: Variant = Geometry2D.segment_intersects_segment(
						at, cells[other], cells[link.x], cells[link.y]
					)
					count += int(meeting != null)
	for other: int in _neighbors[index]:
		for third in cells.size() if at.distance_squared_to(cells[other]) > 2.0 else 0:
			count += int(
				third != index and third != other and _passes(at, cells[other], cells[third])
			)
	return count


static func _passes(from: Vector2, to: Vector2, point: Vector2) -> bool:
	return point.distance_to(Geometry2D.get_closest_point_to_segment(point, from, to)) < CLEARANCE
