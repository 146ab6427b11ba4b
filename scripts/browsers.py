#!/usr/bin/env python3
"""Plays a battle on target/site in Firefox or WebKit, and leaves screenshots in web/shots.

    python3 scripts/browsers.py firefox            # needs firefox-esr and geckodriver
    xvfb-run python3 scripts/browsers.py webkit    # needs webkit2gtk-driver

It reloads in mid-battle with the file server stopped, so the rest is played offline.
It has been run with Firefox ESR 153 and WebKitGTK 2.50.
"""

import base64
import json
import shutil
import socket
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 180
# Sooner than this, the page takes a press for the second half of a double click.
PACE = 0.45
# Each driver, and what it is asked for.
BROWSERS = {
    "firefox": (
        "geckodriver",
        {
            "moz:firefoxOptions": {
                "binary": shutil.which("firefox-esr") or shutil.which("firefox"),
                "args": ["-headless"],
                "prefs": {"ui.prefersReducedMotion": 1},
            }
        },
    ),
    "webkit": ("WebKitWebDriver", {}),
}
# Words that show that a page has all that it waits for.
PAGES = {
    "rules": "Leaders and mustering",
    "learn": "The second rank",
    "workshop/armies": "Crown",
    "workshop/table": "The table",
    "workshop/rules": "Bonus from a flank",
    "workshop/lab": "Marches",
}

# Both give a point of the window to press.
CONTROL = """
const [selector, name] = arguments;
const found = [...document.querySelectorAll(selector)].find(
  (it) => it.offsetParent && !it.disabled && (!name || it.innerText.trim().startsWith(name)));
found?.scrollIntoView({ block: 'nearest' });
const box = found?.getBoundingClientRect();
return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
"""
ON_TABLE = """
const matrix = document.querySelector('#table svg').getScreenCTM();
const { x, y } = new DOMPoint(arguments[0], -arguments[1]).matrixTransform(matrix);
return [x, y];
"""
NOTE_FAULTS = """
const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\\n`);
addEventListener('error', (it) => note(it.message));
addEventListener('unhandledrejection', (it) => note(it.reason));
addEventListener('securitypolicyviolation', (it) => note(it.violatedDirective));
"""


def expect(holds, what):
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def wait(holds, what):
    end = time.monotonic() + PATIENCE
    while not (found := holds()):
        if time.monotonic() > end:
            sys.exit(f"FAILED: waiting for {what}")
        time.sleep(0.1)
    return found


class Browser:
    """A WebDriver session."""

    def __init__(self, name, port):
        self.name, self.url = name, f"http://127.0.0.1:{port}/session"
        session = self.call("", {"capabilities": {"alwaysMatch": BROWSERS[name][1]}})
        self.url += f"/{session['sessionId']}"
        print(name, session["capabilities"]["browserVersion"])
        self.call("/window/rect", {"width": 1280, "height": 900})

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"content-type": "application/json"}
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as got:
                return json.load(got)["value"]
        except urllib.error.HTTPError as error:
            sys.exit(f"FAILED: {path}: {error.read().decode()}")

    def run(self, script, *args):
        return self.call("/execute/sync", {"script": script, "args": args})

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.textContent ?? null", selector)

    def click(self, point):
        time.sleep(PACE)
        steps = [{"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.call("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def press(self, selector, name=""):
        """Presses it if it is there, and says whether it was."""
        point = self.run(CONTROL, selector, name)
        if point:
            self.click(point)
        return bool(point)

    def idle(self):
        wait(lambda: self.text("main[aria-busy=false]"), "the player's turn")

    def load(self, path, body):
        self.call(path, body)
        self.run(NOTE_FAULTS)

    def reload(self):
        # Firefox's driver would reload as Shift does, past the service worker.
        self.run("document.body.replaceChildren(); setTimeout(() => location.reload())")
        time.sleep(PACE)
        wait(lambda: self.text("main"), "the reload")
        self.run(NOTE_FAULTS)

    def shoot(self, what):
        shot = ROOT / "web" / "shots" / f"{self.name}-{what}.png"
        shot.parent.mkdir(exist_ok=True)
        shot.write_bytes(base64.b64decode(self.call("/screenshot")))


def give_order(page, count):
    """Rolls if it can, charges if it can, and otherwise marches on the middle of the table."""
    act = partial(page.press, ".actions button")
    if act("Roll"):
        return
    finish = next((it for it in ("Hold", "End") if page.run(CONTROL, ".actions button", it)), None)
    if not finish:
        page.press(".orders [role=group] button")
        return
    if not page.press("button.charge") and page.text("#table .reach") is not None:
        page.click(page.run(ON_TABLE, 15 + count * 3.7 % 15, 13.5))
    page.idle()
    if not act("Move") and not act("Charge"):
        act("Cancel")
        act(finish)


def fight(page, until):
    for count in range(600):
        page.idle()
        if until():
            return
        give_order(page, count)
    sys.exit("FAILED: the battle did not end")


def play(page, host):
    page.load("/url", {"url": f"http://127.0.0.1:{host.server_port}/site/"})
    wait(lambda: page.text("button.start"), "the first page")
    page.shoot("first-page")
    page.press("button.start")
    page.idle()
    expect(page.press("button", "Deploy for me"), "a battle begins")
    fight(page, lambda: "Round 3" in page.text("[role=log]"))
    page.shoot("battle")

    wait(lambda: page.run("return !!navigator.serviceWorker.controller"), "the service worker")
    host.shutdown()
    host.server_close()
    log = page.text("[role=log]")
    page.reload()
    page.idle()
    expect(page.text("[role=log]") == log, "a reload with no network keeps the battle")

    fight(page, lambda: page.text("#result"))
    page.shoot("result")
    expect(page.text("[role=log]") != log, f"it is fought to its end: {page.text('#result').strip()}")
    page.load("/back", {})
    expect(wait(lambda: page.text("#my-battles"), "the list"), "Back leads to the first page")
    open_pages(page, page.call("/url"))


def open_pages(page, first_page):
    for route, words in PAGES.items():
        page.load("/url", {"url": f"{first_page}?/{route}"})
        wait(lambda: words in (page.text("main") or ""), route)
        page.shoot(route.replace("/", "-"))
        expect(not page.text("[role=alert]"), f"{route} opens")
    faults = page.run("return sessionStorage.faults ?? ''")
    expect(not faults, f"no page had a fault {faults}")


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def main(name):
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=ROOT / "target"))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([BROWSERS[name][0], f"--port={port}"], stdout=subprocess.DEVNULL) as driver:
        try:
            wait(lambda: listens(port), "the driver")
            page = Browser(name, port)
            try:
                play(page, host)
            finally:
                page.shoot("last")
                page.call("", method="DELETE")
        finally:
            driver.terminate()


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in BROWSERS:
        sys.exit(__doc__)
    main(sys.argv[1])
