"""Tests of the installed package."""

import faulthandler
import os
import random
import runpy
import signal
import subprocess
import sys
import threading
import traceback
import unittest
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from unittest import mock

import sudoku_check
from sudoku_check import _checker, _columns, compute_score, reward, rewards, trl_reward

PUZZLE, RIGHT, WRONG = "12..34..21..43..", "1234341221434321", "1234341223414123"
ROWS = [[1, 2, 0, 0], [3, 4, 0, 0], [2, 1, 0, 0], [4, 3, 0, 0]]
OTHER = "..34..12..43..21"
HANG_SECONDS = 120  # only so that a deadlock ends with a traceback


def grades_rightly(number: int, size: int = 12) -> bool:
    """Grade replies that spell the number in binary, so that another caller's results would show."""
    bits = [number >> i % 12 & 1 for i in range(size)]
    replies = [f"I think:\n{RIGHT if bit else WRONG}" for bit in bits]
    return rewards([PUZZLE] * size, replies) == bits and reward(PUZZLE, RIGHT if bits[0] else "", partial=True) == bits[0]


def message(role: str, content: object) -> dict[str, object]:
    return {"role": role, "content": content}


def stop_checkers() -> None:
    while not _checker._idle.empty():
        process = _checker._idle.get()
        process.kill()
        process.wait()
        _checker._close(process)


def running() -> "subprocess.Popen[bytes]":
    """Return the one process that is running, which the next call will use."""
    if len(_checker._running) > 1:
        stop_checkers()
    rewards([PUZZLE], [RIGHT])
    [process] = _checker._running
    return process


def open_files() -> set[int]:
    """Return the inode of each file or pipe that this process has open."""
    found = set()
    for descriptor in range(3, 256):
        try:
            found.add(os.fstat(descriptor).st_ino)
        except OSError:
            pass
    return found


class Case(unittest.TestCase):
    def setUp(self) -> None:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        self.addCleanup(faulthandler.cancel_dump_traceback_later)
        stop_checkers()
        self.addCleanup(stop_checkers)


class Grading(Case):
    def test_each_form_of_a_puzzle(self) -> None:
        cells = bytes(cell for row in ROWS for cell in row)
        for puzzle in [
            PUZZLE,
            PUZZLE.encode(),
            ROWS,
            list(cells),
            memoryview(cells).cast("B", (4, 4)),  # it has tolist, as arrays and tensors do
            [memoryview(bytes(row)) for row in ROWS],
            [[cell or None for cell in row] for row in ROWS],
            f"Solve this:\n{PUZZLE}\nAnswer in this form:\n4321214334121234",
            [message("user", "4" + "." * 15), message("assistant", "No."), message("user", PUZZLE)],
            [message("user", [{"type": "image", "text": None}, {"type": "text", "text": PUZZLE}])],
            [{"from": "human", "value": PUZZLE}],
        ]:
            self.assertEqual(rewards([puzzle] * 3, [RIGHT, WRONG, "4321214334121234"]), [1, 0, 0], puzzle)

    def test_partial_is_the_share_of_the_blanks(self) -> None:
        replies = [RIGHT, RIGHT[:-2] + "..", PUZZLE, "I give up.", None]
        self.assertEqual(rewards([PUZZLE] * 5, replies, partial=True), [1, 0.75, 0, 0, 0])
        self.assertEqual(reward("." * 81, "1" * 81, partial=True), 0)  # it has too many solutions to compare

    def test_an_unsolvable_puzzle_scores_0_and_has_no_partial_reward(self) -> None:
        puzzle = "123....4" + "." * 8
        self.assertEqual(reward(puzzle, RIGHT), 0)
        with self.assertRaisesRegex(ValueError, "no solution"):
            reward(puzzle, RIGHT, partial=True)

    def test_no_reply_changes_the_rewards_of_others(self) -> None:
        pieces = [RIGHT, WRONG, "1" * 81, "<think>", "</think>", "<answer>", "\\boxed{", "3x2:", "A", '"}\n{"', "\udc00"]
        pieces += [*"[]{}(),|\\\n\r\0 0\ufeff", "[" * 5000, "(a\n" * 500, "1 2 3 4\n"]
        generator = random.Random(1)
        replies = ["".join(generator.choices(pieces, k=generator.randrange(12))) for _ in range(500)]
        puzzles = generator.choices([PUZZLE, OTHER, "1" + "." * 35], k=len(replies))
        scores = rewards(puzzles, replies)
        self.assertEqual(set(scores), {0, 1})
        stop_checkers()
        self.assertEqual(rewards(puzzles[::-1], replies[::-1]), scores[::-1])
        between = [reply for odd in replies for reply in (odd, RIGHT)]
        self.assertEqual(set(rewards([PUZZLE] * len(between), between, partial=True)[1::2]), {1})

    def test_odd_replies_as_a_first_request_and_a_later_one(self) -> None:
        endless: list[object] = []
        endless.append(endless)
        reply: object
        for reply, want in [
            (f"<think>{WRONG}</think><answer>{RIGHT}</answer>", 1),
            (f"{RIGHT}\nor\n{WRONG}", 0),
            (f"<think>Perhaps it is {RIGHT}", 0),
            (f"\\\ud800\n{RIGHT}", 1),
            (f"a\0b\n{RIGHT}", 1),
            (f"a\u2028b\x85c\r\n{RIGHT}", 1),
            ("数" * 300_000 + f"\n{RIGHT}", 1),
            ("x" * _columns.LONGEST_TEXT + f"\n{RIGHT}", 0),
            ("", 0),
            (None, 0),
            (float("nan"), 0),
            (endless, 0),
            ([], 0),
            ({}, 0),
            ([{"role": ["assistant"], "content": 5}, None], 0),
            (b"\xff\n" + RIGHT.encode(), 1),
            ([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]], 1),
            ([RIGHT, WRONG], 0),
            (f"{RIGHT}\n" + "x" * _columns.LONGEST_TEXT + "<think>", 0),
        ]:
            with self.subTest(ascii(reply)[:60]):
                stop_checkers()
                self.assertEqual(rewards([PUZZLE], [reply]), [want])
                self.assertEqual(rewards([PUZZLE] * 3, [WRONG, reply, RIGHT]), [0, want, 1])
                self.assertEqual([reward(PUZZLE, reply), reward(PUZZLE, RIGHT)], [want, 1])

    def test_replies_on_both_sides_of_the_limit(self) -> None:
        room = _columns.LONGEST_TEXT - len("\n" + RIGHT)
        replies = ["x" * length + "\n" + RIGHT for length in (room, room + 1)]
        self.assertEqual(rewards([PUZZLE] * 2, replies), [1, 0])

    def test_the_callers_mistakes_raise(self) -> None:
        unknown_rule = {"size": 4, "grid": [[{}] * 4] * 4, "ownline": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]}
        for puzzle, reason in [
            ("junk", "not a board"),
            ("", "empty"),
            (None, "empty"),
            ([message("system", PUZZLE)], "empty"),
            ("11" + "." * 14, "repeats"),
            (RIGHT, "no blanks"),
            ([PUZZLE, OTHER], "2 boards"),
            (unknown_rule, "ownline"),
            ("." * 2 * _columns.LONGEST_TEXT, ""),
        ]:
            for partial in (False, True):
                with self.subTest(reason), self.assertRaisesRegex(ValueError, rf"puzzles\[1\]: .*{reason}"):
                    rewards([PUZZLE, puzzle], [RIGHT, RIGHT], partial)
        with self.assertRaises(ValueError):
            rewards([PUZZLE], [RIGHT, RIGHT])
        with self.assertRaisesRegex(TypeError, "Thread"):
            reward(PUZZLE, threading.Thread())
        self.assertTrue(grades_rightly(5))

    def test_batches_from_empty_to_larger_than_the_pipes(self) -> None:
        self.assertEqual(rewards([], []), [])
        self.assertTrue(grades_rightly(1234, size=50_000))

    def test_threads_get_their_own_results(self) -> None:
        with ThreadPoolExecutor(16) as pool:
            self.assertTrue(all(pool.map(grades_rightly, range(1000))))


