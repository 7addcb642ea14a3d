"""The real window on small, usual and ten-times inputs: waits, stalls and memory."""

import json
import runpy
import subprocess
from pathlib import Path
from typing import Any

from measure import Places, report

LONGEST_STALL = 50
RELOADS = 200
STEPS = {
    "start": "start-up to first picture",
    "search": "search",
    "switch": "table, every mode, next problem",
    "reload": "reload",
    "preview": "export dialog with its preview",
    "png": "export as PNG",
    "svg": "export as SVG",
    "pdf": "export as PDF",
    "dot": "export as DOT",
    "survey": "pack dialog with its list",
    "pack": "pack",
    "close": "close",
}

Figures = dict[str, dict[str, Any]]


def make_room(places: Places, count: int) -> Path:
    options = ("--shape", "cave", "--count", str(count))
    return places.generate("rooms.py", f"room-cave-{count}.json", *options)


def make_graph(places: Places, count: int) -> Path:
    options = ("--nodes", str(count), "--seed", "1", "--cycles", "3")
    return places.generate("graph.py", f"graph-{count}.dot", *options)


def make_bundles(places: Places, count: int) -> Path:
    return places.generate("bundles.py", f"window-mods-{count}", "--count", str(count)) / "bundles"


def make_map(places: Places, count: int) -> Path:
    """A Source map in the large game of the maps benchmark. A material is two files."""
    maps = runpy.run_path(str(Path(__file__).parents[1] / "maps" / "bench.py"))
    large: Path = maps["make_game"](places.scratch / "source-game")
    path = large.with_name(f"window{count}.bsp")
    maps["write_map"](path, [maps["name"]("own", number) for number in range(count // 2)])
    return path


def drive(places: Places, level: Path, *arguments: str) -> Figures:
    """Of a step that was taken several times, the one with the longest stall."""
    program = places.build / "tests" / "bench" / "window" / "bench-window"
    done = subprocess.run([program, level, *arguments], check=True, stdout=subprocess.PIPE)
    steps = [json.loads(line) for line in done.stdout.splitlines()]
    steps.sort(key=lambda step: float(step.get("stall", 0)))
    return {step["step"]: step for step in steps}


def report_use(what: str, figures: Figures) -> None:
    for step, words in STEPS.items():
        if step in figures:
            report(f"{what}: {words}", figures[step]["seconds"], "s")
            stall = f"  longest stall ({figures[step]['cpu_stall']:.0f} ms of processor)"
            report(stall, figures[step]["stall"], "ms", at_most=LONGEST_STALL)


def report_growth(usual: Figures, large: Figures) -> None:
    for step, words in STEPS.items():
        if step in large:
            growth = large[step]["cpu_seconds"] / usual[step]["cpu_seconds"]
            report(f"ten times the input: {words}", growth, "×", at_most=13)


def run(places: Places) -> None:
    for unit, make, counts in (
        ("polygons", make_room, (1_000, 10_000, 100_000)),
        ("nodes", make_graph, (1_000, 10_000, 100_000)),
        ("map files", make_map, (100, 1_000, 10_000)),
        ("bundles", make_bundles, (100, 1_000, 10_000)),
    ):
        runs = [drive(places, make(places, count)) for count in counts]
        for count, figures in zip(counts, runs):
            report_use(f"{count:,} {unit}", figures)
        report_growth(runs[1], runs[2])
        memory = drive(places, make(places, counts[0]), str(RELOADS))["memory"]
        what = f"{counts[0]:,} {unit}: growth of the heap over {RELOADS} reloads"
        report(what, max(memory["megabytes"], 0), "MB", at_most=2)
