#!/usr/bin/env python3
"""Measures how often `check` names the mistake of a wrong program, and how often it errs.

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


def check(gridjudge: str, problem: str, code: str) -> Any:
    """Returns the report of `check` on a C program."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "program.c")
        source.write_text(code)
        report = Path(folder, "report.json")
        command = [gridjudge, "check", problem, str(source), "--report", str(report)]
        done = subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
        if done.returncode > 1:
            sys.exit(done.returncode)
        return json.loads(report.read_text())


def outcome_of(report: Any, fault: str | None) -> str:
    if "counterexample" not in report:
        return f"NO FAILING CASE ({report['verdict']})"
    if report["diagnosis"] is None:
        return "unknown"
    named = [report["diagnosis"]["fault"], *report["diagnosis"]["alternatives"]]
    if fault not in named:
        return f"NAMED WRONGLY ({named[0]})"
    return "named rightly" if len(named) == 1 else "named with an alternative"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    totals: Counter[tuple[str, str]] = Counter()
    for table in sorted(MISTAKES.glob("*.json")):
        problem = table.stem
        right_code = table.with_suffix(".c").read_text()
        for mistake in json.loads(table.read_text()):
            code = right_code.replace(mistake["replace"], mistake["with"])
            report = check(sys.argv[1], problem, code)
            outcome = outcome_of(report, mistake["fault"])
            totals["in the catalogue" if mistake["fault"] else "outside it", outcome] += 1
            tokens = report.get("counterexample", {}).get("input", "-").split()
            print(
                f"{problem:9}{mistake['name']:29}{report['verdict']:4}N={tokens[0]:4}"
                f"{len(tokens):4} tokens {report['wall_seconds']:4.1f} s  {outcome}",
                flush=True,
            )
    for (kind, outcome), count in sorted(totals.items()):
        print(f"{kind}: {count} {outcome}")


if __name__ == "__main__":
    main()
