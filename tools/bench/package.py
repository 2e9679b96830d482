"""Times sudoku_check against its peers. Its arguments are a file of replies, one of boards, and the number of runs.

Given only the first, it is the peer of `sudoku check --extract`: the loop that a researcher would write.
"""

import json
import re
import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable
from typing import Any

BATCH = 256


def solves(puzzle: str, reply: str) -> bool:
    cells = re.sub("[^1-9]", "", "".join(re.findall("(?s)<answer>(.*?)</answer>", reply)[-1:]))
    if len(cells) != 81 or any(clue not in (".", cell) for clue, cell in zip(puzzle, cells)):
        return False
    rows = [cells[i : i + 9] for i in range(0, 81, 9)]
    columns = [cells[i::9] for i in range(9)]
    boxes = ["".join(row[left : left + 3] for row in rows[top : top + 3]) for top in (0, 3, 6) for left in (0, 3, 6)]
    return all(len(set(unit)) == 9 for unit in rows + columns + boxes)


def are_valid(boards: Any) -> Any:
    """The peer in numpy. A unit has no repeat if the sum of its digits' bits is also their union."""
    bits = (1 << boards.astype("u2") >> 1).reshape(-1, 3, 3, 3, 3)
    units = [bits.sum(axes, "u2") == numpy.bitwise_or.reduce(bits, axes) for axes in ((1, 2), (3, 4), (2, 4))]
    return numpy.all(units, (0, 2, 3))


def to_array(texts: Any) -> Any:
    return numpy.frombuffer("".join(texts).replace(".", "0").encode(), "u1").reshape(-1, 81) - ord("0")


def row(name: str, ours: Callable[[], Any], peer_name: str, peer: Callable[[], Any]) -> None:
    """Time both in turns. The peer returns the same results, or a finished command."""
    want = peer()
    assert isinstance(want, subprocess.CompletedProcess) or list(ours()) == list(want)
    times = [[timeit.timeit(each, number=1) for each in (ours, peer)] for _ in range(int(sys.argv[3]))]
    mine, theirs = map(statistics.median, zip(*times))
    print(f"| {name} | {mine * 1e3:.4g} | {peer_name} | {theirs * 1e3:.4g} | {mine / theirs:.2f} | {theirs / mine:.2f} | |")


def command(*arguments: str) -> Callable[[], Any]:
    return lambda: subprocess.run([PROGRAM, *arguments, sys.argv[2]], stdout=subprocess.DEVNULL, check=True)


pairs = (json.loads(line).values() for line in open(sys.argv[1], encoding="utf-8"))
if len(sys.argv) == 2:
    correct = [solves(*pair) for pair in pairs]
    print(f"{sum(correct):,} of {len(correct):,} answers correct", file=sys.stderr)
    sys.exit()

import numpy

from sudoku_check import canonical, check, reward, rewards, solve
from sudoku_check._program import PROGRAM

puzzles, replies = zip(*pairs)
boards = open(sys.argv[2]).read().split()
array = to_array(boards)
row("`check`, array of 1M", lambda: check(array).ok, "numpy", lambda: are_valid(array))
row("`check` for unique, 1M strings", lambda: check(boards, "unique").ok, "the command", command("check", "-q", "--require=unique"))
row("`canonical`, 1M strings", lambda: canonical(boards), "the command", command("filter", "--print=canonical"))
for size in (BATCH, 100_000):
    texts = boards[:size], solve(boards[:size])
    asked, said = map(to_array, texts)
    row(f"`rewards`, arrays of {size:,}", lambda: rewards(asked, said), "on strings", lambda: rewards(*texts))
for name, ours in ("`rewards`", lambda: rewards(puzzles, replies)), ("`reward`", lambda: list(map(reward, puzzles, replies))):
    row(f"{name}, {BATCH} replies of 5 KB", ours, "a Python loop", lambda: list(map(solves, puzzles, replies)))
