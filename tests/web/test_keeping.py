"""What is saved stays, what cannot be is told, and the game runs offline."""

from browser import BrowserCase

# The page gets no more frames, as when it is hidden or about to go.
FREEZE = "window.requestAnimationFrame = () => 0"
HIDE = """Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'))"""
FILL = """for (let size = 1 << 22, key = 0; size >= 1;) {
    try { localStorage.setItem(key++, 'x'.repeat(size)) } catch { size >>= 1 }
}"""
BLOCK = """Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('Access is denied', 'SecurityError') }
})"""
BEST = "main.storage.scores.all()[0].points"


class Keeping(BrowserCase):
    def freeze(self):
        self.page.evaluate(f"() => {{ {FREEZE} }}")
        self.page.wait_for_timeout(100)

    def test_a_hidden_tab_saves_without_a_frame_and_a_closed_one_keeps_the_final_score(self):
        self.prepare()
        self.visit("?seed=7&mode=arcade")
        self.roll()
        self.freeze()
        self.page.evaluate(f"() => {{ {HIDE} }}")
        self.assertTrue(self.ask("is_muted()"))
        ticks = self.ask("main.play.run.total_ticks")

        self.reload()
        self.expect_screen("TitleScreen")
        self.press("Continue")
        self.expect_screen("PauseScreen")
        self.assertEqual(self.ask("main.play.run.total_ticks"), ticks)
        self.press("Resume")
        self.roll()
        self.ask("lose_run(4321)")
        self.expect("main.session.active", False)
        self.freeze()
        points = self.ask(BEST)
        self.page.close()

        self.new_tab()
        self.visit()
        self.assertGreaterEqual(points, 4321)
        self.assertEqual(self.ask(BEST), points)
        self.assertFalse(self.ask("main.storage.has_run()"))
        self.assertTrue(self.ask('main.storage.load_ghost("arcade", 7) != null'))

    def test_full_storage_is_told_and_keeps_the_last_save(self):
        self.prepare()
        self.visit("?seed=7&mode=arcade")
        self.roll()
        self.key("Escape")
        self.expect_screen("PauseScreen")
        read = "localStorage.getItem('cinderball:user://run.json')"
        saved = self.page.evaluate(read)
        self.page.evaluate(f"() => {{ {FILL} }}")
        self.key("Escape")
        self.roll()
        self.key("Escape")
        self.expect('"storage is full" in shown_text()')
        self.assertTrue(saved)
        self.assertEqual(self.page.evaluate(read), saved)

    def test_blocked_storage_is_told_at_the_start_and_the_game_plays(self):
        self.prepare()
        self.context.add_init_script(BLOCK)
        self.visit("?seed=7")
        self.expect_screen("Dialog")
        self.assertEqual(self.ask("shown_text()").count("nothing can be saved"), 1)
        self.key("Enter")
        self.roll()

    def test_after_one_visit_it_can_be_installed_and_opens_a_link_offline(self):
        self.prepare(service_workers="allow")
        self.visit()
        self.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        tools = self.context.new_cdp_session(self.page)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        # A test's profile is a private one.
        self.assertLessEqual({error["errorId"] for error in errors}, {"in-incognito"})
        self.assertEqual(tools.send("Page.getAppManifest")["errors"], [])

        self.host.stop()
        tools.send("Network.clearBrowserCache")
        self.visit("?seed=7")
        self.roll()
