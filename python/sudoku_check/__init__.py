"""Checks, solutions and rewards for Sudoku boards that are in memory, with one result for each board, in order.

Boards are a list, a column of pandas, polars or Arrow, or an array or tensor. Every function may be called from any
thread, and after a fork. A checker that cannot start raises OSError, and one that fails RuntimeError.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, TypedDict

# These are absolute, because verl may load this file by its path, under another name.
from sudoku_check._columns import NOT_MANY, column_of, outputs, texts_of
from sudoku_check._results import Results
from sudoku_check._text import ASSISTANT, USER, Record

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Options", "Results", "canonical", "check", "count", "grade", "solve"]
__all__ += ["compute_score", "reward", "rewards", "trl_reward"]

LONGEST_BOARD = 5000  # characters, in all of its rows or cells


class Options(TypedDict, total=False):
    """The command's flags that every function takes."""

    box: str | None  # as in "3x2"
    symbols: str | None  # as in "012345678"
    rules: str | list[str] | None  # as in "diagonal,anti-king"
    timeout: str | None  # for one board, as in "30s"
    ignore_unread_rules: bool


def check(
    boards: Iterable[object],
    require: Literal["valid", "solved", "solvable", "unique", "minimal"] = "valid",
    **options: Unpack[Options],
) -> Results:
    """Judge each board. One that is missing or cannot be read is `malformed`."""
    command, column = ["check", f"--require={require}"], column_of(boards, USER, options.get("symbols"))
    return Results(_run([*command, "--format=status"], column, options), require, command + _flags(options), column)


def solve(boards: Iterable[object], **options: Unpack[Options]) -> list[str | None]:
    """Return each board's one solution, or None if it does not have exactly one."""
    return _lines(["solve", "--quiet"], boards, options)


def count(boards: Iterable[object], limit: int = 1_000_000, **options: Unpack[Options]) -> list[int | None]:
    """Return each board's number of solutions, up to the limit, or None if it is malformed or undecided."""
    lines = _lines(["count", f"--limit={limit}"], boards, options)
    return [int(line.rstrip("+")) if line else None for line in lines]


def canonical(boards: Iterable[object], **options: Unpack[Options]) -> list[str | None]:
    """Return the form that each board shares with its disguises, or None if it is not valid, a variant or above 9x9."""
    return _lines(["check", "--format=canonical"], boards, options)


def grade(puzzles: Iterable[object], replies: Iterable[object], **options: Unpack[Options]) -> Results:
    """Judge the answer in each raw reply. Its status says why a reward is 0."""
    command, pairs = ["check", *_flags(options)], _pairs(puzzles, replies, options)
    lines = "".join(outputs([*command, "--format=status"], *pairs))
    return Results(lines.replace("answer-", "").replace("valid", "correct"), "correct", command, *pairs)


def rewards(
    puzzles: Iterable[object], replies: Iterable[object], partial: bool = False, **options: Unpack[Options]
) -> list[float]:
    """Return 1 for each raw reply whose answer solves its puzzle, and 0 for each other one.

    With `partial`, a reward is the share of the puzzle's blanks that the answer fills rightly.
    A puzzle that cannot be graded raises ValueError, so a 0 is always a verdict.
    """
    command = ["check", "--format=json", "--jobs=1", *_flags(options)]
    if partial:  # a whole reward needs no solution, and a search for one would more than double its time
        command += ["--require=solvable", "--cell-accuracy"]
    scores: list[float] = []
    for output in outputs(command, *_pairs(puzzles, replies, options)):
        for result in map(json.loads, output.split("\n")[:-1]):
            if fault := _puzzle_fault(result):
                raise ValueError(f"puzzles[{len(scores)}]: {fault}")
            answer = result["answer"]
            scores.append(float(answer.get("accuracy", 0) if partial else answer["status"] == "correct"))
    return scores


def reward(puzzle: object, reply: object, partial: bool = False, **options: Unpack[Options]) -> float:
    """Return the reward of one raw reply, as `rewards` does."""
    return rewards([puzzle], [reply], partial, **options)[0]


def trl_reward(prompts: Iterable[object], completions: Iterable[object], **columns: Any) -> list[float]:
    """A reward function for TRL's GRPOTrainer. The puzzle is in the column `puzzle`, or else in the prompt.

    Columns named `cages` and `regions` belong to the puzzle.
    """
    puzzles = prompts
    if columns.get("puzzle") is not None:
        pairs = zip(prompts, columns["puzzle"], strict=True)
        puzzles = [prompt if puzzle is None else puzzle for prompt, puzzle in pairs]
    if fields := {name: columns[name] for name in ("cages", "regions") if name in columns}:
        rows = zip(texts_of(puzzles, USER, None), *fields.values(), strict=True)
        puzzles = [dict(zip(["board", *fields], row)) for row in rows]
    return rewards(puzzles, completions, **_options_among(columns))


def compute_score(
    data_source: object, solution_str: object, ground_truth: object, extra_info: object = None, **others: Any
) -> float:
    """A reward function for verl. The puzzle is `ground_truth`, and the reply is `solution_str`."""
    return reward(ground_truth, solution_str, **_options_among(others))


def _options_among(arguments: dict[str, Any]) -> Any:
    """Pick the options from what a trainer passes. A list is a data set's column, whatever its name."""
    return {name: arguments[name] for name in Options.__annotations__ if isinstance(arguments.get(name), (str, bool))}


def _flags(options: Options) -> list[str]:
    flags = []
    for name, value in options.items():
        if name not in Options.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if value is not None:
            flags.append(f"--{name.replace('_', '-')}={','.join(value) if isinstance(value, list) else value}")
    return flags


def _run(command: list[str], column: Any, options: Options) -> str:
    output = "".join(outputs(command + _flags(options), column))
    # A list of one board's rows or cells has no board in it, and is one as a whole.
    if isinstance(column, list) and output.startswith(("\n", "malformed")) and sum(map(len, column)) < LONGEST_BOARD:
        whole = " ".join(text or "." for text in column if not isinstance(text, Record))
        *parts, board = "".join(outputs(["check", "--format=board"], [*column, whole])).splitlines()
        if board.strip(".") and not any(parts):
            raise TypeError(NOT_MANY)
    return output


def _lines(command: list[str], boards: Iterable[object], options: Options) -> list[str | None]:
    output = _run(command, column_of(boards, USER, options.get("symbols")), options)
    return [line or None for line in output.splitlines()]


def _pairs(puzzles: Iterable[object], replies: Iterable[object], options: Options) -> tuple[list[str], list[str]]:
    symbols = options.get("symbols")
    asked, said = texts_of(puzzles, USER, symbols), texts_of(replies, ASSISTANT, symbols)
    if len(asked) != len(said):
        raise ValueError(f"there are {len(asked)} puzzles and {len(said)} replies")
    return asked, said


def _puzzle_fault(result: dict[str, Any]) -> str | None:
    if "error" in result:
        return str(result["error"]["message"])
    if "conflicts" in result:
        conflict = result["conflicts"][0]
        return f"{conflict['digit']} repeats in {', '.join(conflict['cells'])}"
    if "unchecked" in result and result["status"] == "undecided":
        return f"it has rules that were not read: {', '.join(result['unchecked'])}"
    if result["status"] in ("unsolvable", "violation"):
        return "it has no solution"
    if "." not in result["board"]:
        return "it has no blanks, so a copy would score; pass the puzzle and not its solution"
    return None
