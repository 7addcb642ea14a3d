"""Pictures of generated dependency graphs, beside one `dot` layout of the smallest."""

import random
import subprocess
from pathlib import Path

from measure import Cost, Places, measure, report

FRAME_MILLISECONDS = 1000 / 60
SIZES = (300, 10000, 100000)


def generate(places: Places, nodes: int) -> Path:
    return places.generate(
        "graph.py", f"graph-{nodes}.dot", "--nodes", str(nodes), "--seed", "1", "--cycles", "3"
    )


def write_tangle(places: Places, nodes: int, uses: int) -> Path:
    """One giant cycle, as the scripts of a large Godot game make."""
    rng = random.Random(1)
    lines = [f'{i} [label="src/part{i // 40}/script{i}.gd"]' for i in range(nodes)]
    lines += [f"{i} -> {rng.randrange(nodes)}" for i in range(nodes) for _ in range(uses)]
    path = places.scratch / "tangle.dot"
    path.write_text("digraph {\n" + "\n".join(lines) + "\n}\n", encoding="utf-8")
    return path


def draw(places: Places, graph: Path, view: str, extension: str = "svg") -> Cost:
    picture = places.scratch / f"graph.{extension}"
    return measure([places.cli, "deps", graph, "--view", view, "-o", picture], repeats=2)


def report_panning(places: Places, graph: Path) -> None:
    program = places.build / "tests" / "bench" / "graphs" / "bench-graph-frames"
    output = subprocess.run([program, graph], check=True, capture_output=True, text=True).stdout
    for line in output.splitlines():
        if line.startswith("pan "):
            scale, fps, frame, drawing = map(float, line.split()[1:])
            what = f"100,000 nodes, all, at {scale:.0%}"
            report(f"{what}: frames a second while panning", fps, "fps")
            report(f"{what}: main thread, each frame", frame, "ms", at_most=FRAME_MILLISECONDS)
            report(f"{what}: a fresh screen, on the worker", drawing, "ms")


def report_growth(places: Places) -> None:
    """Each view, each format and why. A PNG of all the nodes would be refused as too large."""
    graphs = [generate(places, nodes) for nodes in SIZES]
    pictures = [(view, "svg") for view in ("problems", "focus", "all")]
    pictures += [("problems", "png"), ("problems", "pdf"), ("all", "dot")]
    rows = {
        f"{view}, as {extension.upper()}": [draw(places, g, view, extension) for g in graphs]
        for view, extension in pictures
    }
    rows["why"] = [measure([places.cli, "why", g, "n1"], repeats=2) for g in graphs]
    for what, costs in rows.items():
        for nodes, cost in zip(SIZES, costs):
            report(f"{nodes:,} nodes, {what}", cost.cpu_seconds, "s")
        usual, large = costs[-2:]
        report("  time for ten times the nodes", large.cpu_seconds / usual.cpu_seconds, "×")
        report("  memory for ten times the nodes", large.peak_megabytes / usual.peak_megabytes, "×")


def run(places: Places) -> None:
    small, large = generate(places, 3000), generate(places, 100000)
    dot = measure(["dot", "-Tsvg", small], repeats=1).cpu_seconds
    report("3,000 nodes: dot -Tsvg", dot, "s")
    ratio = dot / draw(places, small, "all").cpu_seconds
    report("3,000 nodes, all, as SVG: faster than dot", ratio, "×", at_least=10)

    default = draw(places, large, "problems", "png")
    ratio = dot / default.cpu_seconds
    report("100,000 nodes, problems, as PNG: faster than that dot run", ratio, "×", at_least=1)
    report("100,000 nodes, problems: memory", default.peak_megabytes, "MB", at_most=300)
    report_growth(places)

    tangle = write_tangle(places, 3000, 20)
    for view in ("problems", "focus", "all"):
        seconds = draw(places, tangle, view).cpu_seconds
        report(f"3,000 nodes in one cycle, 60,000 edges, {view}, as SVG", seconds, "s")
    report_panning(places, large)
