"""Tests of the functions that give a result for each board. Those of other libraries' columns skip without them."""

import doctest
import json
import os
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from sudoku_check import _columns, canonical, check, compute_score, count, grade, reward, rewards, solve, trl_reward
from sudoku_check._program import PROGRAM

try:
    import numpy as np
    import pandas as pd
    import polars as pl
    import pyarrow as pa
except ImportError:
    np = None

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CONFLICT, UNSOLVABLE, SEVERAL = "55" + PUZZLE[2:], PUZZLE[:35] + "7" + PUZZLE[36:], "1" + "." * 80
SMALL, FULL, OTHER_FULL = "12..34..21..43..", "1234341221434321", "1243342121344312"
DOCS = Path(__file__).parents[2] / "docs" / "python.md"
FUNCTIONS = [lambda boards: check(boards, "unique").status, solve, lambda boards: count(boards, 5), canonical]


def digits(board):
    return [int(cell) for cell in board.replace(".", "0")]


def rows(board):
    return [digits(board)[i : i + 9] for i in range(0, 81, 9)]


def everything(boards):
    return [function(boards) for function in FUNCTIONS]


class Lists(unittest.TestCase):
    def test_each_function(self):
        boards = [PUZZLE, CONFLICT, UNSOLVABLE, SEVERAL, None, SOLUTION]
        valid = check(boards)
        self.assertEqual(valid.status, ["valid", "conflict", "valid", "valid", "malformed", "valid"])
        self.assertEqual(list(valid.ok), [True, False, True, True, False, True])
        self.assertEqual(list(check(boards, "solvable").ok), [True, False, False, True, False, True])
        self.assertEqual(check(boards, "unique").status[2:4], ["unsolvable", "multiple"])
        self.assertEqual(solve(boards), [SOLUTION, None, None, None, None, SOLUTION])
        self.assertEqual(count(boards, limit=7), [1, 0, 0, 7, None, 1])
        self.assertEqual((bool(valid), bool(check([PUZZLE])), len(valid)), (False, True, 6))
        self.assertEqual(repr(valid), "Results({'valid': 4, 'conflict': 1, 'malformed': 1})")
        self.assertEqual(everything([]), [[]] * 4)
        self.assertEqual(everything(board for board in [])[0], [])
        self.assertEqual((list(check([])), list(check([]).ok), grade([], []).status), ([], [], []))
        with self.assertRaises(IndexError):
            check([])[0]

    def test_canonical_is_shared_by_disguises_alone(self):
        disguise = PUZZLE[::-1].translate(str.maketrans("123", "231"))
        forms = canonical([PUZZLE, disguise, UNSOLVABLE, CONFLICT, "1" + "." * 255])
        self.assertEqual(forms[:2], [forms[0]] * 2)
        self.assertEqual(forms[3:], [None, None])
        self.assertNotIn(forms[2], (None, forms[0]))
        self.assertEqual(canonical([SEVERAL], rules="diagonal"), [None])

    def test_evidence_is_the_commands(self):
        boards = [PUZZLE, CONFLICT, UNSOLVABLE, SEVERAL]
        command = [PROGRAM, "check", "--require=unique", "--format=json", *boards]
        want = [json.loads(line) for line in subprocess.run(command, capture_output=True).stdout.splitlines()]
        for fields in want:
            del fields["file"], fields["record"], fields["line"]
        results = check(boards, "unique")
        self.assertEqual(list(results), want)
        self.assertEqual([results[i] for i in range(-4, 0)], want)
        self.assertEqual(check([None])[0]["error"], {"message": "the field is empty"})

    def test_an_odd_item_is_one_result_wherever_it_stands(self):
        endless = []
        endless.append(endless)
        for odd, want in [
            *[(bad, "malformed") for bad in (None, float("nan"), "", " ", "\n", "#", "# sudoku:ignore", 5, True, [], {})],
            *[(bad, "malformed") for bad in (PUZZLE[1:], '"}\n{"puzzle":"', "\ud800\0", [None], [[]], endless)],
            (f"{PUZZLE}\n{UNSOLVABLE}", "malformed"),
            ([PUZZLE, UNSOLVABLE], "malformed"),
            ("https://tinyurl.com/abcdefg", "malformed"),
            ("1" * (_columns.LONGEST_TEXT + 1), "malformed"),
            (f"{CONFLICT} # sudoku:ignore", "conflict"),
            (f"\t{PUZZLE} \x1b\u2028", "unique"),
            (f"\n{PUZZLE}\r\n\n", "unique"),
            ("\n".join(re.findall("." * 9, PUZZLE)), "unique"),
            (PUZZLE.encode(), "unique"),
            (rows(PUZZLE), "unique"),
            ({"id": "\ud800", "puzzle": PUZZLE}, "unique"),
            ({"puzzle": UNSOLVABLE, "hint": PUZZLE}, "unsolvable"),
            (SMALL, "multiple"),
        ]:
            with self.subTest(ascii(odd)[:60]):
                boards = [odd, PUZZLE, odd, odd, CONFLICT, PUZZLE, odd]
                self.assertEqual(FUNCTIONS[0](boards), [want, "unique", want, want, "conflict", "unique", want])
                for function in FUNCTIONS:
                    self.assertEqual(function(boards), [function([board])[0] for board in boards])

    def test_any_character_alone(self):
        for code in [*range(256), 0x2028, 0xD800, 0xFEFF]:
            self.assertEqual(check([chr(code) * 3, PUZZLE]).status, ["malformed", "valid"], code)

    def test_no_item_changes_the_results_of_others(self):
        pieces = [PUZZLE, CONFLICT, SMALL, FULL, "sudoku:ignore", "3x2:", "killer", "1 2 3 4\n", *'#[]{},"\\\n\r\0 ']
        generator = random.Random(1)

        def item(depth):
            kind, length = generator.randrange(3) if depth else 0, generator.randrange(4)
            if kind == 0:
                return "".join(generator.choices(pieces, k=length))
            items = [item(depth - 1) for _ in range(length)]
            keys = generator.sample(["puzzle", "board", "grid", "answer", "solution", "cages", "rules", "id"], length)
            return items if kind == 1 else dict(zip(keys, items))

        boards = [item(generator.randrange(3)) for _ in range(600)]
        with mock.patch.object(_columns, "ROWS_IN_A_CALL", 100):
            results = everything(boards)
        self.assertLessEqual({"unique", "malformed", "conflict"}, set(results[0]))
        self.assertEqual(everything(boards[::-1]), [column[::-1] for column in results])
        self.assertEqual([fields["status"] for fields in check(boards, "unique")], results[0])
        graded = grade(boards, [SOLUTION] * len(boards))
        self.assertEqual(grade(boards[::-1], [SOLUTION] * len(boards)).status, graded.status[::-1])

    def test_a_single_board_is_a_type_error(self):
        for board in (PUZZLE, PUZZLE.encode(), {"puzzle": PUZZLE}, rows(PUZZLE), digits(PUZZLE), re.findall("." * 9, PUZZLE)):
            for function in FUNCTIONS:
                with self.subTest(str(board)), self.assertRaisesRegex(TypeError, "single board"):
                    function(board)
        with self.assertRaisesRegex(TypeError, "single board"):
            grade(PUZZLE, SOLUTION)
        self.assertEqual(check([{"solution": PUZZLE}]).status, ["malformed"])
        self.assertEqual(check([None] * 81).status, ["malformed"] * 81)

    def test_grade_says_why(self):
        swapped = SOLUTION[:2] + "64" + SOLUTION[4:]
        replies = [f"<answer>{SOLUTION}</answer>", None, "1" + SOLUTION[1:], swapped, PUZZLE, SOLUTION]
        results = grade([PUZZLE] * 5 + [None], replies)
        self.assertEqual(results.status, ["correct", "malformed", "changed-clue", "conflict", "incomplete", "malformed"])
        self.assertEqual(list(results.ok), [True] + [False] * 5)
        self.assertEqual(results[2]["answer"]["changed"], ["r1c1"])
        with self.assertRaisesRegex(ValueError, "2 puzzles and 1 replies"):
            grade([PUZZLE] * 2, [SOLUTION])

    def test_options(self):
        tall = "1" + "." * 12 + "1" + "." * 22
        self.assertEqual([check([tall]).status, check([tall], box="3x2").status], [["valid"], ["conflict"]])
        self.assertEqual(solve(["ab.dcdabbadcdcba"], symbols="abcd"), [FULL])
        self.assertEqual(count(["." * 16], rules=["diagonal"], box=None), [48])
        self.assertEqual([reward("." * 16, FULL), reward("." * 16, FULL, rules="diagonal")], [1, 0])
        self.assertEqual(trl_reward(["." * 16], [FULL], rules="diagonal", box=["a column"]), [0])
        self.assertEqual(compute_score("x", FULL, "." * 16, rules="diagonal"), 0)
        self.assertEqual(count(["." * 81], limit=10**15, timeout="1ms"), [None])
        for options, error in [({"rules": "x"}, ValueError), ({"require": "x"}, ValueError), ({"format": "x"}, TypeError)]:
            with self.assertRaisesRegex(error, next(iter(options))):
                check([PUZZLE] * 10_000, **options)
        self.assertTrue(check([PUZZLE]))

    def test_the_examples_in_the_docs(self):
        failed, tried = doctest.testfile(str(DOCS), module_relative=False, encoding="utf-8")
        self.assertEqual((failed, tried > 0), (0, True))

    def test_no_board_passes_in_place_of_another(self):
        items = [f"{CONFLICT}\n{PUZZLE}", f"{SMALL} {FULL}", {"a": CONFLICT, "b": PUZZLE}]
        self.assertEqual(check(items).status, ["malformed"] * 3)

    def test_one_hot_lists_raise(self):
        cells = [[int(digit == held) for digit in "1234"] for held in FULL]
        for reply in cells, [cells[i : i + 4] for i in range(0, 16, 4)], [[0, *cell] for cell in cells]:
            with self.assertRaisesRegex(ValueError, r"replies\[1\].*one-hot"):
                rewards([SMALL] * 2, [FULL, reply])
        self.assertEqual(rewards([SMALL] * 3, [cells[:4], cells[:5], [[]]]), [0, 0, 0])

    def test_a_killers_cages_count(self):
        killer = {"board": SMALL, "cages": [{"sum": 4, "cells": ["r1c3", "r2c3"]}]}
        self.assertEqual(rewards([killer] * 2, [FULL, OTHER_FULL]), [1, 0])
        self.assertEqual(grade([killer], [OTHER_FULL]).status, ["violation"])
        self.assertEqual((count([killer, SMALL]), canonical([killer])), ([1, 4], [None]))
        self.assertEqual(check([{"board": SMALL, "cages": None}, {"board": "1" * 16, "hint": SMALL}]).status, ["valid", "conflict"])
        chat = [{"role": "user", "content": f"Solve {SMALL}"}]
        self.assertEqual(trl_reward([chat] * 3, [FULL, OTHER_FULL, OTHER_FULL], cages=[killer["cages"]] * 2 + [None]), [1, 0, 1])
        prompt = f"Solve this killer sudoku:\n{SMALL}\nCage 1: r1c3, r2c3, sum 4"
        for unread in (prompt, {"board": SMALL, "cages": "see the picture"}):
            with self.assertRaisesRegex(ValueError, "not read"):
                reward(unread, OTHER_FULL)
            self.assertEqual(grade([unread], [OTHER_FULL]).status, ["undecided"])
            self.assertEqual(reward(unread, OTHER_FULL, ignore_unread_rules=True), 1)


