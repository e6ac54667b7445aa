"""Runs gridjudge as a user would, and opens what it wrote in one shared, offline Chromium."""

# Much of Selenium has no annotations.
# mypy: allow-untyped-calls

import atexit
import functools
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement

ROOT = Path(__file__).resolve().parents[3]
SNAKE_SAMPLES = ROOT / "datasets/samples/3190"  # Their answers are 9, 21 and 13.
FIXTURES = ROOT / "tests/fixtures/v1"


@functools.cache
def chromium() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    for flag in ("--headless=new", "--disable-dev-shm-usage", "--disable-gpu", "--disable-quic",
                 "--disable-background-networking", "--disable-component-update",
                 "--window-size=1400,1000"):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # It refuses root, and the only pages are our own.
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
    atexit.register(driver.quit)
    driver.set_network_conditions(offline=True, latency=0, throughput=0)
    return driver


class PageTest(unittest.TestCase):
    """Also fails a test whose page logs an error, tries to load anything or shows a lost value."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.browser = chromium()

    def tearDown(self) -> None:
        self.assert_page_is_sound()

    def assert_page_is_sound(self) -> None:
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertNotRegex(self.text("body"), r"undefined|NaN|\bnull\b|\bfalse\b|\[object")

    def assert_fits_the_screen(self) -> None:
        self.assertEqual(self.each("html", "node.scrollWidth - node.clientWidth"), [0])

    def gridjudge(self, *arguments: str | Path, exit_code: int = 0) -> None:
        done = subprocess.run([os.environ["GRIDJUDGE"], *arguments], cwd=self.folder,
                              env=os.environ | {"XDG_CACHE_HOME": str(self.folder)},
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, exit_code, done.stderr)

    def put(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def report_of(self, *arguments: str | Path, exit_code: int = 0) -> dict[str, Any]:
        self.gridjudge(*arguments, "--report", "made.json", exit_code=exit_code)
        return read_json(self.folder / "made.json")

    def open_report(self, report: dict[str, Any]) -> None:
        self.put("report.json", json.dumps(report))
        self.gridjudge("report", "report.json", "--format", "html", "--out", "page.html")
        self.open_page()

    def open_page(self) -> None:
        self.browser.get((self.folder / "page.html").as_uri())
        self.settle()

    def settle(self) -> None:
        """Waits until the drawings have been made for their widths."""
        self.browser.execute_async_script(
            "const after = (n) => n ? requestAnimationFrame(() => after(n - 1)) : arguments[0]();"
            "after(3)")

    def use_screen(self, width: int, height: int) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})

    def smallest_svg_text(self) -> float:
        """In pixels on the screen."""
        size = "parseFloat(getComputedStyle(node).fontSize) * node.getScreenCTM().a"
        return float(min(self.each("svg text", size), default=99))

    def find(self, selector: str) -> WebElement:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def click(self, label: str) -> None:
        """Clicks the first button that has this label or contains this text."""
        path = f'//button[@aria-label="{label}" or contains(., "{label}")]'
        self.browser.find_element(By.XPATH, path).click()

    def each(self, selector: str, expression: str) -> list[Any]:
        """The JavaScript `expression` for every `node` that matches."""
        script = f"return [...document.querySelectorAll(arguments[0])].map((node) => {expression})"
        return list(self.browser.execute_script(script, selector))

    def count(self, selector: str) -> int:
        return len(self.each(selector, "0"))

    def texts(self, selector: str) -> list[str]:
        return self.each(selector, "node.innerText ?? node.textContent")

    def text(self, selector: str) -> str:
        return self.texts(selector)[0]


def read_json(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_text(encoding="utf-8")))
