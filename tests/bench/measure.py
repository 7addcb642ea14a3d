"""What every benchmark shares: running a process, and reporting a ratio against its target."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Places:
    """Where a benchmark finds things."""

    build: Path
    shared: Path
    scratch: Path

    @property
    def cli(self) -> Path:
        return self.build / "app" / "levelscope-cli"

    def generate(self, generator: str, name: str, *options: str) -> Path:
        """Make an input with one of the shared generators, unless it is there already."""
        path = self.scratch / name
        if not path.exists():
            script = self.shared / "generators" / generator
            subprocess.run(
                [sys.executable, script, path, *options], check=True, stdout=subprocess.DEVNULL
            )
        return path


@dataclass(frozen=True)
class Cost:
    """Of a whole process with its children."""

    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float


def run_once(command: Command) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    wall = time.perf_counter() - start
    # Status 1 only says that the level has errors.
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def measure(command: Command, repeats: int = 3) -> Cost:
    """The run that took the least processor time."""
    return min((run_once(command) for _ in range(repeats)), key=lambda cost: cost.cpu_seconds)


def report(what: str, value: float, unit: str, at_least: float = 0, at_most: float = 0) -> None:
    """Print one row of the results, with its target if it has one."""
    target = f"at least {at_least:g}" if at_least else f"at most {at_most:g}" if at_most else ""
    missed = value < at_least or 0 < at_most < value
    print(f"{what:<64} {value:>9.3g} {unit:<4} {target}{'  MISSED' * missed}", flush=True)
