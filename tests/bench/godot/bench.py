"""Analysing a Godot project of 5,000 files, 1,500 of them scenes, resources and scripts.

The project is generated, unless LEVELSCOPE_GODOT_PROJECT names a real one.
"""

import os
import random
from pathlib import Path

from measure import Places, measure, report

# What Godot 4 takes to list such a project's dependencies, scripts left out.
ENGINE_SECONDS = 0.6
DIGITS = "abcdefghijklmnopqrstuvwxy012345678"

Asset = tuple[str, str, str]  # type, path, UID


def write(root: Path, name: str, text: str) -> None:
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def make_assets(rng: random.Random, kind: str, extension: str, count: int) -> list[Asset]:
    return [
        (kind, f"area{i // 40}/{kind.lower()}/item{i}.{extension}", make_uid(rng))
        for i in range(count)
    ]


def make_uid(rng: random.Random) -> str:
    return "uid://b" + "".join(rng.choices(DIGITS, k=11))


def script_text(rng: random.Random, number: int, count: int, textures: list[Asset]) -> str:
    lines = [f"class_name Item{number}", "extends Node2D"]
    lines.append(f'const ICON = preload("res://{rng.choice(textures)[1]}")')
    for i in range(20):
        lines += [
            f"\n\nfunc step_{i}(delta: float, other: Item{rng.randrange(count)}) -> void:",
            "\t# Keeps up with the other item, and says so when it is near.",
            f"\tposition = position.lerp(other.position, delta * {i}.5)",
            "\tif position.distance_to(other.position) < 4.0:",
            '\t\t$Label.text = "near %s" % other.name',
        ]
    return "\n".join(lines) + "\n"


def resource_text(header: str, uses: list[Asset], n_nodes: int) -> str:
    lines = [header]
    for i, (kind, path, uid) in enumerate(uses):
        lines.append(f'[ext_resource type="{kind}" uid="{uid}" path="res://{path}" id="{i}"]')
    for i in range(n_nodes):
        lines += [
            f'\n[node name="Part{i}" type="Sprite2D" parent="."]',
            f"position = Vector2({i * 16}, {i * 7}.5)",
            f"polygon = PackedVector2Array({', '.join(map(str, range(i, i + 24)))})",
            f'texture = ExtResource("{i % len(uses)}")',
        ]
    return "\n".join(lines) + "\n"


def generate(root: Path, scale: int) -> None:
    rng = random.Random(1)
    textures = make_assets(rng, "Texture2D", "png", 1450 * scale)
    scripts = make_assets(rng, "Script", "gd", 600 * scale)
    resources = make_assets(rng, "Resource", "tres", 300 * scale)
    scenes = make_assets(rng, "PackedScene", "tscn", 600 * scale)
    for _, path, uid in textures:
        write(root, path, "")
        write(root, f"{path}.import", f'[remap]\n\nimporter="texture"\nuid="{uid}"\n')
    for number, (_, path, uid) in enumerate(scripts):
        write(root, path, script_text(rng, number, len(scripts), textures))
        write(root, f"{path}.uid", f"{uid}\n")
    for _, path, uid in resources:
        header = f'[gd_resource format=3 uid="{uid}"]'
        write(root, path, resource_text(header, rng.sample(textures, 3), 0))
    for number, (_, path, uid) in enumerate(scenes):
        uses = rng.sample(textures, 5) + rng.sample(resources, 2) + rng.sample(scripts, 2)
        uses += rng.sample(scenes[:number], min(number, 3))
        write(root, path, resource_text(f'[gd_scene format=3 uid="{uid}"]', uses, 40))
    settings = f'config_version=5\n[application]\nrun/main_scene="{scenes[-1][2]}"\n'
    write(root, "project.godot", settings)


def get_project(places: Places, scale: int) -> Path:
    root = places.scratch / f"godot-{scale}"
    if not (root / "project.godot").exists():
        generate(root, scale)
    return root


def run(places: Places) -> None:
    project = os.environ.get("LEVELSCOPE_GODOT_PROJECT") or get_project(places, 1)
    option_sets: list[list[str]] = [[], ["--json"]]
    for options in option_sets:
        what = " ".join(["deps", *options])
        cost = measure([places.cli, "deps", project, *options], repeats=5)
        report(f"{what}, processor time", cost.cpu_seconds, "s")
        report(f"{what}, faster than Godot", ENGINE_SECONDS / cost.cpu_seconds, "x", at_least=4)
        report(f"{what}, memory", cost.peak_megabytes, "MB")
    large = measure([places.cli, "deps", get_project(places, 10)], repeats=2)
    report("deps on 50,000 files, processor time", large.cpu_seconds, "s")
    report("deps on 50,000 files, memory", large.peak_megabytes, "MB")
