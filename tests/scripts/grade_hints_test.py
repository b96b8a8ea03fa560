"""A beginner's mistake gets its cause, and a file without that mistake does not."""
import re
import unittest

from grader_support import CLASSES, RIGHT_C, RIGHT_CLASS, OneCase

RIGHT = RIGHT_C.decode()
MUST_RETURN_0 = "the answer is right, but main must return 0"


class Folder(OneCase):
    def lines(self, files, *options, **variables):
        """Returns the verdict and the reason of each file, with | between their parts."""
        for name, code in files.items():
            self.write(name, code if isinstance(code, bytes) else code.encode())
        report = self.grade(*files, *options, **variables).stdout.decode()
        rows = [re.split("  +", line) for line in report.splitlines()]
        return {name: "|".join(parts) for name, *parts in rows if name in files}


class Statuses(Folder):
    def test_a_runtime_error_has_its_status_or_signal_after_the_input(self):
        main = "#include <stdio.h>\n#include <signal.h>\nint main(void) { puts(%s); %s; }"
        right = "print('illegal move')\n"
        debugs = "import sys\nprint('debug', file=sys.stderr)\n"
        lines = self.lines({
            "a.c": main % ('"illegal move"', "return -1"),
            "b.c": main % ('"5"', "return 3"),
            "c.c": main % ('"illegal move"', "fflush(stdout); raise(SIGKILL)"),
            "d.py": debugs + right + "exit(1)",
            "e.py": debugs + "exit(2)",
            "f.py": right + "1 // 0",
        }, "--csv=marks.csv")
        for name, reason in [("a.c", f"exit status 255, expected 0: {MUST_RETURN_0}"),
                             ("b.c", "exit status 3, expected 0"),
                             ("c.c", "signal 9: Killed(: 9)?"),
                             ("d.py", rf"exit status 1, expected 0: {MUST_RETURN_0}\|debug"),
                             ("e.py", r"exit status 2, expected 0\|debug"),
                             ("f.py", "line 2: ZeroDivisionError[^|]*")]:
            self.assertRegex(lines[name], rf'^runtime error\|"5 5\\n"\|{reason}$')
        self.assertEqual((self.folder / "marks.csv").read_text("utf-8").count(MUST_RETURN_0), 2)


class Warnings(OneCase):
    def test_the_format_of_scanf_comes_before_an_unset_variable(self):
        for call, shown, hidden in [('scanf("%d", n)', "-Wformat", "uninitialized"),
                                    ('printf("%ld", n)', "uninitialized", "-Wformat")]:
            self.write("a.c", f"#include <stdio.h>\nint main(void) {{\n  int n;\n"
                              f"  return {call} < 0;\n}}".encode())
            result = self.grade("a.c")
            self.expect_report(result, 1, "a.c:4: warning: ", shown)
            self.assertNotIn(hidden, result.stdout.decode())


class Characters(Folder):
    def test_one_that_the_compiler_refuses_is_named(self):
        mistakes = [("  int cell", "\u3000int cell", "6 has a full-width character, '\u3000'"),
                    ("cell = 0;", "cell = 0；", "6 has a full-width character, '；'"),
                    ("cell = 0;", "cell；\n\n/*\n*/", "6 has a full-width character, '；'"),
                    ("puts(", "puts（", "10 has a full-width character, '（'"),
                    ("main(void)", "main（void）", "4 has a full-width character, '（'"),
                    ("  int cell", "/*\n*/\u00a0int cell", "7 has a no-break space")]
        files, hints = {}, {}
        for number, (old, new, hint) in enumerate(mistakes):
            for name, line_end in [(f"{number}.c", "\n"), (f"{number}.cpp", "\r\n")]:
                files[name], hints[name] = RIGHT.replace(old, new).replace("\n", line_end), hint
        lines = self.lines(files)
        for name, hint in hints.items():
            self.assertIn(f"|Line {hint}: type a plain one there.", lines[name])

    def test_one_in_a_string_or_a_comment_is_not(self):
        lines = self.lines({"a.c": RIGHT.replace("int cell", 'oops("；\u00a0")  // （\nint cell'),
                            "b.c": RIGHT.replace("int cell", "/* ；\n\u3000 */ oops int cell")})
        for name in ("a.c", "b.c"):
            self.assertRegex(lines[name], r"^compile error\|[^|]*$")

    def test_big5_is_named_only_on_the_failing_line(self):
        says = RIGHT.replace("int cell", 'fputs("TEXT", stderr);\nint cell')
        lines = self.lines({"a.c": says.replace("TEXT", "成功").encode("big5"),
                            "b.c": (says.replace("TEXT", "你好") + "oops").encode("big5"),
                            "c.c": says.replace("TEXT", "成功\\")})
        self.assertIn("|Line 6 is not UTF-8, and may be Big5: save the file as UTF-8", lines["a.c"])
        for name in ("b.c", "c.c"):
            self.assertRegex(lines[name], r"^compile error\|[^|]*$")


