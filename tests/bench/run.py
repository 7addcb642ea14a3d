#!/usr/bin/python3
"""Run the benchmarks beside their peers, and print the ratios.

Each folder here has a bench.py with a function run(places).
"""

import argparse
import runpy
import tempfile
from pathlib import Path

from measure import Places

HERE = Path(__file__).resolve().parent


def main() -> None:
    areas = sorted(script.parent.name for script in HERE.glob("*/bench.py"))
    parser = argparse.ArgumentParser(description="Run the benchmarks beside their peers.")
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"any of: {', '.join(areas)}")
    parser.add_argument("--build", type=Path, default=HERE.parents[1] / "build")
    parser.add_argument("--shared", type=Path, default=HERE.parents[2] / "shared")
    parser.add_argument("--scratch", type=Path, help="keep generated inputs in this folder")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(prefix="levelscope-bench-") as temporary:
        scratch = options.scratch or Path(temporary)
        scratch.mkdir(parents=True, exist_ok=True)
        places = Places(options.build.resolve(), options.shared.resolve(), scratch.resolve())
        for area in options.areas or areas:
            print(f"\n{area}")
            runpy.run_path(str(HERE / area / "bench.py"))["run"](places)


if __name__ == "__main__":
    main()
