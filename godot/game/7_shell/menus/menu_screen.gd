class_name MenuScreen
extends Control
## One screen of the menus. It asks through signals; [ScreenStack] and [Main] act.

## The screen is done, and the one beneath it comes back.
signal closed
## The screen wants another shown over it.
signal opened(screen: MenuScreen)
@warning_ignore("unused_signal")
signal run_requested(options: RunOptions)
## Something that only [Main] can do.
signal requested(request: Request)

enum Request { CONTINUE, RESUME, MAIN_MENU, EXIT, REST }

## What has the focus when the screen opens.
@export var first_focus: Control
## Whether what is behind the screen is darkened.
@export var shaded := true
## Whether presses are ignored just after it opens, when they were meant for what was there before.
@export var guarded := false


## Called whenever the screen comes to the top, since settings or files may have changed.
func refresh() -> void:
	pass


## What Esc, the pad's B and Android's Back do here.
func go_back() -> void:
	Sound.play(&"menu_back")
	closed.emit()


## Whether the screen wants Esc and the pad's B for something other than going back.
func takes_all_input() -> bool:
	return false


func open(scene: PackedScene) -> void:
	opened.emit(scene.instantiate() as MenuScreen)


func ask_for(request: Request) -> void:
	requested.emit(request)
