extends Node2D
## A maze with tiles, collision, navigation and an exit, from five lines of code.


func _ready() -> void:
	var maze := EllerMazeGenerator.new()
	maze.width = 24
	var builder := LevelBuilder2D.new()
	builder.add_child(maze)
	add_child(builder)

	# Only for this example: a camera, and someone to walk the maze.
	$Tour.builder = builder
