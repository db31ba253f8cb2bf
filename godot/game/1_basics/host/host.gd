class_name Host
## What the system under the game can do, be it a desktop, a phone or a browser.


## Whether this is a phone or a tablet, or the browser of one.
static func is_phone() -> bool:
	return Browser.page.isPhone() if Browser.page else OS.has_feature("mobile")


## An iPhone app and a web page are left by the system's own means, and may not close themselves.
static func can_exit() -> bool:
	return not Browser.page and not OS.has_feature("ios")


## An app on a phone always fills its screen, and an iPhone's browser never does.
static func can_choose_full_screen() -> bool:
	return Browser.page.hasFullScreen() if Browser.page else not OS.has_feature("mobile")


## Godot reads no sensor in a browser.
static func can_tilt() -> bool:
	return not Browser.page


static func copy(text: String) -> void:
	if Browser.page:
		Browser.page.copy(text)
	elif DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		DisplayServer.clipboard_set(text)


## Calls [param take] with the clipboard's text. A browser may first ask the player.
static func paste(take: Callable) -> void:
	if Browser.page:
		Browser.page.paste(Browser.callback(&"paste", take))
	elif DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		take.call(DisplayServer.clipboard_get())