class Trainers(Case):
    def test_trl_with_text_and_other_arguments(self) -> None:
        others: Any = {"completion_ids": [[1], [2]], "trainer_state": object(), "log_metric": print, "level": [1, None]}
        self.assertEqual(trl_reward(prompts=[f"Solve {PUZZLE}"] * 2, completions=[RIGHT, WRONG], **others), [1, 0])

    def test_trl_grades_only_what_the_assistant_said_last(self) -> None:
        prompt = [message("system", "Be brief."), message("user", f"Solve {PUZZLE}")]
        for completion, want in [
            ([message("assistant", RIGHT)], 1),
            ([{"content": RIGHT}], 1),
            (message("assistant", RIGHT), 1),
            ([message("assistant", [{"type": "text", "text": RIGHT}])], 1),
            ([message("assistant", [{"type": "text", "text": "<think>"}, {"type": "text", "text": RIGHT}])], 0),
            ([message("assistant", [{"type": "reasoning", "text": RIGHT}])], 0),
            ([message("assistant", WRONG), message("tool", "No."), message("assistant", RIGHT)], 1),
            ([message("assistant", RIGHT), message("tool", "Yes."), message("assistant", None)], 0),
            ([message("assistant", ""), message("tool", RIGHT)], 0),
            ([{"role": "assistant", "reasoning_content": RIGHT, "tool_calls": [{"arguments": RIGHT}]}], 0),
        ]:
            self.assertEqual(trl_reward(prompts=[prompt], completions=[completion]), [want], completion)

    def test_trl_prefers_a_puzzle_column(self) -> None:
        self.assertEqual(trl_reward(["See the picture.", PUZZLE], [RIGHT, RIGHT], puzzle=[ROWS, None]), [1, 1])

    def test_verl_by_import_and_by_path(self) -> None:
        by_path = runpy.run_path(sudoku_check.__file__)
        for score in (compute_score, by_path["compute_score"]):
            for reply, want in [(RIGHT, 1), (WRONG, 0), (None, 0)]:
                got = score(data_source="x", solution_str=reply, ground_truth=PUZZLE, extra_info=None, other=1)
                self.assertEqual((got, type(got)), (want, float))


