"""The web export in headless Chromium, from a plain static host on loopback."""

import functools
import http.server
import json
import os
import threading
import time
import unittest
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
EXPORT = Path(os.environ["WEB_EXPORT"])
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
# Only there to end a hang.
PATIENCE_SECONDS = 600
# Drawing in software manages a few frames a second, so tests that need no picture turn it off.
NO_DRAWING = ["--disable-render-loop", "--fixed-fps", "30"]
CHROMIUM_ARGUMENTS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
NOT_OURS = [
    # Chromium, of its software renderer and of a page that has not been touched yet.
    "GL Driver Message",
    "AudioContext was not allowed",
    # A test that wants no offline copy.
    "blocked by Playwright",
    # Any release template, when a container loses a child.
    "callable: ''.",
    # A template with Emscripten's checks, while it loads slowly.
    "still waiting on run dependencies",
    "dependency: loadDylibs",
    "(end of list)",
    # A template without GridMap, which the game does not use.
    "MazewrightRoomPlan",
    # The engine gives an error's place on a line of its own.
    "   at: ",
]

# As the pack is fetched, this gives the engine more arguments, and the probe as an autoload.
ADD_PROBE = """({ args, files }) => {
    const plainFetch = fetch;
    window.fetch = (file, options) => {
        if (file === config.mainPack && !engine.config.args.includes(args[0])) {
            engine.config.args.push(...args);
            for (const [path, text] of Object.entries(files)) {
                engine.preloadFile(new TextEncoder().encode(text).buffer, path);
            }
        }
        return plainFetch(file, options);
    };
}"""


def phone(width, height, ratio):
    return {
        "viewport": {"width": width, "height": height},
        "device_scale_factor": ratio,
        "is_mobile": True,
        "has_touch": True,
    }


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Host(http.server.ThreadingHTTPServer):
    """Serves the export from a subfolder, with no special headers."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), functools.partial(Files, directory=EXPORT.parent))
        self.address = f"http://127.0.0.1:{self.server_port}/{EXPORT.name}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        """A page that is closed drops its downloads."""

    def stop(self):
        self.shutdown()
        self.server_close()


class BrowserCase(unittest.TestCase):
    """Each test has a fresh profile, and fails if the page logs an error or a warning."""

    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.playwright = sync_playwright().start()
        cls.addClassCleanup(cls.playwright.stop)
        cls.browser = cls.playwright.chromium.launch(
            executable_path=os.environ["CHROMIUM"], args=CHROMIUM_ARGUMENTS
        )
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.host = Host()
        self.addCleanup(self.host.stop)
        self.printed, self.problems = [], []

    def tearDown(self):
        self.assertEqual(self.problems, [])

    def prepare(self, device=DESKTOP, arguments=NO_DRAWING, **options):
        options.setdefault("service_workers", "block")
        self.context = self.browser.new_context(**device, **options)
        self.addCleanup(self.context.close)
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        files = {
            f"/tmp/{script.name}": script.read_text()
            for script in (ROOT / "godot/tests/web").glob("*.gd")
        }
        files["/override.cfg"] = '[autoload]\nProbe="*/tmp/probe.gd"\n'
        setup = json.dumps({"args": arguments, "files": files})
        self.context.add_init_script(f"({ADD_PROBE})({setup})")
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.problems.append(f"{error}\n{error.stack}"))

    def visit(self, query=""):
        self.page.goto(self.host.address + query)
        self.wait_for_start()

    def reload(self):
        self.page.reload()
        self.wait_for_start()

    def wait_for_start(self):
        self.page.wait_for_selector("#bar", state="hidden")
        self.assertFalse(self.page.is_visible("#cover"), self.page.text_content("#words"))

    def ask(self, expression):
        """The value of a GDScript expression in `godot/tests/web/probe.gd`."""
        answer = self.page.evaluate("(text) => (askProbe(text), probeAnswer)", expression)
        return json.loads(answer)

    def until(self, what, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.tearDown()
            self.assertLess(time.monotonic(), deadline, f"timed out waiting for {what}")
            self.page.wait_for_timeout(30)

    def frames(self, count):
        last = self.ask("frame()") + count
        self.until("frames", lambda: self.ask("frame()") >= last)

    def expect(self, expression, value=True, frames=600):
        """Waits in the game's frames, so that a slow machine gets as long as a fast one."""
        last = self.ask("frame()") + frames
        self.until(expression, lambda: self.ask(expression) == value or self.ask("frame()") > last)
        self.assertEqual(self.ask(expression), value, expression)

    def expect_screen(self, name):
        self.expect("screen()", name)
        self.frames(6)

    def place_of(self, name):
        """The x, y, width and height of a control in the page's pixels, or None if it is hidden."""
        place = self.ask(f'place_of("{name}")')
        ratio = self.page.evaluate("devicePixelRatio")
        return place and [length / ratio for length in place]

    def press(self, name):
        """Taps a control on a phone, and else clicks it."""
        x, y, width, height = self.place_of(name)
        is_phone = self.page.evaluate("navigator.maxTouchPoints > 0")
        press = self.page.touchscreen.tap if is_phone else self.page.mouse.click
        press(x + width / 2, y + height / 2)
        self.frames(2)

    def key(self, key, frames=1):
        self.page.keyboard.down(key)
        self.frames(frames)
        self.page.keyboard.up(key)
        self.frames(1)

    def roll(self):
        self.expect_screen("Play")
        for key in ["ArrowUp", "ArrowRight"]:
            self.key(key, 8)
        self.expect("main.play.run.total_ticks > 0")

    def json_lines(self):
        return [json.loads(line) for line in self.printed if line.startswith("{")]

    def _on_console(self, message):
        is_problem = message.type in ("error", "warning")
        if not any(phrase in message.text for phrase in NOT_OURS):
            (self.problems if is_problem else self.printed).append(message.text)
