class_name Browser
## The web page around the game.

## The object `cinderball` in `web/page.html`, or null outside a browser. Tests put their own here.
static var page: Object = (
	JavaScriptBridge.get_interface("cinderball") if OS.has_feature("web") else null
)

## The engine forgets a callback that only the page holds.
static var _callbacks: Dictionary[StringName, JavaScriptObject] = {}


## [param callable] in a form that the page can call, in place of the last one for [param purpose].
static func callback(purpose: StringName, callable: Callable) -> Variant:
	if page is not JavaScriptObject:
		return callable
	_callbacks[purpose] = JavaScriptBridge.create_callback(_call.bind(callable))
	return _callbacks[purpose]


static func _call(arguments: Array, callable: Callable) -> void:
	if callable.is_valid():
		callable.callv(arguments)
