extends "addon_case.gd"
## A host and a guest in this one process, joined over the loopback interface.

var host = ENetMultiplayerPeer.new()
var guest = ENetMultiplayerPeer.new()
var sides = []


func before_each():
	host.set_bind_ip("127.0.0.1")
	host.create_server(0)


func after_each():
	for side in sides:
		var place = side.get_path()
		side.free()
		get_tree().set_multiplayer(null, place)
	guest.close()
	host.close()


func side_of(peer) -> Node:
	var side = add("Node", {"name": "Side%d" % sides.size()})
	sides.append(side)
	get_tree().set_multiplayer(SceneMultiplayer.new(), side.get_path())
	side.multiplayer.multiplayer_peer = peer
	return side


func enemy_scene() -> PackedScene:
	var enemy = Node2D.new()
	var synchronizer = make("MultiplayerSynchronizer", {"name": "Sync"})
	synchronizer.replication_config = SceneReplicationConfig.new()
	synchronizer.replication_config.add_property(^".:position")
	enemy.add_child(synchronizer)
	synchronizer.owner = enemy
	return scene_of(enemy)


func builder_on(peer) -> LevelBuilder2D:
	var builder = make("LevelBuilder2D", {"name": "Builder", "navigation_enabled": false})
	builder.marker_scenes = {"enemy": enemy_scene()}
	side_of(peer).add_child(builder)
	return builder


func join() -> LevelBuilder2D:
	guest.create_client("127.0.0.1", host.host.get_local_port())
	var builder = builder_on(guest)
	await until(func(): return not builder.multiplayer.get_peers().is_empty())
	return builder


func check_enemies_follow(leader, follower):
	await until(func(): return leader.is_built() and follower.is_built())
	var places = func(builder):
		return builder.get_placed(&"enemy").map(func(enemy): return enemy.position)
	for enemy in leader.get_placed(&"enemy"):
		enemy.position += Vector2.ONE
	check(places.call(leader) != places.call(follower))
	await until(func(): return places.call(leader) == places.call(follower))


func test_synchronizers_work_whichever_side_builds_first():
	var builders = [builder_on(host), await join()]
	var seed = 0
	for side in [65, 6]:
		for first in 2:
			seed += 1
			var level = maze(side, side, {"seed": seed, "max_enemies": 3})
			builders[first].build(level)
			await until(builders[first].is_built)
			await frames(5)
			builders[1 - first].build(level)
			await check_enemies_follow(builders[0], builders[1])


func test_a_guest_may_join_late():
	var level = maze(6, 6, {"max_enemies": 3})
	var hosts = builder_on(host)
	hosts.build(level)
	await until(hosts.is_built)
	var guests = await join()
	await frames(5)
	guests.build(level)
	await check_enemies_follow(hosts, guests)


func test_the_manuals_script_gives_a_guest_the_hosts_level():
	var manual = ProjectSettings.globalize_path("res://").path_join("../docs/addon-developers.md")
	var section = FileAccess.get_file_as_string(manual).get_slice("## Multiplayer", 1)
	var script = make(
		"GDScript", {"source_code": section.get_slice("```", 1).trim_prefix("gdscript")}
	)
	script.reload()
	guest.create_client("127.0.0.1", host.host.get_local_port())
	var builders = []
	for peer in [host, guest]:
		var game = make("Node2D", {"script": script, "name": "Game"})
		game._builder.marker_scenes = {"enemy": enemy_scene()}
		game._builder.navigation_enabled = false
		side_of(peer).add_child(game)
		builders.append(game._builder)
	await check_enemies_follow(builders[0], builders[1])
	check_eq(builders[1].level.to_json(), builders[0].level.to_json())
