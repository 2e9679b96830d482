"""The peer of `sudoku check --extract`: the loop that a researcher would write for 9x9 replies."""

import json
import re
import sys

ANSWER = re.compile(r"<answer>(.*?)</answer>", re.DOTALL)
NOT_A_DIGIT = re.compile(r"[^1-9]")


def solves(puzzle: str, cells: str) -> bool:
    if len(cells) != 81 or any(clue not in (".", cell) for clue, cell in zip(puzzle, cells)):
        return False
    rows = [cells[i : i + 9] for i in range(0, 81, 9)]
    columns = [cells[i::9] for i in range(9)]
    boxes = ["".join(row[left : left + 3] for row in rows[top : top + 3]) for top in (0, 3, 6) for left in (0, 3, 6)]
    return all(len(set(unit)) == 9 for unit in rows + columns + boxes)


correct = total = 0
with open(sys.argv[1], encoding="utf-8") as lines:
    for line in lines:
        record = json.loads(line)
        answers = ANSWER.findall(record["reply"])
        correct += bool(answers) and solves(record["puzzle"], NOT_A_DIGIT.sub("", answers[-1]))
        total += 1
print(f"{correct:,} of {total:,} answers correct", file=sys.stderr)
