"""Finds PostgreSQL's programs for the storage tests. Run it to install them if there are none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_OWN = Path(sys.prefix) / "postgresql"
_USUAL = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def programs() -> Path | None:
    """The folder of `initdb`: REZZED_POSTGRES, or PATH, or where packages put it."""
    usual = [each for pattern in _USUAL for each in sorted(Path("/").glob(pattern), reverse=True)]
    folders = [os.environ.get("REZZED_POSTGRES"), os.environ.get("PATH"), *usual, _OWN / "bin"]
    found = shutil.which("initdb", path=os.pathsep.join(str(each) for each in folders if each))
    return Path(found).resolve().parent if found else None


def install() -> None:
    if not programs() and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", "postgresql"], check=False, env=quiet)
    for conda in filter(shutil.which, ("micromamba", "mamba", "conda")):
        if not programs():
            create = ["create", "-qy", "-p", str(_OWN), "--override-channels", "-c", "conda-forge"]
            subprocess.run([conda, *create, "postgresql"], check=False)
    if not programs():
        sys.exit(
            "The storage tests need PostgreSQL’s programs, and can’t install them as this user. "
            "Try `sudo apt install postgresql` or `brew install postgresql`."
        )


if __name__ == "__main__":
    install()
