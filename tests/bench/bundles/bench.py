"""The resolver beside Equinox at its best setting, one bundle to a batch."""

import json
import re
import subprocess
from pathlib import Path

from measure import Command, Places, measure, report, run_once

EQUINOX = "/usr/share/java/eclipse-osgi.jar"
REAL_SETS = ("eclipse-platform", "eclipse-missing-providers", "debian-server", "karaf-fabric")
RESOURCES = "com.io7m.callisto.resources.package"


def output_of(command: Command) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def equinox_command(places: Places) -> list[str | Path]:
    classes = places.scratch / "equinox-classes"
    if not classes.exists():
        source = places.shared / "peers" / "EquinoxResolve.java"
        output_of(["javac", "-cp", EQUINOX, "-d", classes, source])
    batch = "-Dequinox.resolver.revision.batch.size=1"
    return ["java", "-Xmx2g", batch, "-cp", f"{EQUINOX}:{classes}", "EquinoxResolve"]


def generate(places: Places, name: str, *options: str) -> Path:
    folder = places.generate("bundles.py", f"bundles-{name}", "--count", "10000", *options)
    return folder / "bundles"


def rename_for_equinox(plain: Path) -> Path:
    """Equinox indexes only the attribute named like the namespace, and never ends without it."""
    renamed = plain.with_name("renamed")
    if not renamed.exists():
        for manifest in plain.glob("*/META-INF/MANIFEST.MF"):
            target = renamed / manifest.relative_to(plain)
            target.parent.mkdir(parents=True)
            text = manifest.read_text(encoding="utf-8").replace("\n ", "")
            target.write_text(re.sub(r"(?<=[;(])name=", f"{RESOURCES}=", text), encoding="utf-8")
    return renamed


def time_resolve_step(places: Places, folder: Path) -> tuple[float, int]:
    """Seconds, and how many bundles load."""
    program = places.build / "tests" / "bench" / "bundles" / "resolve-step"
    seconds, loaded = output_of([program, folder]).split()
    return float(seconds), int(loaded)


def compare(places: Places, name: str, folder: Path, peer_folder: Path) -> None:
    peer = [*equinox_command(places), peer_folder, "--quiet"]
    ours = measure([places.cli, "bundles", folder, "--json"])
    step, loaded = time_resolve_step(places, folder)
    warm = json.loads(output_of([*peer, "--repeat", "3"]))["warm_ms"]["resolve_cpu"] / 1000

    report(f"{name}: bundles that load", loaded, "")
    report(f"{name}: whole process", ours.cpu_seconds * 1000, "ms")
    report(f"{name}: less CPU than Equinox", run_once(peer).cpu_seconds / ours.cpu_seconds, "x", 10)
    report(f"{name}: resolve step", step * 1000, "ms")
    report(f"{name}: resolve step, faster than warm Equinox", warm / step, "x", 3)
    report(f"{name}: peak memory", ours.peak_megabytes, "MB", at_most=150)


def run(places: Places) -> None:
    for name in REAL_SETS:
        folder = places.shared / "corpus" / "bundles" / name / "bundles"
        compare(places, name, folder, folder)

    assets = generate(places, "assets", "--shape", "assets")
    uses = generate(places, "uses", "--shape", "uses")
    compare(places, "10,000 assets", assets, rename_for_equinox(assets))
    compare(places, "10,000 uses", uses, uses)
    report("10,000 uses: all load", time_resolve_step(places, uses)[1], "", at_least=10000)

    tangled = generate(places, "tangled", "--shape", "uses", "--community", "0")
    cost = run_once([places.cli, "bundles", tangled])
    report("10,000 uses in one tangle: until the budget is spent", cost.cpu_seconds, "s")
    picture = places.scratch / "bundles.svg"
    cost = run_once([places.cli, "bundles", assets, "-o", picture])
    report("10,000 assets: causes, fixes and picture", cost.cpu_seconds, "s")
