"""Builds the command into the wheel, for the platform that `go env` names."""

import os
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The program links no C library, so one wheel suits both glibc and musl. The version of macOS is Go's minimum.
PLATFORM_TAGS = {
    ("linux", "amd64"): "manylinux_2_17_x86_64.musllinux_1_1_x86_64",
    ("linux", "arm64"): "manylinux_2_17_aarch64.musllinux_1_1_aarch64",
    ("darwin", "amd64"): "macosx_12_0_x86_64",
    ("darwin", "arm64"): "macosx_12_0_arm64",
    ("windows", "amd64"): "win_amd64",
    ("windows", "arm64"): "win_arm64",
}
VERSION_VARIABLE = "github.com/sudoku/sudoku/internal/cli.version"


class CommandHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        system, architecture = self.go("env", "GOOS", "GOARCH").split()
        build_data["tag"] = "py3-none-" + self.platform_tag(system, architecture)
        build_data["pure_python"] = False

        editable = version == "editable"
        folder = Path(self.root, "python", "sudoku_check") if editable else Path(self.scratch.name)
        program = folder / ("sudoku.exe" if system == "windows" else "sudoku")
        link = f"-ldflags=-s -w -X {VERSION_VARIABLE}={self.metadata.version}"
        self.go("build", "-trimpath", "-buildvcs=false", link, "-o", str(program), "./cmd/sudoku")
        if editable:
            return
        self.go("run", "-trimpath", "./tools/extras", str(folder), self.metadata.version, GOOS="", GOARCH="")
        for file in (program, folder / "THIRD-PARTY-LICENSES"):
            build_data["force_include"][str(file)] = f"sudoku_check/{file.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

    def platform_tag(self, system: str, architecture: str) -> str:
        if (system, architecture) in PLATFORM_TAGS:
            return PLATFORM_TAGS[system, architecture]
        if [system, architecture] != self.go("env", "GOHOSTOS", "GOHOSTARCH").split():
            raise RuntimeError(f"a wheel for {system}/{architecture} must be built on that platform")
        return sysconfig.get_platform().replace("-", "_").replace(".", "_")

    def go(self, *arguments: str, **variables: str) -> str:
        environment = {**os.environ, "CGO_ENABLED": "0", **variables}
        try:
            return subprocess.check_output(["go", *arguments], cwd=self.root, env=environment, text=True)
        except FileNotFoundError:
            raise RuntimeError("building sudoku-check needs Go on the PATH; a release's wheel does not") from None