class OnlineJudge(Folder):
    def test_a_failed_file_that_tests_it_is_told_that_it_is_not_defined(self):
        hint = "ONLINE_JUDGE is not defined"
        wrong = RIGHT.replace("illegal", "bad")
        guard = "#ifndef ONLINE_JUDGE\n%s\n#endif\nint cell"
        lines = self.lines({
            "a.c": RIGHT.replace("int cell", guard % 'puts("debug");'),
            "b.c": RIGHT.replace("int cell", guard % 'freopen("in", "r", stdin);'),
            "c.c": "#if 0\n#  elif !defined(ONLINE_JUDGE)\n#endif\n" + wrong,
            "passes.c": RIGHT.replace("int cell", guard % ""),
            "comment.c": "// #ifndef ONLINE_JUDGE\n" + wrong,
            "defines.c": "#define ONLINE_JUDGE\n" + wrong.replace("int cell", guard % ""),
        })
        self.assertEqual([name for name in lines if hint in lines[name]], ["a.c", "b.c", "c.c"])
        result = self.grade("c.c", CFLAGS="-D ONLINE_JUDGE")
        self.expect_report(result, 1, "wrong answer")
        self.assertNotIn(hint, result.stdout.decode())


class EarlierBoards(Folder):
    def test_only_a_class_that_keeps_state_is_told_so(self):
        self.write("cases/repeat.in", b"3\n0 0 1\n1 0 2\n1 1 1\n2\n1 1 1\n0 1 2\n0 0 1\n")
        self.write("cases/repeat.out", b"0\n0\n0\n0\n0\n1\n")
        right = RIGHT_CLASS.read_text()
        # Its first board crashes as it is freed, which shows at the second board's first move.
        crashes = """struct TicTacGame {
            int m;
            TicTacGame(int m) : m(m) {}
            ~TicTacGame() { if (m == 3) abort(); }
            int doMove(int row, int col, int) { return m == 2 && row + col == 0; }
        };"""
        lines = self.lines({
            "a.py": (CLASSES / "wrong-answer/board-shared-by-the-class.py").read_bytes(),
            "b.cpp": (CLASSES / "wrong-answer/static-diagonal.cpp").read_bytes(),
            "wrong.py": right.replace("n player", "n 0"),
            "first.py": right.replace("n 0", "n 1"),
            "crashes.cpp": crashes,
        }, "--class")
        self.assertEqual([line.split("|")[0] for line in lines.values()],
                         ["wrong answer"] * 4 + ["runtime error"])
        self.assertEqual([name for name in lines if "keeps state from an earlier board"
                          in lines[name]], ["a.py", "b.cpp"])

    def test_a_class_that_is_slow_or_reads_unset_memory_is_not(self):
        self.write("cases/repeat.in", b"2\n0 0 1\n2\n1 1 1\n")
        self.write("cases/repeat.out", b"0\n0\n")
        # malloc gives the second board the memory of the first.
        unset = """struct TicTacGame {
            volatile int counts[99];
            TicTacGame(int) {}
            int doMove(int, int, int) { return ++counts[50] != 1; }
        };"""
        slow = RIGHT_CLASS.read_text().replace("self.m = m", "self.m = m; time.sleep(2)")
        lines = self.lines({"slow.py": "import time\n" + slow, "unset.cpp": unset},
                           "--class", "--time-limit=3")
        self.assertRegex(lines["slow.py"], r"^time limit\|[^|]*$")
        self.assertRegex(lines["unset.cpp"], r"^wrong answer\|[^|]*$")


if __name__ == "__main__":
    unittest.main()
