"""Finds the servers that tests and benchmarks start. Run it with names to install those missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

_OWN = Path(sys.prefix) / "servers"
_USUAL = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "usr/sbin",
)


def _install_package(package: str) -> None:
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "install", "-y", "-qq", package], check=False, env=quiet)


def _unpack_package(package: str) -> None:
    """Installed, it would start serving on port 80."""
    with TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", "-qq", package], check=False, cwd=folder)
        _OWN.mkdir(exist_ok=True)
        for file in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg", "--extract", file, _OWN / package], check=False)


class Server(NamedTuple):
    programs: tuple[str, ...]  # Any will do.
    package: str  # Its name at Debian and at conda-forge.
    from_apt: Callable[[str], None] = _install_package


SERVERS = {
    "postgres": Server(("initdb",), "postgresql"),
    "redis": Server(("redis-server", "valkey-server"), "redis-server"),
    "nginx": Server(("nginx",), "nginx", _unpack_package),
}


def find(name: str) -> Path | None:
    """In the folder REZZED_SERVERS, or on PATH, or where packages put it."""
    usual = [each for pattern in _USUAL for each in sorted(Path("/").glob(pattern), reverse=True)]
    named = [os.environ.get(each) for each in ("REZZED_SERVERS", "PATH")]
    folders = [*named, *usual, *_OWN.glob("*/bin"), *_OWN.glob("*/usr/sbin")]
    path = os.pathsep.join(str(each) for each in folders if each)
    found = (shutil.which(program, path=path) for program in SERVERS[name].programs)
    return next((Path(each) for each in found if each), None)


def install(name: str) -> None:
    server = SERVERS[name]
    if not find(name) and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        server.from_apt(server.package)
    for conda in filter(shutil.which, ("micromamba", "mamba", "conda")):
        if not find(name):
            create = ["create", "-qy", "-p", str(_OWN / name), "--override-channels"]
            subprocess.run([conda, *create, "-c", "conda-forge", server.package], check=False)
    if not find(name):
        sys.exit(
            f"The tests need {server.package}, and can’t install it as this user. "
            f"Try `sudo apt install {server.package}`, or Homebrew."
        )


if __name__ == "__main__":
    for each in sys.argv[1:]:
        install(each)
