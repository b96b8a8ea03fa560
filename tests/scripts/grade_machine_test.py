"""No verdict depends on how busy or how full the machine is."""
import sys
import unittest

from grader_support import RIGHT_C, RIGHT_PYTHON, OneCase
from support import GRADE, environment, run

FAULTY_C = RIGHT_C.replace(b"if (board[x][y]", b"if (board[0][3 * x + y]")
# The real limits would take too long to reach.
WITH_LIMITS = """import sys
import grading.compile.tools as tools
tools.PROCESSOR_SECONDS, tools.CLOCK_SECONDS = {}, {}
from grading.command import main
sys.exit(main())
"""
FILLS_THE_DISK = "echo 'int x;' | cc -x c -S -o /dev/full -; exit"


class Machine(OneCase):
    def compiler(self, build, action):
        """Its action comes before each build whose arguments match, of a source with a MARK."""
        script = f"""#!/bin/sh
            case "$*" in {build}) if ! [ -e your-file.c ] || grep -q MARK your-file.c; then
                {action}
            fi;; esac
            exec cc "$@" """
        return f"./{self.write('wrapped-cc', script.encode(), 0o755).name}"

    def grade_with_limits(self, processor, clock, *words, **variables):
        return run(sys.executable, "-c", WITH_LIMITS.format(processor, clock), "--cases=cases",
                   "--time-limit=60", *words, cwd=self.folder, env=environment(**variables))

    def test_a_build_may_wait_for_longer_than_it_may_work(self):
        self.write("right.c", RIGHT_C + b"/* MARK program */")
        self.write("faulty.c", FAULTY_C + b"/* MARK checked */")
        waits = 'for last; do :; done; grep -q "MARK $last" your-file.c && sleep 31'
        result = self.grade("--jobs=2", "right.c", "faulty.c", CC=self.compiler("*your*", waits))
        self.assertRegex(result.stdout, b"right.c +accepted\nfaulty.c +undefined behaviour")

    def test_a_build_may_work_for_30_seconds(self):
        self.write("a.c", RIGHT_C + b"/* MARK */")
        compiler = self.compiler("*program", 'echo "error: $(ulimit -t) s" >&2; exit 1')
        self.expect_report(self.grade("a.c", CC=compiler), 1, "error: 30 s")

    def test_a_build_that_works_without_end_is_a_compile_error(self):
        self.write("a.cpp", b"""constexpr long sum(int n) {
            long total = 0;
            for (int i = 0; i < n; ++i) for (int j = 0; j < n; ++j) total += j;
            return total;
        }
        static_assert(sum(200000) > 0);""")
        flags = "-std=c++17 -fconstexpr-ops-limit=999999999999"
        self.expect_report(self.grade_with_limits(2, 600, "a.cpp", CXXFLAGS=flags), 1,
                           "compile error", "stopped after 2 s of processor time")

    def test_a_build_that_waits_without_end_gives_no_verdict(self):
        self.write("a.c", FAULTY_C + b"/* MARK */")
        result = self.grade_with_limits(30, 5, "a.c", CC=self.compiler("*checked", "sleep 9999"))
        self.expect(result, 2, b"C: wrapped-cc -O2 -std=c99 a.c -lm\n", "5 s on the clock")

    def test_a_full_disk_or_a_killed_compiler_gives_no_verdict(self):
        self.write("a.c", FAULTY_C + b"/* MARK */")
        for build in ("*=address*empty", "*program", "*calls.o", "*checked"):
            for action, cause in [(FILLS_THE_DISK, b"No space left"), ("kill -9 $$", b"killed")]:
                with self.subTest(build=build, action=action):
                    if action == FILLS_THE_DISK:
                        self.need_dev_full()
                    result = self.grade("a.c", CC=self.compiler(build, action))
                    self.assertEqual(result.returncode, 2)
                    self.assertIn(cause, result.stderr)
                    self.assertNotRegex(result.stdout, b"passed|lacks|error")

    def test_a_step_of_the_compiler_that_lacks_memory_or_is_ended_gives_no_verdict(self):
        self.write("a.c", RIGHT_C + b"/* MARK */")
        killed = self.write("killed", b"#!/bin/sh\nkill -9 $$", 0o755)
        ended = self.write("ended", b"#!/bin/sh\nkill $$", 0o755)
        says = 'echo "%s" >&2; exit 1'
        for action, cause in [
            (f'exec cc -wrapper "{killed}" "$@"', b"killed"),
            ('ulimit -v 500000; exec cc -include /dev/zero "$@"', b"out of memory"),
            (f'exec cc -wrapper "{ended}" "$@"', b"SIGTERM"),
            ("kill $$", b"SIGTERM"),
            (says % "your-file.c:9:1: internal compiler error: Bus error", b"Bus error"),
            (says % "/usr/bin/ld: final link failed: memory exhausted", b"out of memory"),
        ]:
            result = self.grade("a.c", CC=self.compiler("*program", action))
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)

    def test_a_source_that_only_speaks_of_a_full_disk_is_a_compile_error(self):
        self.write("a.c", b"#error ld: memory exhausted\noops // a.c: No space left on device\n")
        self.expect_report(self.grade("a.c"), 1, "compile error")

    def test_memory_does_not_grow_with_the_output_of_failed_cases(self):
        for number in range(599):
            self.write(f"cases/{number}.in", b"5 5\n")
            self.write(f"cases/{number}.out", b"illegal move\n")
        self.write("a.c", b'#include <stdio.h>\nint main(void) { for (;;) printf("%999d", 1); }')
        result = run("sh", "-c", 'ulimit -v 500000 && exec "$@"', "sh", GRADE, "--time-limit=60",
                     "--cases=cases", "a.c", cwd=self.folder)
        self.expect_report(result, 1, "printing without end", "0 passed, 600 failed")

    def test_a_solution_without_a_verdict_stops_no_other_and_leaves_the_old_marks(self):
        self.need_dev_full()
        self.write("a.c", RIGHT_C + b"/* MARK */")
        self.write("b.c", RIGHT_C)
        marks = self.write("marks.csv", b"older")
        result = self.grade("a.c", "b.c", "--csv", marks,
                            CC=self.compiler("*program", FILLS_THE_DISK))
        self.expect_report(result, 2, "b.c  accepted\n1 passed, 0 failed, 1 skipped\n")
        self.assertIn(b"a.c: not graded", result.stderr)
        self.assertEqual(marks.read_bytes(), b"older")

    def grade_with_small_files(self, *words):
        return run("sh", "-c", 'ulimit -f 4 && exec "$@"', "sh", GRADE, "--time-limit=60",
                   "--cases=cases", *words, cwd=self.folder,
                   env=environment(PYTHONDONTWRITEBYTECODE=1))

    def test_marks_that_do_not_fit_leave_the_old_ones(self):
        self.write("all/a.py", RIGHT_PYTHON)
        for number in range(99):
            self.write(f"all/{number}.zip", b"")
        marks = self.write("marks/marks.csv", b"older")
        result = self.grade_with_small_files("all", "--csv", marks)
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"cannot write the marks", result.stderr)
        self.assertEqual([file.read_bytes() for file in marks.parent.iterdir()], [b"older"])

    def test_an_input_that_does_not_fit_is_not_cut_short(self):
        self.write("cases/repeat.in", b" " * 9999 + b"5 5\n")
        result = self.grade_with_small_files(self.write("a.py", RIGHT_PYTHON).name)
        self.expect(result, 2, b"Python: python3 a.py\n", "File too large")


if __name__ == "__main__":
    unittest.main()
