"""A solution is stopped at 512 MiB, or 1 GiB with checks. Even unstopped, none here takes 2 GiB."""
import unittest
from unittest import mock

from grader_support import RIGHT_C, RIGHT_CLASS, RIGHT_PYTHON, SOLUTIONS, OneCase, grade
from grading.run import runner
from support import TestCase

STOPPED = "stopped for holding over 512 MiB"
OUT_OF_MEMORY = "warning: the checked build ran out of memory"
WITH_CHECKS = b"#ifdef __SANITIZE_ADDRESS__\n%s\n#endif\n"
CLASS = RIGHT_CLASS.read_text()


def python_that_holds(mebibytes):
    """A statement. Its pause lets the grader see the memory."""
    return f"held = b'x' * ({mebibytes} << 20); __import__('time').sleep(2)"


def c_that_touches(mebibytes, of):
    return b"#include <poll.h>\n#include <stdlib.h>\n" + RIGHT_C.replace(b"int cell", b"""
        static volatile char* volatile held;
        held = malloc(%d << 20);
        for (int i = 0; i < %d << 20; i += 4096) held[i] = 1;
        poll(NULL, 0, 1000);
        int cell""" % (of, mebibytes))


def c_that_first(statements):
    """In them, `unset` lies in a fresh page. So it is 0 in the judge's build, and else junk."""
    return b"""#include <poll.h>\n#include <stdlib.h>
        static volatile char* volatile held;
        static void take(int mebibytes, int touches) {
          for (int block = 0; block < mebibytes; ++block) {
            held = malloc(1 << 20);
            for (int i = 0; touches && i < 1 << 20; i += 4096) held[i] = 1;
          }
          poll(NULL, 0, 1000);
        }
        """ + RIGHT_C.replace(b"int cell", b"volatile int stack[9000];\n#define unset stack[0]\n"
                                           b"%s\nint cell" % statements)


class Solutions(OneCase):
    def test_the_report_gives_the_input_and_the_limit_and_stops_after_three(self):
        result = grade(SOLUTIONS / "memory-limit/forgets-to-count-the-rows.cpp")
        self.expect_report(result, 1, STOPPED, r'"5 5\n"', "memory limit: 2 more",
                           "After 3 stops at the time or memory limit, the other cases",
                           "0 passed, 3 failed, 81 skipped")
        self.assertNotIn(b"time-out", result.stdout)

    def test_it_counts_among_the_time_outs(self):
        self.write_cases(*(3 * [("1 2 1", "illegal move")]))
        self.write("a.py", f"if len(input()) > 3: {python_that_holds(600)}\n"
                           "__import__('time').sleep(99)".encode())
        self.expect_report(self.grade("a.py", "--time-limit=10"), 1, "time limit ",
                           "memory limit: 2 more", "0 passed, 3 failed, 1 skipped")

    def test_only_memory_that_is_touched_counts(self):
        self.write("all/over.c", c_that_touches(540, of=900))
        self.write("all/over.py", f"{python_that_holds(540)}\n".encode() + RIGHT_PYTHON)
        self.write("all/under.c", c_that_touches(480, of=900))
        self.write("all/under.py", f"{python_that_holds(480)}\n".encode() + RIGHT_PYTHON)
        self.grade("all", "--csv=marks.csv")
        self.assertEqual([verdict for _, verdict, *_ in self.marks()],
                         ["memory limit", "memory limit", "accepted", "accepted"])

    def test_a_program_has_no_limit(self):
        self.write("a.py", f"{python_that_holds(600)}\n".encode() + RIGHT_PYTHON)
        self.expect_report(self.grade("python3", "a.py"), 0, "1 passed")

    def test_a_compiler_has_none_and_the_checked_build_a_higher_one(self):
        self.write("large", f"""#!/usr/bin/env python3
import os, sys
if sys.argv[-1] == "program": {python_that_holds(600)}
os.execvp("cc", ["cc", *sys.argv[1:]])""".encode(), 0o755)
        self.write("a.c", c_that_first(WITH_CHECKS % b"take(600, 1);"))
        result = self.grade("a.c", CC="./large")
        self.expect_report(result, 0, "1 passed")
        self.assertNotIn(b"warning", result.stdout)

    def test_without_proc_nothing_is_counted(self):
        with mock.patch.object(runner.Path, "read_bytes", side_effect=FileNotFoundError):
            self.assertEqual(runner._resident_bytes(1), 0)


