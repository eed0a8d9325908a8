"""Puts the compiled searches into the wheel, or beside their sources for an editable install."""

import runpy
from functools import cached_property
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ZIG = "ziglang==0.17.0"  # a C compiler as a Python package


class CompileSearches(BuildHookInterface):  # type: ignore[type-arg]
    @cached_property
    def _compiler(self) -> dict[str, Any]:
        return runpy.run_path(str(Path(self.root, "installer", "compiler.py")))

    def dependencies(self) -> list[str]:
        return [] if self._compiler["has_c_compiler"]() else [ZIG]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        binaries = self._compiler["compile_in_place"](self._compiler["hot_modules"]())
        if version != "editable":
            build_data["artifacts"] += [binary.as_posix() for binary in binaries]
            build_data.update(infer_tag=True, pure_python=False)
