class_name Vents
extends FirePattern
## A group of grates that erupt in a pattern, on the beat and after a warning.

## Each pattern is rows of cells. A digit is the beat on which that cell warns.
const IN_THE_OPEN: Array[Array] = [
	["000", "333", "000"],
	["0000", "3333"],
	["0123", "0123"],
	["000", "030", "000"],
	[".3.", "303", ".3."],
]
const IN_CORRIDORS: Array[Array] = [["000"], ["00"], ["00"], ["0011"], ["00.33"]]


func place(plot: Plot) -> bool:
	var spot := plot.pick_spot()
	if not plot.is_free(Plot.around(spot)):
		return false
	var patterns := IN_THE_OPEN if plot.is_open(Plot.around(spot).grow(1)) else IN_CORRIDORS
	var rows := patterns[plot.random.randi_range(0, patterns.size() - 1)]
	_lay_out(rows, spot, plot.long_axis(spot), plot.random.randi_range(0, 1) * 3)
	for cell in cells:
		if not plot.is_free(Plot.around(cell)):
			return false
	return settle(plot, spot)


func _lay_out(rows: Array, middle: Vector2i, along: Vector2i, shift: int) -> void:
	cells.clear()
	beats.clear()
	var across := Vector2i(along.y, along.x)
	for row in rows.size():
		var signs: String = rows[row]
		for column in signs.length():
			if signs[column] != ".":
				var offset := along * (2 * column - signs.length() + 1)
				cells.append(middle + offset + across * (2 * row - rows.size() + 1))
				beats.append(int(signs[column]) + shift)
