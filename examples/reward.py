"""A reward function that grades Sudoku answers by the rules, through one open process."""

import json
import subprocess

checker = subprocess.Popen(
    ["sudoku", "check", "--input", "jsonl", "--format", "json"]
    + ["--puzzle-column", "puzzle", "--answer-column", "answer"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    stderr=subprocess.DEVNULL,
    encoding="utf-8",
)


def reward(puzzle: str, answer: str) -> float:
    """Return 1 for any right answer, and 0 for anything else."""
    assert checker.stdin and checker.stdout
    print(json.dumps({"puzzle": puzzle, "answer": answer}), file=checker.stdin, flush=True)
    return float(json.loads(checker.stdout.readline())["ok"])


if __name__ == "__main__":
    for attempt in ["1234341221434321", "1243\n3421\n2134\n4312", "1234341223414123", "I give up."]:
        print(reward("12..34..21..43..", attempt))
