"""`rezzed serve` works outside the checkout, however it was installed."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.cli.serving import check_it_serves
from tests.shared import ROOT

pytestmark = pytest.mark.slow


def run(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


@pytest.fixture
def source(tmp_path):
    """A repository of the project's files as they are now, with nothing built."""
    copy = tmp_path / "source"
    listed = subprocess.check_output(
        ["git", "ls-files", "-z", "-co", "--exclude-standard"], cwd=ROOT
    )
    for name in listed.decode().split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", "--quiet", cwd=copy)
    run("git", "add", ".", cwd=copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run("git", *author, "commit", "--quiet", "--no-gpg-sign", "-m", "Copy", cwd=copy)
    return copy


def install_and_serve(requirement, folder, **options):
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--quiet", requirement, **options)
    check_it_serves([folder / "venv/bin/rezzed"], folder)


def test_from_a_wheel_built_from_the_source_archive(source, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", source)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    shutil.rmtree(source)
    install_and_serve(wheel, tmp_path)


def test_from_a_git_url_with_no_node_on_the_path(source, tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("git", "sh", "env"):
        (tools / name).symlink_to(shutil.which(name))
    install_and_serve(f"git+file://{source}", tmp_path, env=os.environ | {"PATH": str(tools)})
