import re
import subprocess

import httpx

from tests.server.client import Client


def check_it_serves(command, folder):
    """`serve` prints an address, at which the client loads and a game can be played."""
    arguments = [*command, "serve", "--port", "0"]
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.fullmatch(r"Rezzed is at (\S+)\n", process.stdout.readline())[1]
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as http:
                assets = re.findall(r'"(/assets/[^"]+)"', http.get("/").text)
                assert any(asset.endswith(".js") for asset in assets)
                assert {http.get(asset).status_code for asset in assets} == {200}
            player = Client(url)
            player.open(player.create("corp", "bot").json()["id"]).next()
            assert player.answer("keep")["log"][0]["parts"] == ["Corp keeps their hand."]
            player.close()
        finally:
            process.terminate()