class BuildsWithJunk(OneCase):
    def test_a_stop_in_the_checked_build_alone_is_a_warning(self):
        self.write("a.c", c_that_first(WITH_CHECKS % b"take(1100, 1);"))
        self.expect_report(self.grade("a.c"), 0, OUT_OF_MEMORY)

    def test_it_is_a_fault_if_the_junk_alone_takes_too_much(self):
        self.write("a.c", c_that_first(b"if (unset) take(1100, 1);"))
        result = self.grade("a.c")
        self.expect_report(result, 1, "undefined behaviour", "stopped for holding over 1024 MiB")

    def test_or_changes_the_answer_and_three_stops_skip_the_rest(self):
        self.write_cases(*(3 * [("1 2 1", "illegal move")]))
        self.write("a.c", c_that_first(WITH_CHECKS % b"take(1100, 1);" + b"if (unset) return 0;"))
        self.expect_report(self.grade("a.c"), 1, "the answer changes", "1 skipped",
                           "After 3 stops at the time or memory limit")

    def test_the_junk_build_may_hold_more_than_the_judges(self):
        self.write("a.c", c_that_first(WITH_CHECKS % b"take(1100, 1);"
                                       + b"if (unset) take(600, 1);"))
        self.expect_report(self.grade("a.c"), 0, OUT_OF_MEMORY)

    def test_memory_that_is_only_reserved_is_no_fault(self):
        self.write("a.c", c_that_first(b"take(1500, 0);"))
        self.expect_report(self.grade("a.c"), 0, OUT_OF_MEMORY)

    def test_nor_is_it_after_a_time_out_in_the_checked_build(self):
        never_ends = WITH_CHECKS % b"poll(NULL, 0, -1);" + b"int cell"
        self.write("a.c", c_that_touches(0, of=600).replace(b"int cell", b"\n" + never_ends))
        self.expect_report(self.grade("a.c", "--time-limit=8"), 0, "checked build ran out of time")

    def test_nor_is_the_time_that_it_takes_to_fill(self):
        fills_slowly = b'if (getenv("GLIBC_TUNABLES")) poll(NULL, 0, -1);'
        self.write("a.c", c_that_first(WITH_CHECKS % b"take(1100, 1);" + fills_slowly))
        self.expect_report(self.grade("a.c", "--time-limit=8"), 0, OUT_OF_MEMORY)

    def test_to_read_the_junk_in_new_memory_is_one(self):
        self.write("a.c", c_that_first(b"take(1, 0); if (held[9]) take(1100, 1);"))
        self.expect_report(self.grade("a.c"), 1, "undefined behaviour", "over 1024 MiB")

    def test_without_junk_in_new_memory_the_judges_limit_holds(self):
        self.write("a.c", c_that_first(b"take(900, 0); if (unset) take(600, 1);"))
        self.expect_report(self.grade("a.c"), 1, "undefined behaviour")


class Classes(TestCase):
    def test_a_whole_game_gets_a_warning_unless_it_is_wrong_too(self):
        grows = CLASS.replace("self.m = m", "self.m = m; self.moves = 0").replace(
            "cells = ", f"self.moves += 1\n        if self.moves == 900: {python_that_holds(600)}\n"
                        "        cells = ")
        self.write("large.py", grows.encode())
        self.write("wrong.py", grows.replace("return 0", "return int(self.moves == 800)").encode())
        self.assertRegex(grade("--class", self.folder).stdout.decode(),
                         f"large.py +accepted +warning: it needs too much memory: .*{STOPPED}\n"
                         ".*wrong.py +wrong answer +m = 200, move 800:")

    def test_a_case_fails_and_no_earlier_board_is_blamed(self):
        self.write("cases/a.in", b"1\n0 0 1\n1\n0 0 1\n")
        self.write("cases/a.out", b"1\n1\n")
        keeps = f"self.m = m; {python_that_holds(300)}; KEPT.append(held)"
        self.write("a.py", b"KEPT = []\n" + CLASS.replace("self.m = m", keeps).encode())
        result = grade("--class", "--cases=cases", "a.py", cwd=self.folder)
        self.expect_report(result, 1, f"memory limit        a ({STOPPED})")
        self.assertNotIn(b"earlier board", result.stdout)


if __name__ == "__main__":
    unittest.main()
