"""Puts the compiled searches into the wheel, or beside their sources for an editable install."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileSearches(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiler = runpy.run_path(str(Path(self.root, "installer", "compiler.py")))
        binaries = compiler["compile_in_place"](compiler["hot_modules"]())
        if binaries and version != "editable":
            build_data["artifacts"] += [binary.as_posix() for binary in binaries]
            build_data.update(infer_tag=True, pure_python=False)
