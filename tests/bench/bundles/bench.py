"""The resolver beside Equinox at its best setting, one bundle to a batch; and how work grows."""

import hashlib
import json
import re
import shutil
import subprocess
import zipfile
from collections.abc import Callable
from pathlib import Path

from measure import Command, Cost, Places, measure, report, run_once

EQUINOX = "/usr/share/java/eclipse-osgi.jar"
REAL_SETS = ("eclipse-platform", "eclipse-missing-providers", "debian-server", "karaf-fabric")
RESOURCES = "com.io7m.callisto.resources.package"
SIZES = (100, 1000, 10000)


def output_of(command: Command) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def equinox_command(places: Places) -> list[str | Path]:
    classes = places.scratch / "equinox-classes"
    if not classes.exists():
        source = places.shared / "peers" / "EquinoxResolve.java"
        output_of(["javac", "-cp", EQUINOX, "-d", classes, source])
    batch = "-Dequinox.resolver.revision.batch.size=1"
    return ["java", "-Xmx2g", batch, "-cp", f"{EQUINOX}:{classes}", "EquinoxResolve"]


def generate(places: Places, name: str, count: int, *options: str) -> Path:
    folder = places.generate("bundles.py", f"bundles-{name}-{count}", f"--count={count}", *options)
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


def compare(places: Places, name: str, folder: Path, peer_folder: Path, repeats: int) -> None:
    peer = [*equinox_command(places), peer_folder, "--quiet"]
    ours = measure([places.cli, "bundles", folder, "--json"])
    step, _ = time_resolve_step(places, folder)
    warm = json.loads(output_of([*peer, "--repeat", str(repeats)]))["warm_ms"]["resolve_cpu"] / 1000

    report(f"{name}: whole process", ours.cpu_seconds * 1000, "ms")
    report(f"{name}: less CPU than Equinox", run_once(peer).cpu_seconds / ours.cpu_seconds, "x", 10)
    report(f"{name}: resolve step", step * 1000, "ms")
    report(f"{name}: resolve step, faster than warm Equinox", warm / step, "x", 3)
    report(f"{name}: peak memory", ours.peak_megabytes, "MB", at_most=150)


def report_tangle(places: Places) -> None:
    """Every bundle of this set can load, so any cause but the budget is a false conflict."""
    folder = generate(places, "tangled", 10000, "--shape", "uses", "--community", "0")
    command: Command = [places.cli, "bundles", folder, "--json"]
    result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    honest = all(cause["code"] == "search-budget" for cause in result["causes"])
    loaded = sum(bundle["resolved"] for bundle in result["bundles"])

    name = "10,000 uses in one tangle"
    report(f"{name}: until the budget is spent", run_once(command).cpu_seconds, "s")
    report(f"{name}: bundles that load", loaded / 100, "%")
    report(f"{name}: no false conflict", honest, "", at_least=1)


def index_entry(jar: Path, number: int, needs: list[int]) -> str:
    digest = hashlib.sha256(jar.read_bytes()).hexdigest()
    requirements = "".join(
        f'<requirement namespace="osgi.identity">'
        f'<directive name="filter" value="(osgi.identity=b{need})"/></requirement>'
        for need in needs
    )
    return (
        f'<resource><capability namespace="osgi.identity">'
        f'<attribute name="osgi.identity" value="b{number}"/></capability>'
        f'<capability namespace="osgi.content"><attribute name="osgi.content" value="{digest}"/>'
        f'<attribute name="url" value="{jar.name}"/></capability>{requirements}</resource>\n'
    )


def write_repository(folder: Path, count: int) -> None:
    """Jars with an index, of which b0 needs a tenth; and a map that is wired to none of them."""
    entries, tilesets = [], []
    (folder / "map" / "META-INF").mkdir(parents=True)
    for i in range(count):
        needs = [need for need in (2 * i + 1, 2 * i + 2) if need < count // 10]
        required = ",".join(f"b{need}" for need in needs)
        manifest = f"Bundle-SymbolicName: b{i}\nExport-Package: p{i}\nRequire-Bundle: {required}\n"
        with zipfile.ZipFile(folder / f"{i}.jar", "w") as jar:
            jar.writestr("META-INF/MANIFEST.MF", manifest)
            jar.writestr(f"p{i}/tiles.tsx", "<tileset/>")
        entries.append(index_entry(folder / f"{i}.jar", i, needs))
        tilesets.append(f'<tileset firstgid="{i + 1}" source="p{i}/tiles.tsx"/>')
    (folder / "map" / "META-INF" / "MANIFEST.MF").write_text("Bundle-SymbolicName: map\n")
    (folder / "map" / "level.tmx").write_text(
        '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">'
        f"{''.join(tilesets)}</map>"
    )
    (folder / "index.xml").write_text(f"<repository>{''.join(entries)}</repository>")


def repository(places: Places, count: int) -> Path:
    folder = places.scratch / f"bundles-repository-{count}"
    if not folder.exists():
        write_repository(folder, count)
    return folder


def report_growth(what: str, cost_of: Callable[[int], Cost]) -> None:
    costs = [cost_of(count) for count in SIZES]
    for count, cost in zip(SIZES, costs):
        report(f"{what}, {count:,} bundles", cost.cpu_seconds * 1000, "ms")
    time, memory = (
        costs[2].cpu_seconds / costs[1].cpu_seconds,
        costs[2].peak_megabytes / costs[1].peak_megabytes,
    )
    report(f"{what}: time for ten times the input", time, "x", at_most=13)
    report(f"{what}: memory for ten times the input", memory, "x", at_most=13)


def report_all_growth(places: Places) -> None:
    picture, mods = places.scratch / "bundles.svg", places.scratch / "bundles-installed"

    def analyse(shape: str, *options: str | Path) -> Callable[[int], Cost]:
        return lambda count: measure(
            [places.cli, "bundles", generate(places, shape, count, "--shape", shape), *options]
        )

    def install(count: int) -> Cost:
        shutil.rmtree(mods, ignore_errors=True)
        source = repository(places, count)
        return run_once([places.cli, "install", "b0", "--from", source, "--into", mods])

    def find_unwired(count: int) -> Cost:
        folder = repository(places, count)
        return measure([places.cli, "deps", folder / "map" / "level.tmx", "--bundles", folder])

    report_growth("resolve", analyse("uses", "--json"))
    report_growth("explain, with fixes", analyse("assets", "--markdown"))
    report_growth("picture of the problems", analyse("assets", "-o", picture))
    report_growth("install a tenth of an index", install)
    report_growth("trace unwired assets", find_unwired)


def run(places: Places) -> None:
    for name in REAL_SETS:
        folder = places.shared / "corpus" / "bundles" / name / "bundles"
        compare(places, name, folder, folder, repeats=10)

    assets = generate(places, "assets", 10000, "--shape", "assets")
    uses = generate(places, "uses", 10000, "--shape", "uses")
    compare(places, "10,000 assets", assets, rename_for_equinox(assets), repeats=3)
    compare(places, "10,000 uses", uses, uses, repeats=3)
    report("10,000 uses: bundles that load", time_resolve_step(places, uses)[1] / 100, "%", 100)
    report_tangle(places)
    report_all_growth(places)