@unittest.skipUnless(np, "needs numpy, pandas, polars and pyarrow")
class Libraries(unittest.TestCase):
    def test_columns_of_text(self):
        boards = [None, PUZZLE, CONFLICT, None, "", SEVERAL, f"{PUZZLE}\n{UNSOLVABLE}"]
        for column in [
            *[pd.Series(boards, dtype=kind, index=np.arange(7.0)[::-1]) for kind in (object, "string", "category", None)],
            pd.Series(boards, dtype=pd.ArrowDtype(pa.string())),
            [pd.NA, *boards[1:3], pd.NaT, np.float32("nan"), *boards[5:]],
            *[pl.Series(boards, dtype=kind) for kind in (pl.String, pl.Categorical)],
            *[pa.array(boards, kind) for kind in (pa.string(), pa.large_string(), pa.binary())],
            pa.array(boards).dictionary_encode(),
            pa.chunked_array([["x"], boards[:3], [], boards[3:]])[1:],
            np.array(boards),
            np.array([board or "" for board in boards]),
        ]:
            with self.subTest(repr(column)):
                self.assertEqual(everything(column), everything(boards))
                self.assertEqual(check(column)[2], check(boards)[2])

    def test_columns_of_lists_and_records(self):
        boards = [None, PUZZLE, CONFLICT, None, SEVERAL]
        for form, fixed in (digits, 81), (rows, (9, 9)), (lambda board: {"id": 1, "puzzle": board}, None):
            items = [board and form(board) for board in boards]
            columns = [pd.Series(items), pl.Series(items), pa.chunked_array([items[:2], items[2:]]), pa.array(items).to_pandas()]
            if fixed:
                columns += [column := pl.Series(items, dtype=pl.Array(pl.UInt8, fixed)), column.to_arrow()]
            for column in columns:
                with self.subTest(repr(column)):
                    self.assertEqual(everything(column), everything(boards))
        ragged = pa.array([digits(PUZZLE), [1, 2], [], [cell or None for cell in digits(PUZZLE)], digits(FULL)])
        self.assertEqual(solve(ragged), [SOLUTION, None, None, SOLUTION, FULL])

    def test_arrays_in_each_shape_and_coding(self):
        boards = [PUZZLE, CONFLICT, UNSOLVABLE, SEVERAL] * 30
        plain = np.array([digits(board) for board in boards])
        want, evidence = everything(boards), list(check(boards))
        for array in [
            *[plain.astype(kind) for kind in ("u1", ">i2", "f2", "f8", "U1")],
            plain + 1,
            (plain + 1).reshape(-1, 9, 9),
            np.asfortranarray(plain),
            np.repeat(plain, 2, axis=0)[::2],
            np.where(plain, plain, np.nan),
            plain.reshape(40, 3, 81),
            list(plain + 1),
        ]:
            with self.subTest(repr(array[0])):
                self.assertEqual(everything(array), want)
                results = check(array)
                self.assertEqual(results.ok.tolist(), [True, False, True, True] * 30)
                self.assertEqual([results[i] for i in np.arange(120)], evidence)
        self.assertEqual([solve(plain[:1]), solve(plain[:0])], [[SOLUTION], []])
        self.assertEqual(check(np.array([[digits(PUZZLE), digits(PUZZLE)]])).status, ["answer-incomplete"])

    def test_what_is_not_many_boards_raises(self):
        for one in (np.array(digits(PUZZLE)), np.array(rows(PUZZLE)), pd.DataFrame({"a": [PUZZLE]}), pa.table({"a": [PUZZLE]})):
            with self.assertRaisesRegex(TypeError, "single board or a whole table"):
                check(one)
        with self.assertRaisesRegex(ValueError, r"shape \(100000, 80\)"):
            check(np.zeros((100_000, 80), "u1"))

    def test_rewards_of_arrays(self):
        puzzles = np.array([digits(PUZZLE)] * 3)
        replies = np.array([digits(SOLUTION), digits(PUZZLE), [12] + digits(SOLUTION)[1:]])
        for asked in (puzzles, puzzles + 1, list(puzzles + 1), [PUZZLE] * 3):
            for said in (replies, (replies + 1).reshape(3, 9, 9), list(replies + 1), [SOLUTION, PUZZLE, None]):
                self.assertEqual(rewards(asked, said), [1, 0, 0])
                self.assertEqual(grade(asked, said).status, ["correct", "incomplete", "malformed"])
        self.assertEqual(reward(puzzles[0] + 1, replies[0] + 1), 1)
        self.assertEqual(rewards(puzzles - 1, replies - 1, symbols="012345678"), [1, 0, 0])

    def test_replies_in_a_coding_that_is_not_read_raise(self):
        cells = np.array(digits(SOLUTION))
        hot = np.eye(9)[cells - 1]
        for reply in (hot, hot.T, hot.astype(bool), hot.reshape(9, 9, 9), np.eye(10)[cells], hot * 7 - 1, hot.reshape(9, 9, 9) * 3, cells / 9):
            for replies in (np.array([reply] * 2), [reply] * 2, [reply, SOLUTION]):
                with self.subTest(reply.shape), self.assertRaises(ValueError):
                    rewards([PUZZLE] * 2, replies)
        with self.assertRaisesRegex(ValueError, "one-hot"):
            reward(PUZZLE, hot)

    def test_the_split_in_the_docs(self):
        disguise = PUZZLE[::-1].translate(str.maketrans("123", "231"))
        sound = [PUZZLE] + ["." * blanks + SOLUTION[blanks:] for blanks in range(1, 10)]
        with tempfile.TemporaryDirectory() as folder:
            self.addCleanup(os.chdir, os.getcwd())
            os.chdir(folder)
            pd.DataFrame({"puzzle": [None, CONFLICT, *sound, disguise, SEVERAL, PUZZLE]}).to_parquet("scraped.parquet")
            exec(re.search("```python\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[1], names := {})
        self.assertEqual((len(names["train"]), len(names["test"])), (9, 1))
        self.assertCountEqual([*names["train"].puzzle, *names["test"].puzzle], sound)


if __name__ == "__main__":
    unittest.main()
