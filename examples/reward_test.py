"""Tests of reward.py. They need `sudoku` on the PATH."""

import faulthandler
import os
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

import reward as module
from reward import reward, rewards

PUZZLE, RIGHT, WRONG = "12..34..21..43..", "1234341221434321", "1234341223414123"
CHECKERS = module._plain, module._extracting
HANG_SECONDS = 120  # only so that a deadlock ends with a traceback


def grades_rightly(number: int, size: int = 12) -> bool:
    """Grade replies that spell the number in binary, so that another caller's results would show."""
    bits = [number >> i % 12 & 1 for i in range(size)]
    replies = [f"I think:\n{RIGHT if bit else WRONG}" for bit in bits]
    return rewards([PUZZLE] * size, replies) == bits and reward(PUZZLE, RIGHT if bits[0] else WRONG) == bits[0]


def stop_checkers() -> None:
    for checker in CHECKERS:
        checker._stop()


def running() -> "subprocess.Popen[bytes]":
    rewards([PUZZLE], [RIGHT])
    assert module._extracting.process
    return module._extracting.process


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
        self.addCleanup(stop_checkers)


class Grading(Case):
    def test_reward_takes_a_bare_board_and_never_raises_for_the_puzzle(self) -> None:
        rows: Any = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
        guesses: Any = [RIGHT, RIGHT]
        for puzzle, answer, want in [
            (PUZZLE, rows, 1),
            (PUZZLE, guesses, 0),
            (PUZZLE, WRONG, 0),
            (PUZZLE, "It is " + RIGHT, 0),
            ("junk", RIGHT, 0),
            ("11" + "." * 14, RIGHT, 0),
            (PUZZLE, "1243\n3421\n2134\n4312", 1),
        ]:
            self.assertEqual(reward(puzzle, answer), want, (puzzle, answer))

    def test_odd_replies_as_a_first_request_and_a_later_one(self) -> None:
        for reply, want in [
            (f"<think>{WRONG}</think><answer>{RIGHT}</answer>", 1),
            (f"{RIGHT}\nor\n{WRONG}", 0),
            (f"<think>Perhaps it is {RIGHT}", 0),
            (f"\\\ud800\n{RIGHT}", 1),
            (f"a\0b\n{RIGHT}", 1),
            (f"a\u2028b\x85c\r\n{RIGHT}", 1),
            ("数" * 300_000 + f"\n{RIGHT}", 1),
            ("x" * module.MAX_RECORD + f"\n{RIGHT}", 0),
            ("", 0),
            (None, 0),
        ]:
            with self.subTest(ascii(reply)[:60]):
                stop_checkers()
                self.assertEqual(rewards([PUZZLE], [reply]), [want])
                self.assertEqual(rewards([PUZZLE] * 3, [WRONG, reply, RIGHT]), [0, want, 1])
                self.assertEqual([reward(PUZZLE, reply), reward(PUZZLE, RIGHT)], [0, 1])

    def test_replies_on_both_sides_of_the_limit(self) -> None:
        room = module.MAX_RECORD - len(module._request(PUZZLE, "\n" + RIGHT))
        replies = ["x" * length + "\n" + RIGHT for length in (room, room + 1)]
        self.assertEqual(rewards([PUZZLE] * 2, replies), [1, 0])

    def test_the_callers_mistakes_raise(self) -> None:
        for puzzle in ["junk", "", "11" + "." * 14, "." * 2 * module.MAX_RECORD]:
            with self.assertRaisesRegex(ValueError, r"puzzles\[1\]"):
                rewards([PUZZLE, puzzle], [RIGHT, RIGHT])
        with self.assertRaises(ValueError):
            rewards([PUZZLE], [RIGHT, RIGHT])
        chat: Any = [{"role": "assistant", "content": RIGHT}]
        with self.assertRaises(TypeError):
            rewards([PUZZLE], [chat])
        self.assertTrue(grades_rightly(5))

    def test_batches_from_empty_to_larger_than_the_pipes(self) -> None:
        self.assertEqual(rewards([], []), [])
        self.assertTrue(grades_rightly(1234, size=50_000))

    def test_threads_get_their_own_results(self) -> None:
        with ThreadPoolExecutor(16) as pool:
            self.assertTrue(all(pool.map(grades_rightly, range(1000))))


class Failures(Case):
    def test_a_killed_checker_is_replaced(self) -> None:
        for size in (1, 5000):
            running().kill()
            self.assertTrue(grades_rightly(5, size))

    def test_a_missing_checker_raises(self) -> None:
        with mock.patch.dict(os.environ, PATH=os.devnull), self.assertRaises(OSError):
            reward(PUZZLE, RIGHT)
        self.assertTrue(grades_rightly(5))

    def test_a_failing_checker_raises_with_its_message(self) -> None:
        for command, message in [
            ([*module.COMMAND, "--no-such-flag"], "status 2: .*no-such-flag"),
            ([sys.executable, "-c", "input(); print('{\"ok\":', end='')"], "status 0"),
            ([sys.executable, "-c", "print('hello\\n' * 5000, end='')"], "other than JSON"),
        ]:
            with mock.patch.object(module, "COMMAND", command), self.assertRaisesRegex(RuntimeError, message):
                rewards([PUZZLE] * 5000, [RIGHT] * 5000)
        self.assertTrue(grades_rightly(5))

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
            return pipe.read(size)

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
