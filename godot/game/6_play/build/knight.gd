class_name Knight
extends Modifier
## A way to roll, and the armour that shows it.

## Four maps of the whole sphere, as the ball's shader takes them.
@export var armour: Texture2D
