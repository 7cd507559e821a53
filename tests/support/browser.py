"""Drives a headless Chromium by the DevTools protocol, over a pair of pipes."""
import json
import os
import select
import shutil
import subprocess
import tempfile

from tests.support.product import PATIENCE_SECONDS

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--remote-debugging-pipe"]

# Ends once the events that are under way have been handled, and the page has been drawn.
SETTLED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"


class Browser:
    """One tab. An exception that a page's script does not catch fails the next command."""

    def __init__(self) -> None:
        self.profile = tempfile.mkdtemp()
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium reads commands from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["bash", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "bash", "chromium", *as_root, *FLAGS,
             f"--user-data-dir={self.profile}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0)
        self.received = b""
        self.commands = 0
        self.loads = 0
        self.session: dict[str, str] = {}
        target = self.command("Target.createTarget", url="about:blank")
        self.session = self.command("Target.attachToTarget", flatten=True, **target)
        self.command("Page.enable")
        self.command("Runtime.enable")
        self.command("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(1200, 800)

    def close(self) -> None:
        self.process.communicate(json.dumps({"id": 0, "method": "Browser.close"}).encode() + b"\0",
                                 timeout=PATIENCE_SECONDS)
        shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self) -> dict:
        while b"\0" not in self.received:
            is_ready = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]
            if not (more := is_ready and self.process.stdout.read(1 << 16)):
                raise AssertionError("Chromium does not answer")
            self.received += more
        text, self.received = self.received.split(b"\0", 1)
        message = json.loads(text)
        self.loads += message.get("method") == "Page.loadEventFired"
        if "error" in message or message.get("method") == "Runtime.exceptionThrown":
            raise AssertionError(message)
        return message

    def command(self, method: str, **parameters) -> dict:
        self.commands += 1
        request = {"id": self.commands, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.commands:
            pass
        return message["result"]

    def evaluate(self, script: str):
        answer = self.command("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise AssertionError(f"{script}: {answer['result']['description']}")
        return answer["result"].get("value")

    def load(self, method: str, **parameters) -> None:
        loads = self.loads
        self.command(method, **parameters)
        while self.loads == loads:
            self.receive()
        self.evaluate(SETTLED)

    def open(self, url: str) -> None:
        """Loads the page afresh, even if only the address's fragment is new."""
        if self.evaluate("location.protocol") != "about:":
            self.load("Page.navigate", url="about:blank")
        self.load("Page.navigate", url=url)

    def reload(self) -> None:
        self.load("Page.reload")

    def back(self) -> None:
        self.evaluate("new Promise((done) => { addEventListener('popstate', done); history.back(); })"
                      f".then(() => {SETTLED})")

    def resize(self, width: int, height: int) -> None:
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                     mobile=False)

    def texts(self, selector: str) -> list[str]:
        """What can be seen of each element that matches and is not folded away."""
        return self.evaluate(f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter((each) => each.checkVisibility()).map((each) => each.innerText.replace(/\\s+/g, " ").trim())""")

    def click(self, selector: str, text: str = "") -> None:
        """Clicks with the mouse on the first element that matches and holds `text`."""
        x, y = self.evaluate(f"""(async () => {{
            const target = [...document.querySelectorAll({json.dumps(selector)})]
                .find((each) => each.textContent.includes({json.dumps(text)}));
            target.scrollIntoView({{ block: "nearest" }});
            await {SETTLED};
            const box = target.getClientRects()[0];
            return [box.left + 4, box.top + 8]; }})()""")
        for event in ("mousePressed", "mouseReleased"):
            self.command("Input.dispatchMouseEvent", type=event, x=x, y=y, button="left", clickCount=1)
        self.evaluate(SETTLED)

    def type(self, selector: str, text: str) -> None:
        self.click(selector)
        self.command("Input.insertText", text=text)

    def choose(self, name: str, text: str) -> None:
        """Picks the option that reads `text` in the menu `name`."""
        self.evaluate(f"""{{
            const menu = document.querySelector("select[name={name}]");
            menu.value = [...menu.options].find((option) => option.text === {json.dumps(text)}).value;
            menu.dispatchEvent(new Event("input", {{ bubbles: true }})); }}""")
