extends TestCase

const LANGUAGES := ["uk", "ru", "fr"]
const FOLDERS := ["main", "menus", "hud", "credits", "summit", "progress", "locale"]
## Names that are the same in every language.
const NAMES := ["Godot Engine", "English", "Français", "Русский", "Українська"]
## Keys and buttons whose labels are words.
const INPUTS := ["Space", "Cross", "Circle", "Square", "Triangle"]

var letters := RegEx.create_from_string("\\p{L}{2}")


func files_in(folder: String) -> Array:
	var files = Array(DirAccess.get_files_at(folder)).map(folder.path_join)
	for inner in DirAccess.get_directories_at(folder):
		files += files_in(folder.path_join(inner))
	return files


func texts_of_scene(path: String) -> Array:
	var texts = []
	var state = load(path).get_state()
	for node in state.get_node_count():
		var properties = {}
		for index in state.get_node_property_count(node):
			var property = state.get_node_property_name(node, index)
			properties[property] = state.get_node_property_value(node, index)
		if properties.get(&"auto_translate_mode") != AUTO_TRANSLATE_MODE_DISABLED:
			texts += [properties.get(&"text", "")] + properties.get(&"choices", {}).values()
	return texts


## Every English text that a scene, a tr() call or Words holds.
func english() -> Array:
	var texts = INPUTS + InputLabels.DPAD
	var call = RegEx.create_from_string('\\b(?:tr|translate)\\(\\s*"([^"]+)"')
	for folder in FOLDERS:
		for file in files_in("res://game/7_shell/" + folder):
			if file.ends_with(".tscn"):
				texts += texts_of_scene(file)
			elif file.ends_with(".gd"):
				for found in call.search_all(FileAccess.get_file_as_string(file)):
					texts.append(found.get_string(1))
	for table in load("res://game/7_shell/locale/words.gd").get_script_constant_map().values():
		texts += table.values()
	for feat in Feat.all():
		texts += [feat.title, feat.about]
	for kind in ThingKinds.names():
		var thing = ThingKinds.create(kind)
		texts += [thing.title, thing.about]
		thing.free()
	for folder in [Relics.FOLDER, Knights.FOLDER, Ranks.FOLDER, Twists.FOLDER]:
		for entry in Modifier.names_in(folder):
			texts += [Modifier.read(folder, entry).title, Modifier.read(folder, entry).about]
	return texts.filter(func(text): return letters.search(text) and text not in NAMES)


func catalogue(language: String) -> Translation:
	return TranslationServer.find_translations(language, true)[0]


func test_no_text_is_missing_or_left_over():
	var texts = english()
	check(texts.size() > 100, "the search finds the texts")
	for language in LANGUAGES:
		var translated = Array(catalogue(language).get_message_list())
		check_eq(
			texts.filter(func(text): return not catalogue(language).get_message(text)), [], language
		)
		check_eq(translated.filter(func(text): return text not in texts), [], language)


func test_translations_keep_their_placeholders_and_need_only_the_engines_font():
	for language in LANGUAGES:
		for text in catalogue(language).get_message_list():
			var translated = String(catalogue(language).get_message(text))
			for placeholder in ["%s", "%d", "{character}", "{taken}", "{action}", "{given}"]:
				check_eq(translated.count(placeholder), text.count(placeholder), translated)
			for character in translated.replace("\n", ""):
				check(ThemeDB.fallback_font.has_char(character.unicode_at(0)), translated)


func test_the_lettering_has_every_letter_of_every_language():
	var texts = english()
	for language in LANGUAGES:
		texts += Array(catalogue(language).get_translated_message_list())
	var drawn = ThemeFitting.LETTERING.get_glyph_list(
		0, Vector2i(ThemeFitting.LETTERING.fixed_size, 0)
	)
	var missing = {}
	for character in "".join(texts) + "0123456789:×+\u00a0":
		var is_needed = (
			character.to_upper() != character.to_lower() or character in "0123456789:×+,.!?’-\u00a0"
		)
		if is_needed and character.unicode_at(0) not in drawn:
			missing[character] = true
	check_eq(missing.keys(), [])


func test_every_kind_of_problem_and_action_has_words():
	check_eq(Words.FILE_PROBLEMS.size(), SaveFile.Problem.size())
	check_eq(Words.SEED_PROBLEMS.size(), SeedCode.Problem.size() - 1)
	check_eq(Words.ACTIONS.keys(), Array(Bindings.ACTIONS))
