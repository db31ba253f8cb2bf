extends Node
## Prints the labels of the steering keys, then each change of steering. See tests/tests/input.rs.

var shown := Vector2.ZERO


func _ready():
	var labels = Bindings.ACTIONS.slice(0, 4).map(Controls.bindings.label.bind(Bindings.Slot.KEY))
	print("labels: ", " ".join(labels))


func _physics_process(_delta):
	var steered = $PlayerInput.steering.vector
	if steered != shown:
		shown = steered
		print("steering: ", Vector2i(steered.sign()))
