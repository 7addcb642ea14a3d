"""Rooms: the whole command beside GEOS, growth, pours, and frame rates in the window."""

import json
import subprocess
from pathlib import Path

from measure import Command, Places, measure, report

SMALL = 10_000
LARGE = 100_000
LEAD_OVER_GEOS = {"cave": 5, "tiles": 5, "scatter": 20}


def make_room(places: Places, shape: str, count: int) -> Path:
    name = f"room-{shape}-{count}.json"
    return places.generate("rooms.py", name, "--shape", shape, "--count", str(count))


def read_figure(command: Command, key: str) -> float:
    """From the JSON object on the last line that the command prints."""
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return float(json.loads(output.splitlines()[-1])[key])


def describe_pour(room: Path) -> str:
    """A tenth of the room's area, from the middle of its top."""
    x0, y0, x1, y1 = json.loads(room.read_text(encoding="utf-8"))["bounds"]
    return f"{(x0 + x1) / 2},{y0},{(x1 - x0) * (y1 - y0) / 10}"


def run_command(places: Places, shape: str) -> None:
    room = make_room(places, shape, LARGE)
    small = measure([places.cli, "room", make_room(places, shape, SMALL), "--json"])
    large = measure([places.cli, "room", room, "--json"])
    wet = measure([places.cli, "room", room, "--json", "--pour", describe_pour(room)])
    peer: Command = ["/usr/bin/python3", places.shared / "peers" / "geos_free_space.py", room]
    lead = read_figure(peer, "cpu_seconds") / large.cpu_seconds
    pour = max(wet.cpu_seconds / large.cpu_seconds - 1, 0)

    report(f"{shape}, {LARGE:,} polygons", large.cpu_seconds, "s")
    report("  faster than GEOS", lead, "x", at_least=LEAD_OVER_GEOS[shape])
    report("  memory", large.peak_megabytes, "MB", at_most=300)
    report("  against a tenth of the input", large.cpu_seconds / small.cpu_seconds, "x", at_most=13)
    report("  a pour, against the dry run", pour, "x", at_most=1)


def run_window(places: Places, shape: str) -> None:
    program = places.build / "tests" / "bench" / "rooms" / "bench-room-frames"
    for action, count, target in (("pan", LARGE, 60), ("zoom", LARGE, 60), ("drag", SMALL, 30)):
        rate = read_figure([program, action, make_room(places, shape, count)], "fps")
        report(f"  {action}, {count:,} polygons", rate, "fps", at_least=target)


def run(places: Places) -> None:
    for shape in LEAD_OVER_GEOS:
        run_command(places, shape)
        run_window(places, shape)
