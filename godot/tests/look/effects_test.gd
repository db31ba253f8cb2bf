extends TestCase


func add(path):
	var node = load("res://game/%s.tscn" % path).instantiate()
	add_child(node)
	return node


func test_every_effect_ends():
	var effects = add("1_basics/effects/effects")
	for kind in Effects.BURSTS:
		effects.burst(kind, Vector2.ZERO)
		effects.sparks(Vector2.ZERO, Vector2.UP)
		effects.float_text("+1", Vector2.ZERO)
		effects.float_loot(&"time", Vector2.ZERO)
		check(effects.get_live_count() > 3, kind)
		await frames(120)
		check_eq(effects.get_live_count(), 0, kind)


func test_effects_are_capped():
	var effects = add("1_basics/effects/effects")
	for index in 100:
		effects.dust(Vector2.ZERO)
	check_eq(effects.get_live_count(), Effects.MOST_AT_ONCE)


func test_flashes_can_be_turned_off():
	var effects = add("1_basics/effects/effects")
	for enabled in [false, true]:
		effects.flashes_enabled = enabled
		effects.flash()
		check_eq(effects.get_node("Screen/Flash").visible, enabled)


func test_an_interrupted_transition_leaves_nobody_waiting():
	var transition = add("1_basics/effects/transition")
	get_tree().paused = true
	transition.reveal.call_deferred()
	await transition.cover()
	check_eq(transition.get_covered(), 0.0)
	await transition.cover()
	check_eq(transition.get_covered(), 1.0)


func test_an_effect_that_is_over_is_used_again():
	var effects = add("1_basics/effects/effects")
	for again in 3:
		effects.burst(&"pop", Vector2.ZERO)
		effects.show_chain(4, Vector2.ZERO)
		await frames(2)
		check_eq(effects.get_live_count(), 4)
		await frames(120)
	check_eq([effects.get_live_count(), effects.get_node("All").get_child_count()], [0, 4])
	check_eq(effects.float_text("+1", Vector2.ZERO).scale, Vector2.ONE)


func test_a_picture_of_fire_can_be_used_again():
	var fire = add("5_floors/flames/fire_look")
	fire.show_flame(0.0)
	await frames(60)
	check_eq([fire.animation, fire.z_index], [&"flame", FireLook.FLAME_Z])
	fire.put_out()
	fire.show_warning(0.0)
	await frames(60)
	check_eq([fire.animation, fire.frame, fire.z_index], [&"warning", 0, FireLook.FLOOR_Z])
