#!/usr/bin/env python3
"""Measures how often `check` names the mistake of a wrong program, how often `--fix`
mends it, and how often either errs.

usage: tools/scripts/measure_diagnosis.py build/gridjudge
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

MISTAKES = Path(__file__).resolve().parents[2] / "tests/fixtures/mistakes"


def report_on(code: str, folder: Path, *command: str) -> Any:
    """Returns the report of a command whose last word is the C program."""
    source, report = folder / "program.c", folder / "report.json"
    source.write_text(code)
    done = subprocess.run([*command, source, "--report", report], stdout=subprocess.DEVNULL,
                          check=False)
    if done.returncode > 1:
        sys.exit(done.returncode)
    return json.loads(report.read_text())


def make_unseen_cases(gridjudge: str, problem: str, folder: Path) -> None:
    """Cases that `check` has not tried, and that a right edit must pass too."""
    for name, *command in [("any", "generate", "--profile", "any", "--count", "3000", "--seed", "2",
                            "--layout", "files"),
                           *[(f"suite{seed}", "suite", "--seed", str(seed)) for seed in (2, 3, 4)]]:
        subprocess.run([gridjudge, *command, problem, "--out", folder / name], check=True,
                       stdout=subprocess.DEVNULL)
        (folder / name / "manifest.json").unlink()


def outcome_of_fix(report: Any, code: str, folder: Path, gridjudge: str) -> str:
    kinds = {location["kind"]: location for location in report["locations"]}
    if "fix" not in kinds:
        return "not mended"
    mended = folder / "mended.c"
    mended.write_text(code)
    subprocess.run(["patch", "--quiet", mended], input=kinds["fix"]["diff"], text=True, check=True)
    graded = report_on(mended.read_text(), folder, gridjudge, "grade", str(folder / "unseen"),
                       "--problem", report["problem"], "--programs")
    return "mended" if graded["submissions"][0]["verdict"] == "AC" else "MENDED WRONGLY"


def outcome_of(report: Any, fault: str | None) -> str:
    if "counterexample" not in report:
        return f"NO FAILING CASE ({report['verdict']})"
    if report["diagnosis"] is None:
        has_line = any(location["kind"] != "fix" for location in report["locations"])
        return "not named, but a line is shown" if has_line else "unknown"
    named = [report["diagnosis"]["fault"], *report["diagnosis"]["alternatives"]]
    if fault not in named:
        return f"NAMED WRONGLY ({named[0]})"
    return "named rightly" if len(named) == 1 else "named with an alternative"


def measure(gridjudge: str, table: Path, folder: Path) -> Counter[tuple[str, str]]:
    problem = table.stem
    right_code = table.with_suffix(".c").read_text()
    make_unseen_cases(gridjudge, problem, folder / "unseen")
    totals: Counter[tuple[str, str]] = Counter()
    for mistake in json.loads(table.read_text()):
        code = right_code.replace(mistake["replace"], mistake["with"])
        report = report_on(code, folder, gridjudge, "check", problem, "--fix")
        outcomes = [outcome_of(report, mistake["fault"]),
                    outcome_of_fix(report, code, folder, gridjudge)]
        kind = "in the catalogue" if mistake["fault"] else "outside it"
        totals.update((kind, outcome) for outcome in outcomes)
        print(f"{problem:9}{mistake['name']:29}{report['verdict']:4}"
              f"{report['wall_seconds']:5.1f} s  {'; '.join(outcomes)}", flush=True)
    return totals


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    totals: Counter[tuple[str, str]] = Counter()
    for table in sorted(MISTAKES.glob("*.json")):
        with tempfile.TemporaryDirectory() as folder:
            totals += measure(sys.argv[1], table, Path(folder))
    for (kind, outcome), count in sorted(totals.items()):
        print(f"{kind}: {count} {outcome}")


if __name__ == "__main__":
    main()