class Failures(Case):
    def test_a_killed_checker_is_replaced(self) -> None:
        for size in (1, 5000):
            running().kill()
            self.assertTrue(grades_rightly(5, size))

    def test_a_missing_checker_raises(self) -> None:
        with mock.patch.object(_checker, "COMMAND", [_checker.COMMAND[0] + "-missing"]), self.assertRaises(OSError):
            reward(PUZZLE, RIGHT)
        self.assertTrue(grades_rightly(5))

    def test_a_failing_checker_raises_with_its_message(self) -> None:
        for command, reason in [
            ([*_checker.COMMAND, "--no-such-flag"], "status 2: .*no-such-flag"),
            ([sys.executable, "-c", "print('cut off', end='')"], "status 0"),
            ([sys.executable, "-c", "print('\\0' * 16, end='')"], "one result for each"),
        ]:
            with mock.patch.object(_checker, "COMMAND", command), self.assertRaisesRegex(RuntimeError, reason):
                rewards([PUZZLE] * 5000, [RIGHT] * 5000)
        self.assertTrue(grades_rightly(5))

    def test_a_long_call_holds_up_no_other_and_ctrl_c_ends_it(self) -> None:
        process, main, others = running(), threading.get_ident(), []

        def meanwhile() -> None:
            others.append(grades_rightly(5))
            signal.pthread_kill(main, signal.SIGINT)

        def read(size: int) -> bytes:
            threading.Thread(target=meanwhile).start()
            return pipe.read(size)

        pipe = process.stdout
        process.stdout = mock.Mock(wraps=pipe, read=read)
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        with self.assertRaises(KeyboardInterrupt):
            sudoku_check.count(["." * 81], limit=10**15, timeout="0")
        self.assertEqual((others, process.poll()), ([True], -signal.SIGKILL))

    def test_a_long_call_ends_when_its_caller_dies(self) -> None:
        # The checker inherits a pipe, which closes when it ends.
        script = """if True:
            import os, subprocess, sudoku_check as s
            from functools import partial
            subprocess.Popen = partial(subprocess.Popen, pass_fds=[os.dup(1)])
            s.check(["." * 81])
            s._checker._read = lambda *_: os._exit(0)
            s.count(["." * 81], limit=10**15, timeout="0")"""
        self.assertEqual(subprocess.check_output([sys.executable, "-c", script]), b"")

    def test_an_interrupt_leaves_no_results_for_the_next_call(self) -> None:
        for size in (1, 5000):
            process = running()
            assert process.stdout
            process.stdout = mock.Mock(wraps=process.stdout, **{"read.side_effect": KeyboardInterrupt})
            with self.assertRaises(KeyboardInterrupt):
                rewards([PUZZLE] * size, [RIGHT] * size)
            self.assertIsNotNone(process.poll())
            self.assertEqual(rewards([PUZZLE], [WRONG]), [0])


@unittest.skipUnless(hasattr(os, "fork"), "needs fork")
class Forks(Case):
    def fork(self, test: Callable[[], bool]) -> int:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # about forking with threads, which is the point
            child = os.fork()
        if child:
            return child
        try:
            signal.alarm(HANG_SECONDS)
            os._exit(0 if test() else 1)
        except BaseException:
            traceback.print_exc()
            os._exit(2)

    def assert_passed(self, *children: int) -> None:
        self.assertEqual([os.waitpid(child, 0)[1] for child in children], [0] * len(children))

    def test_children_and_parent_get_their_own_results(self) -> None:
        process = running()
        children = [self.fork(lambda: all(grades_rightly(n * 100 + i) for i in range(100))) for n in range(4)]
        self.assertTrue(all(map(grades_rightly, range(100))))
        self.assert_passed(*children)
        self.assertIs(running(), process)

    def test_a_fork_in_the_middle_of_another_threads_call(self) -> None:
        before = open_files()
        process = running()
        assert process.stdout
        pipe, reading, forked = process.stdout, threading.Event(), threading.Event()

        def read(size: int) -> bytes:
            reading.set()
            forked.wait()
            return bytes(pipe.read(size))

        process.stdout = mock.Mock(wraps=pipe, read=read)
        with ThreadPoolExecutor(1) as pool:
            call = pool.submit(grades_rightly, 1234, 20_000)
            reading.wait()
            child = self.fork(lambda: open_files() <= before and grades_rightly(77))
            forked.set()
            self.assertTrue(call.result())
        self.assert_passed(child)

    def test_forks_while_another_thread_starts_and_stops_checkers(self) -> None:
        before, done = open_files(), threading.Event()

        def restart() -> None:
            while not done.is_set():
                self.assertTrue(grades_rightly(9))
                stop_checkers()

        with ThreadPoolExecutor(1) as pool:
            restarts = pool.submit(restart)
            try:
                for n in range(30):
                    self.assert_passed(self.fork(lambda: open_files() <= before and grades_rightly(n)))
            finally:
                done.set()
            restarts.result()


if __name__ == "__main__":
    unittest.main()
