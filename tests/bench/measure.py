"""What every benchmark shares: running a process, and reporting a ratio against its target."""

import subprocess
import sys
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


# A child's peak memory starts at that of its parent, so a small process starts the command.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime)
print(time.perf_counter() - start, usage.ru_maxrss / 1024)
"""


def run_once(command: Command) -> Cost:
    launch = [sys.executable, "-IS", "-c", LAUNCHER, *command]
    status, *costs = subprocess.run(launch, check=True, stdout=subprocess.PIPE).stdout.split()
    # Status 1 only says that the level has errors.
    if int(status) not in (0, 1):
        raise subprocess.CalledProcessError(int(status), command)
    return Cost(*map(float, costs))


def measure(command: Command, repeats: int = 3) -> Cost:
    """The run that took the least processor time."""
    return min((run_once(command) for _ in range(repeats)), key=lambda cost: cost.cpu_seconds)


def report(what: str, value: float, unit: str, at_least: float = 0, at_most: float = 0) -> None:
    """Print one row of the results, with its target if it has one."""
    target = f"at least {at_least:g}" if at_least else f"at most {at_most:g}" if at_most else ""
    missed = value < at_least or 0 < at_most < value
    print(f"{what:<64} {value:>9.3g} {unit:<4} {target}{'  MISSED' * missed}", flush=True)
