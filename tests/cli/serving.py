import re
import subprocess
import sys

import httpx

from tests.server.client import Client

REZZED = [sys.executable, "-m", "rezzed"]


class Serving:
    """`rezzed serve` in a process of its own. It comes back on the same port."""

    def __init__(self, *arguments, command=REZZED, folder=None):
        self._command, self._folder = [*command, "serve", *arguments], folder
        self.url = None

    def start(self):
        port = self.url.rpartition(":")[2] if self.url else "0"
        self._process = subprocess.Popen(
            [*self._command, "--port", port], cwd=self._folder, stdout=subprocess.PIPE, text=True
        )
        self.url = re.fullmatch(r"Rezzed is at (\S+)\n", self._process.stdout.readline())[1]

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if self._process.returncode is None:
            self.kill()


def check_it_serves(command, folder):
    """`serve` prints an address, at which the client loads and a game can be played."""
    with Serving(command=command, folder=folder) as serving:
        with httpx.Client(base_url=serving.url, trust_env=False, timeout=30) as http:
            assets = re.findall(r'"(/assets/[^"]+)"', http.get("/").text)
            assert any(asset.endswith(".js") for asset in assets)
            assert {http.get(asset).status_code for asset in assets} == {200}
        player = Client(serving.url)
        player.open(player.create("corp", "bot").json()["id"]).next()
        player.answer("keep")
        assert player.log[-1]["parts"] == ["Corp keeps their hand."]
        player.close()
