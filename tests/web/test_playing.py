"""Playing by keys and by touch, links, full screen, sound and the loading page."""

from browser import BrowserCase, phone

CODE = "PZNM-NCDR"
# Keeps each AudioContext, with a meter on whatever is sent to its speakers.
LISTEN = """{
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to, ...rest) {
        if (to instanceof AudioDestinationNode) {
            connect.call(this, window.meter ??= this.context.createAnalyser());
        }
        return connect.call(this, to, ...rest);
    };
    window.isHeard = () => {
        const samples = new Float32Array(2048);
        window.meter?.getFloatTimeDomainData(samples);
        return samples.some((sample) => Math.abs(sample) > 0.001);
    };
}"""


class Playing(BrowserCase):
    def test_keys_play_and_a_reload_continues(self):
        self.prepare()
        self.visit()
        self.expect_screen("TitleScreen")
        self.assertIsNone(self.place_of("Exit"))
        self.key("Enter")
        self.roll()
        self.key("Escape")
        self.expect_screen("PauseScreen")
        self.assertIsNone(self.place_of("Exit"))
        state = "[main.play.run.seed, main.play.run.total_ticks, main.play.snapshot().ball]"
        paused = self.ask(state)

        self.reload()
        self.expect_screen("TitleScreen")
        self.key("Enter")
        self.expect_screen("PauseScreen")
        self.assertEqual(self.ask(state), paused)
        self.key("Escape")
        self.expect_screen("Play")
        self.page.evaluate("document.activeElement.blur()")
        self.expect_screen("PauseScreen")

    def test_a_phone_plays_by_touch_with_sound_and_full_screen(self):
        self.prepare(phone(412, 839, 2.625))
        self.context.add_init_script(LISTEN)
        self.visit()
        self.expect_screen("TitleScreen")
        self.press("Settings")
        self.expect_screen("SettingsScreen")
        self.until("sound", lambda: self.page.evaluate("isHeard()"))
        self.assertFalse(self.ask('main.screens.top().get_node("%Tilt").visible'))
        self.ask('settings.set("full_screen", true)')
        self.press("Back")
        self.until("full screen", lambda: self.page.evaluate("!!document.fullscreenElement"))
        self.page.evaluate("document.exitFullscreen()")
        self.expect("settings.full_screen", False)

        self.expect_screen("TitleScreen")
        self.press("Arcade")
        self.expect_screen("Play")
        self.assertEqual(self.ask('controls.prompt("pause")'), "", "no key is named")
        touch = self.context.new_cdp_session(self.page)
        for kind, y in [("touchStart", 600), ("touchMove", 540)]:
            points = [{"x": 200, "y": y}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.expect("main.play.steering.vector.length() > 0.9")
        self.expect("main.play.run.total_ticks > 10")
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.expect("main.play.steering.vector.length()", 0)
        self.press("Pause")
        self.expect_screen("PauseScreen")

        sizes = [(320, 568, 1), (360, 640, 1.5), (375, 553, 2), (780, 310, 2), (412, 839, 3.5)]
        for width, height, ratio in sizes:
            with self.subTest(width=width, height=height, ratio=ratio):
                size = {"width": width, "height": height, "deviceScaleFactor": ratio}
                touch.send("Emulation.setDeviceMetricsOverride", {**size, "mobile": True})
                self.expect("get_window().size.x", int(width * ratio))
                self.frames(6)
                for button in ["Resume", "Copy", "MainMenu"]:
                    x, _, across, down = self.place_of(button)
                    self.assertGreaterEqual(min(across, down), 47.9, button)
                    self.assertTrue(x >= 0 and x + across <= width, button)

    def test_a_link_opens_its_run_and_copy_and_paste_carry_one(self):
        self.prepare(permissions=["clipboard-read", "clipboard-write"])
        self.visit(f"index.html?from=chat&seed={CODE.lower()}&mode=arcade")
        self.expect_screen("Play")
        self.assertEqual(self.ask("main.play.run.seed"), 7)
        self.assertEqual(self.page.url, self.host.address + "index.html", "a reload continues")
        self.key("Escape")
        self.expect_screen("PauseScreen")
        self.press("Copy")
        link = self.page.evaluate("navigator.clipboard.readText()")
        self.assertEqual(link, f"{self.host.address}index.html?seed={CODE}&mode=arcade")

        self.press("MainMenu")
        self.expect_screen("TitleScreen")
        self.press("Seed")
        self.expect_screen("SeedScreen")
        self.press("Paste")
        self.expect('main.screens.top().get_node("%Field").text', CODE)

    def test_the_loading_page_counts_every_file_and_tells_of_one_that_is_missing(self):
        self.prepare()
        held = []
        self.page.route("**/mazewright_godot.wasm", lambda route: held.append(route))
        self.page.goto(self.host.address)
        self.until("the library's turn", lambda: held)
        sizes = self.page.evaluate("config.fileSizes")
        expected = str(
            100 * (sum(sizes.values()) - sizes["mazewright_godot.wasm"]) // sum(sizes.values())
        )
        bar = self.page.locator("#bar")
        self.until("the rest", lambda: bar.get_attribute("aria-valuenow") == expected)
        held[0].fulfill(status=404)
        self.page.wait_for_selector("#again")
        self.assertIn("could not be loaded", self.page.text_content("#words"))
        self.page.close()
        self.problems.clear()
