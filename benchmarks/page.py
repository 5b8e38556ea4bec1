"""How long a page of names takes to open and to answer, as processor time of Chromium's main thread.

python benchmarks/page.py names.html
"""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def actions(tab: Page, path: Path) -> dict[str, Callable[[], object]]:
    """Clicks come from a script, since Playwright's own would add its search for the element."""

    def click(selector: str) -> Callable[[], object]:
        return lambda: tab.evaluate("(selector) => document.querySelector(selector).click()", selector)

    return {
        "Open the page": lambda: tab.goto(path.resolve().as_uri(), timeout=0),
        "Go to the most frequent name": click("tbody tr"),
        "Change all its mentions": lambda: tab.keyboard.press("x"),
        "Sort the list": click("[data-order=confidence]"),
        "Search the list": lambda: (tab.keyboard.press("/"), tab.keyboard.press("w")),
    }


def main(path: Path) -> None:
    with sync_playwright() as driver:
        tab = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        session = tab.context.new_cdp_session(tab)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy_seconds() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        for name, action in actions(tab, path).items():
            before = busy_seconds()
            action()
            tab.evaluate(TWO_FRAMES)
            print(f"| {name} | {1000 * (busy_seconds() - before):.0f} ms |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
