extends GameCase
## Saves a picture of every screen at every shape. Needs a window; see docs/tuning.md.
##
## Its arguments are a folder, a language, a text scale, and optionally which screens and shapes.


func _ready():
	var arguments = Array(OS.get_cmdline_user_args())
	var stops = _wanted(ScreenTour.MENUS + ScreenTour.PLAY, arguments)
	DirAccess.make_dir_recursive_absolute(arguments[0])
	before_each()
	await launch([], true)
	Settings.language = arguments[1]
	Settings.text_scale = arguments[2].to_float()
	Settings.high_contrast = "high_contrast" in arguments
	# Drawing is slow without a graphics card, so only the pictures are drawn.
	RenderingServer.render_loop_enabled = false
	var tour = ScreenTour.new(self)
	for stop in stops:
		await tour.visit(stop)
		for shape in _wanted(ScreenTour.SHAPES.keys(), arguments):
			tour.take_shape(shape)
			Controls.device = (
				Controls.Device.TOUCH if "phone" in shape else Controls.Device.KEYBOARD
			)
			await frames(150 if stop in ["title", "result"] else 20)
			RenderingServer.force_draw()
			var file = "%s/%s-%s.png" % [arguments[0], stop, shape]
			get_viewport().get_texture().get_image().save_png(file)
	await after_each()
	get_tree().quit()


func _wanted(all: Array, arguments: Array) -> Array:
	var named = all.filter(arguments.has)
	return named if named else all
