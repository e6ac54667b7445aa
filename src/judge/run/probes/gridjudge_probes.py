"""See gridjudge_probes.h."""

import atexit
import os
import sys

gridjudge_mutant, _probes, _steps_left = map(int, sys.argv[-3:])
del sys.argv[-3:]
_counts = [0] * _probes
_marks = [((probe + 1) * 0x9E3779B1 & 0xFFFFFFFF) >> 22 for probe in range(_probes)]
_seen: "set[int]" = set()
_branches = 0


def gridjudge_hit(probe: int) -> None:
    global _steps_left
    _counts[probe] += 1
    _steps_left -= 1
    if not _steps_left:
        _finish()
        os._exit(1)


def gridjudge_test(probe: int, holds: object) -> bool:
    global _branches
    truth = bool(holds)
    gridjudge_hit(probe + truth)
    _branches = (_branches << 5 ^ _marks[probe + truth]) & 0xFFFFFFFF
    _seen.add(_branches)
    return truth


@atexit.register
def _finish() -> None:
    paths = [0] * 64
    for branches in _seen:
        path = (branches * 0x9E3779B1 & 0xFFFFFFFF) >> 20
        paths[path // 64] |= 1 << path % 64
    numbers = "".join(f" {number:x}" for number in [_branches, *paths, *_counts])
    os.write(2, f"\x1e{numbers}".encode())
