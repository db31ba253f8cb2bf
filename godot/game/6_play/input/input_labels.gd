class_name InputLabels
## What is printed on the player's keys and pad buttons.

## The display servers that can tell what a key bears in the current layout.
const KNOW_LABELS: Array[String] = ["Windows", "macOS", "X11"]
const SHORT_KEYS: Dictionary[Key, String] = {KEY_ESCAPE: "Esc"}
## Each list is in the order of [enum JoyButton].
const XBOX: Array[String] = ["A", "B", "X", "Y", "View", "Guide", "Start", "LS", "RS", "LB", "RB"]
const PLAYSTATION: Array[String] = [
	"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1"
]
const NINTENDO: Array[String] = ["B", "A", "Y", "X", "-", "Home", "+", "LS", "RS", "L", "R"]
const DPAD: Array[String] = ["D-pad Up", "D-pad Down", "D-pad Left", "D-pad Right"]


static func of_key_event(event: InputEventKey) -> String:
	if event.physical_keycode == KEY_NONE:
		return _name_of(event.keycode)
	return of_physical_key(event.physical_keycode)


## The key where QWERTY has W is "Z" on a French keyboard and "Ц" on a Ukrainian one.
static func of_physical_key(key: Key) -> String:
	if key & KEY_SPECIAL:
		return _name_of(key)
	if DisplayServer.get_name() in KNOW_LABELS:
		return _name_of(DisplayServer.keyboard_get_label_from_physical(key))
	if DisplayServer.get_name() == "Wayland":
		return _name_of(DisplayServer.keyboard_get_keycode_from_physical(key))
	return _name_of(key)


static func of_button(button: int, pad_name: String) -> String:
	var names := _brand_of(pad_name.to_lower()) + DPAD
	return names[button] if button < names.size() else "#%d" % button


static func _brand_of(pad_name: String) -> Array[String]:
	for hint: String in ["playstation", "dualshock", "dualsense", "sony", "ps3", "ps4", "ps5"]:
		if hint in pad_name:
			return PLAYSTATION
	for hint: String in ["nintendo", "switch", "joy-con"]:
		if hint in pad_name:
			return NINTENDO
	return XBOX


static func _name_of(key: Key) -> String:
	if key > KEY_SPACE and key < KEY_SPECIAL:
		return String.chr(key)
	return SHORT_KEYS.get(key, OS.get_keycode_string(key))
