@abstract class_name Bot
extends RefCounted
## Plays in the player's place, through the same [Steering].

## The steering vector for now. Only the bot that a [Play] was given may press its action button.
@abstract func steer(play: Play) -> Vector2
