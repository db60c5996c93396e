"""Plays the built site in Firefox and in WebKit, and leaves screenshots in the folder given."""

import os
import shutil
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from patience.site import Server, assemble

Driver = Any

PATIENCE = 90
"""Seconds to wait for anything. WebKit without a graphics card is slow to start."""

PREREQUISITES = {
    ("firefox", "firefox-esr"): "Firefox is missing: install it (firefox-esr on Debian).",
    (
        "geckodriver",
    ): "geckodriver is missing: install it (from Mozilla or conda-forge) and put it on the PATH.",
    ("WebKitWebDriver",): "WebKitGTK's driver is missing: install it (webkit2gtk-driver on Debian).",
}


def program(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def missing() -> list[str]:
    complaints = [complaint for names, complaint in PREREQUISITES.items() if not program(*names)]
    if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        complaints.append("WebKit needs a display: install xvfb-run (xvfb and xauth on Debian).")
    return complaints


def firefox() -> Driver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> Driver:
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


def find(driver: Driver, selector: str) -> Any:
    wait = WebDriverWait(driver, PATIENCE)
    return wait.until(lambda _: driver.find_element("css selector", selector), f"never saw {selector}")


def photograph(driver: Driver, path: Path) -> None:
    still = "return document.getAnimations().every(a => a.effect.getComputedTiming().iterations > 1)"
    WebDriverWait(driver, PATIENCE).until(lambda _: driver.execute_script(still), "the cards never settled")
    driver.save_screenshot(path)


def play(driver: Driver, url: str, screenshot: Callable[[str], None]) -> None:
    driver.set_window_size(1280, 800)
    driver.get(f"{url}#freecell/1")
    find(driver, "html[data-ready]")

    card, cell = find(driver, '[data-in="t1"][data-card="6S"]'), find(driver, '[data-pile="c1"]')
    webdriver.ActionChains(driver).click_and_hold(card).move_to_element(cell).release().perform()
    find(driver, '[data-in="c1"][data-card="6S"]')

    # This deal is not in the bank, so only the worker can supply a hint.
    find(driver, "#hint").click()
    find(driver, "#table .hinted")
    screenshot("table")

    for dialog in ("rules", "settings", "games"):
        find(driver, f'nav [data-arguments*="{dialog}"]').click()
        find(driver, "dialog[open]")
        screenshot(dialog)
        find(driver, '#dialog-head [data-intent="Close"]').click()

    find(driver, "#new-game").click()
    find(driver, 'dialog[open] [name="number"]').send_keys("2")
    screenshot("new-game")
    find(driver, 'button[form="deal-form"]').click()
    WebDriverWait(driver, PATIENCE).until(lambda _: driver.current_url.endswith("/2"), "deal 2 never came")


def check(start: Callable[[], Driver], url: str, folder: Path) -> bool:
    name = start.__name__
    try:
        with start() as driver:
            play(driver, url, lambda view: photograph(driver, folder / f"{name}-{view}.png"))
            print(f"{name} {driver.capabilities['browserVersion']}: made a move, got a hint and dealt.")
    except WebDriverException as error:
        print(f"{name} failed: {error.msg}", file=sys.stderr)
        return False
    return True


def main() -> None:
    if complaints := missing():
        sys.exit("\n".join(complaints))
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with Server(assemble(), path="/patience/") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        passed = [check(start, server.url, folder) for start in (firefox, webkit)]
        server.shutdown()
    print(f"Screenshots are in {folder}.")
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
