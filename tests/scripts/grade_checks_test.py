"""A fault of the checked build is never the solution's, and hides none of the solution's."""
import unittest

from grader_support import FAULTY_C, RIGHT_C, OneCase
from support import GRADE, run

# Puts a script in place of each program whose build matches. It counts all their starts.
WRAPPER = """#!/bin/sh
echo >>"{folder}/builds"
cc "$@" || exit
case "$*" in {builds}) ;; *) exit 0;; esac
while [ "$1" != -o ]; do shift; done
mv "$2" "$2.real"
cat >"$2" <<'END'
#!/bin/sh
echo >>"{folder}/starts"
n=$(wc -l <"{folder}/starts")
if [ $(({condition})) = 1 ]; then {death}; fi
exec "$0.real"
END
chmod +x "$2"
"""
CRASH = "kill -SEGV $$"


class Checks(OneCase):
    def grade_with(self, code, condition, death=CRASH, builds="*=address*"):
        self.write("starts", b"")
        wrapper = WRAPPER.format(folder=self.folder, condition=condition, death=death,
                                 builds=builds)
        self.write("wrapped-cc", wrapper.encode(), 0o755)
        return self.grade("--jobs=1", self.write("a.c", code).name, CC="./wrapped-cc")

    def test_a_crash_at_every_fourth_start(self):
        for name in "abcdefgh":
            self.write(f"cases/{name}.in", b"1 2 1\n")
            self.write(f"cases/{name}.out", b"illegal move\n")
        for death in (CRASH, "exec yes AddressSanitizer:DEADLYSIGNAL >&2"):
            self.expect(self.grade_with(RIGHT_C, "n % 4 == 1", death), 0,
                        b"C: wrapped-cc -O2 -std=c99 a.c -lm\n9 passed, 0 failed\n")
            self.expect_report(self.grade_with(FAULTY_C, "n % 4 == 2", death), 1, "out of bounds")

    def test_a_case_gets_eight_starts(self):
        # The first start is that of the empty program.
        self.expect_report(self.grade_with(RIGHT_C, "n > 1 && n < 9"), 0)
        self.expect_report(self.grade_with(RIGHT_C, "n > 1 && n < 10"), 1, "undefined behaviour")

    def test_a_check_that_hangs_is_left_out_and_the_others_made(self):
        self.expect_report(self.grade_with(FAULTY_C, "1", "sleep 9999"), 1,
                           "(an empty program hangs): AddressSanitizer\n", "index 4 out of bounds")

    def test_a_busy_machine_keeps_all_its_checks(self):
        # The plain program has the odd starts, and AddressSanitizer the even ones.
        for stalled in ("n == 2", "n >= 2 && n <= 5"):
            result = self.grade_with(RIGHT_C, stalled, "sleep 9999", builds="*empty")
            self.expect(result, 0, b"C: wrapped-cc -O2 -std=c99 a.c -lm\n1 passed, 0 failed\n")

    def test_a_right_solution_costs_three_builds_and_the_compiler_five(self):
        self.expect_report(self.grade_with(RIGHT_C, "0"), 0)
        self.assertEqual((self.folder / "builds").read_bytes(), b"\n" * 8)

    def test_missing_checks_are_named_and_the_others_made(self):
        self.write("old-cc", b'#!/bin/sh\ncase "$*" in *=address*) exit 1;; esac; exec cc "$@"',
                   0o755)
        self.write("a.c", FAULTY_C)
        self.expect_report(self.grade("a.c", CC="./old-cc", CFLAGS="-O0 -static"), 1,
                           "lacks them: AddressSanitizer\n", "index 4 out of bounds")

    def test_under_a_limit_on_memory(self):
        deep = b"static int down(int n) { return n ? down(n - 1) : 0; }\n"
        for code, status, text in [
            (FAULTY_C, 1, "index 4 out of bounds"),
            (deep + RIGHT_C.replace(b"cell = 0", b"cell = down(50000000)"), 0, "out of stack"),
        ]:
            result = run("sh", "-c", 'ulimit -v 4000000 && exec "$@"', "sh", GRADE, "--cases=cases",
                         "--time-limit=60", self.write("a.c", code), cwd=self.folder)
            self.expect_report(result, status, text, "ulimit -v?): AddressSanitizer\n")
            self.assertNotIn(b"lacks", result.stdout)

    def test_a_time_out_with_checks_is_a_fault_only_if_junk_alone_causes_a_failure(self):
        slow = b"#ifdef __SANITIZE_ADDRESS__\nfor (;;) continue;\n#endif\n"
        # These lie in fresh pages, which hold 0.
        on_the_stack = b"volatile int unset[9000];\nwhile (unset[0]) continue;\n"
        on_the_heap = b"volatile int* unset = malloc(400);\nwhile (unset[9]) continue;\n"
        for name, lines in [("a.c", slow), ("b.c", on_the_stack), ("c.c", on_the_heap)]:
            self.write(f"all/{name}", b"#include <stdlib.h>\n"
                       + RIGHT_C.replace(b"int cell", lines + b"int cell"))
        self.assertRegex(self.grade("--time-limit=2", "--jobs=3", "all").stdout.decode(),
                         "a.c +accepted +warning: the checked build ran out of time.*\n"
                         ".*b.c +undefined behaviour.*\n.*c.c +undefined behaviour")


if __name__ == "__main__":
    unittest.main()
