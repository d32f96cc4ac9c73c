"""Real servers of our own, reached only through a private folder or a loopback port."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple, Self

import httpx
import psycopg
from prometheus_client.parser import text_string_to_metric_families

from scripts.servers import find

DEPLOY = Path(__file__).parent.parent / "deploy"
_PATIENCE_SECONDS = 60


def _program(name: str) -> Path:
    if (found := find(name)) is None:
        raise FileNotFoundError(f"There is no {name}. Run `make servers`.")
    return found


def wait_until(holds: Callable[[], object]) -> None:
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while not holds():
        if time.monotonic() > give_up:
            raise TimeoutError("It never happened.")
        time.sleep(0.02)


class Service:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="rezzed-"))

    def start(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        """Without warning."""
        raise NotImplementedError

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    def __init__(self) -> None:
        super().__init__()
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--username=rezzed", "--auth=trust", "-E", "UTF8", "--no-locale", "-N")

    def _run(self, name: str, *arguments: str | Path) -> None:
        command = [_program("postgres").resolve().with_name(name), "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self._user, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    def start(self) -> None:
        options = f"-k {self.folder} -c listen_addresses="
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self.folder / "log")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def empty_database(self) -> str:
        url = f"postgresql://rezzed@/postgres?host={self.folder}"
        with psycopg.connect(url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return url


class _Process(Service):
    process: subprocess.Popen[bytes]

    @property
    def output(self) -> str:
        return (self.folder / "output").read_text()

    def _launch(self, command: Sequence[str | Path], is_ready: Callable[[], object]) -> None:
        own = {name: each for name, each in os.environ.items() if not name.startswith("REZZED_")}
        with (self.folder / "output").open("w") as output:
            self.process = subprocess.Popen(command, stdout=output, stderr=output, env=own)
        wait_until(lambda: is_ready() or self.process.poll() is not None)
        assert self.process.poll() is None, self.output

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


class Redis(_Process):
    @property
    def url(self) -> str:
        return f"unix://{self.folder / 'socket'}"

    def start(self) -> None:
        (path := self.folder / "socket").unlink(missing_ok=True)
        options = ["--port", "0", "--unixsocket", str(path), "--save", ""]
        self._launch([_program("redis"), *options, "--dir", self.folder], path.exists)


class Node(_Process):
    """`rezzed serve`. It comes back on the same port."""

    def __init__(self, database: str, redis: str | None = None) -> None:
        super().__init__()
        self._options = ["--database", database, *(["--redis", redis] if redis else [])]
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        serve = [sys.executable, "-m", "rezzed", "serve", "--metrics", "0", *self._options]
        self._launch([*serve, "--port", str(self.port)], lambda: "Rezzed is at" in self.output)
        self.port = int(re.findall(r"Rezzed is at \S+:(\d+)", self.output)[0])
        self._get(f"{self.url}/healthz")

    def metrics(self) -> dict[str, float]:
        port = re.findall(r"Metrics are on port (\d+)", self.output)[0]
        families = text_string_to_metric_families(self._get(f"http://127.0.0.1:{port}/metrics"))
        return {sample.name: sample.value for family in families for sample in family.samples}

    @staticmethod
    def _get(url: str) -> str:
        reply = httpx.get(url, trust_env=False, verify=False, timeout=_PATIENCE_SECONDS)
        return reply.raise_for_status().text


class Nginx(_Process):
    """With deploy/nginx/site.conf as it is shipped."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        super().__init__()
        self._nodes = nodes
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.url = f"http://127.0.0.1:{free.getsockname()[1]}"

    def start(self) -> None:
        own = Path(shutil.copytree(DEPLOY / "nginx", self.folder / "rezzed"))
        lines = (f"server 127.0.0.1:{node.port} fail_timeout=2s;" for node in self._nodes)
        (own / "nodes.conf").write_text("\n".join(lines))
        (own / "listen.conf").write_text(f"listen {self.url.removeprefix('http://')};")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events { worker_connections 16384; }\n"
            f"http {{ access_log off; {paths} include rezzed/site.conf; }}"
        )
        command = [_program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        self._launch([str(each) for each in command], (self.folder / "pid").exists)


class Cluster(NamedTuple):
    postgres: Postgres
    database: str
    redis: Redis
    nodes: list[Node]
    nginx: Nginx


@contextmanager
def cluster(size: int) -> Iterator[Cluster]:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        database = postgres.empty_database()
        nodes = [stack.enter_context(Node(database, redis.url)) for _ in range(size)]
        yield Cluster(postgres, database, redis, nodes, stack.enter_context(Nginx(nodes)))
