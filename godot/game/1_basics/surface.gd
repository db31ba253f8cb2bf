class_name Surface
extends Resource
## What a ground does to whatever rolls or walks on it. The defaults are those of bare floor.

## What a life lost to it is put down to.
@export var name := ""
## The factor on the top speed of the ball and of walkers.
@export_range(0.2, 2, 0.05) var speed := 1.0
## The factor on the ball's push, braking and grip.
@export_range(0.05, 3, 0.05) var traction := 1.0
## It douses the ball, and nothing on it burns.
@export var is_wet := false
## It sends the ball back, and swallows any enemy that has no wings.
@export var is_pit := false
## Whether a ball may be sent back to it. Turn it off for what may crumble or catch fire.
@export var is_firm := true
## Whether fire changes it.
@export var burns := false
