"""Builds the client into the wheel, so that installing from source needs only Python."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_node = runpy.run_path(str(Path(__file__).with_name("node.py")))


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if _node["has_usable_node"]() else [_node["WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # `make setup` builds it in place.
        # In a copy, so that a checkout's own node_modules and build are left alone.
        self._scratch = Path(tempfile.mkdtemp(prefix="rezzed-client-"))
        web, built = self._scratch / "web", self._scratch / "static"
        shutil.copytree(_node["WEB"], web, ignore=shutil.ignore_patterns("node_modules"))
        shutil.copytree(_node["WEB"].with_name("docs"), self._scratch / "docs")  # For the Guide.
        _node["npm"]("ci", "--include=dev", folder=web)
        _node["npm"]("run", "build", "--", "--outDir", str(built), folder=web)
        build_data["force_include"][str(built)] = "rezzed/server/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            shutil.rmtree(self._scratch)
