"""Finds a Chromium for the browser tests. Run it to install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_PACKAGES = ("chromium-headless-shell", "chromium")  # The first opens a page in half the time.
_NAMES = (*_PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable")


def on_system() -> str | None:
    """REZZED_CHROMIUM, or a browser on PATH. With None, Playwright uses its own."""
    return os.environ.get("REZZED_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def install() -> None:
    if on_system():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if shutil.which("apt-get") and os.geteuid() == 0:
        # Debian's package brings the libraries that the browser needs.
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for package in _PACKAGES:
            subprocess.run(["apt-get", "install", "-y", "-qq", package], check=False, env=quiet)
            if on_system():
                return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
