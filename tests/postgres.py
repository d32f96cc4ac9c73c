"""A real PostgreSQL of the tests' own, reached only through a socket in its private folder."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from scripts.postgres import programs


class Postgres:
    def __init__(self):
        self._programs = programs()
        assert self._programs, "There is no PostgreSQL. Run `make programs`."
        self._folder = Path(tempfile.mkdtemp(prefix="rezzed-pg-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=rezzed", "--auth=trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    def start(self):
        options = f"-k {self._folder} -c listen_addresses="
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self._folder / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def empty_database(self):
        url = f"postgresql://rezzed@/postgres?host={self._folder}"
        with psycopg.connect(url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return url

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)
