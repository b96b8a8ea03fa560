"""A beginner's mistake gets its cause, and a file without that mistake does not."""
import re
import shutil
import unittest

from grader_support import CLASSES, MUST_RETURN_0, RIGHT_C, RIGHT_CLASS, OneCase

RIGHT = RIGHT_C.decode()
CLASS = RIGHT_CLASS.read_text()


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
        is_right, debug = r"\|The answer is right for this input\.", r"\|standard error: debug"
        for name, reason in [("a.c", f"exit status 255, expected 0: {MUST_RETURN_0}"),
                             ("b.c", r'exit status 3, expected 0\|printed "5\\n"'),
                             ("c.c", f"signal 9: Killed(: 9)?{is_right}"),
                             ("d.py", f"exit status 1, expected 0: {MUST_RETURN_0}{debug}"),
                             ("e.py", rf'exit status 2, expected 0\|printed "" \(nothing\){debug}'),
                             ("f.py", f"line 2: ZeroDivisionError[^|]*{is_right}")]:
            self.assertRegex(lines[name], rf'^runtime error\|"5 5\\n"\|{reason}$')
        self.assertEqual((self.folder / "marks.csv").read_text("utf-8").count(MUST_RETURN_0), 2)

    def test_an_exception_after_the_right_answer_gets_no_advice_on_main(self):
        self.write("a.py", b"input()\nprint('illegal move')\ninput()\n")
        for words in (["a.py"], ["python3", "a.py"]):
            result = self.grade(*words)
            self.expect_report(result, 1, "runtime error", "EOFError")
            self.assertNotIn(b"must return", result.stdout)


class Python2(Folder):
    def test_only_the_last_exception_counts(self):
        lines = self.lines({"a.py": "try:\n    xrange\nexcept NameError:\n    [][0]\n",
                            "b.py": "xrange(9)\n"})
        self.assertRegex(lines["a.py"], r"\|line 4: IndexError[^|]*$")
        self.assertIn("|This is Python 2.", lines["b.py"])


class MissingCommas(Folder):
    QUESTION = "Python asks about line %d: perhaps you missed a comma?"
    LISTS = "LINES = [[1, 2, 3],\n         [4, 5, 6]\n         [7, 8, 9]]\n"
    TUPLES = "LINES = [(1, 2, 3)\n         (4, 5, 6)]\n"

    def test_pythons_question_comes_only_with_the_error_that_it_is_about(self):
        never_called = "def unused():\n    return [[1, 2] [3, 4]]\n"
        lines = self.lines({"lists.py": self.LISTS, "tuples.py": self.TUPLES,
                            "other-line.py": never_called + "id[3, 4]\n",
                            "other-error.py": "LINES = [[1, two] [3, 4]]\n"})
        self.assertTrue(lines["lists.py"].endswith("|" + self.QUESTION % 2), lines)
        self.assertTrue(lines["tuples.py"].endswith("|" + self.QUESTION % 1), lines)
        self.assertRegex(lines["other-line.py"], r"\|line 3: TypeError[^|]*$")
        self.assertRegex(lines["other-error.py"], r"\|line 1: NameError[^|]*$")
        self.expect_report(self.grade("lists.py"), 1, "TypeError", self.QUESTION % 2)

    def test_a_class_gets_it_too(self):
        self.write("cases/repeat.in", b"1\n0 0 2\n")
        self.write("cases/repeat.out", b"2\n")
        lines = self.lines({"above.py": self.LISTS + CLASS,
                            "inside.py": CLASS.replace("self.m = m", "self.m = [[0, 1] [1, 0]]")},
                           "--class")
        self.assertTrue(lines["above.py"].endswith("|" + self.QUESTION % 2), lines)
        self.assertTrue(lines["inside.py"].endswith("|" + self.QUESTION % 6), lines)


class COrCpp(Folder):
    def test_c_that_lacks_only_stdbool_is_told_so_in_every_report(self):
        advice = "add #include <stdbool.h> at the top."
        files = {"bool.c": RIGHT.replace("const int row", "const bool row"),
                 "true.c": RIGHT.replace("int p = 1", "int p = true")}
        for line in self.lines(files, "--csv=marks.csv").values():
            self.assertRegex(line, rf"^compile error\|[^|]*error[^|]*\|[^|+]*{advice}$")
        self.assertEqual((self.folder / "marks.csv").read_text("utf-8").count(advice), 2)
        result = self.grade("bool.c")
        self.expect_report(result, 1, advice)
        self.assertNotIn(b"C++", result.stdout)

    def test_other_c_that_compiles_as_cpp_is_told_both_ways_out(self):
        lines = self.lines({
            "struct.c": "struct Board { int turn; };\nBoard board;\n" + RIGHT,
            "and.c": RIGHT.replace("!= 0", "!= 0 and p"),
            "reference.c": RIGHT + "bool is_over(int& turn) { return turn > 9; }\n"})
        self.assertEqual([line.split("|")[2:] for line in lines.values()], 3 * [
            ["It compiles as C++ but not as C. Correct the error, or name the file .cpp"]])

    def test_a_file_with_another_fault_gets_no_such_advice(self):
        lines = self.lines({
            "bool.c": RIGHT.replace("int cell = 0;", "bool over = false\nint cell = 0;"),
            "no-main.c": RIGHT.replace("main", "mian"),
            "string.c": RIGHT.replace("int cell", 'puts("include <iostream>")\nint cell')})
        self.assertEqual(len(lines), 3)
        for line in lines.values():
            self.assertRegex(line, r"^compile error\|[^|]*$")


class Warnings(OneCase):
    def test_the_format_of_scanf_comes_before_an_unset_variable(self):
        for call, shown, hidden in [('scanf("%d", n)', "-Wformat", "uninitialized"),
                                    ('printf("%ld", n)', "uninitialized", "-Wformat")]:
            self.write("a.c", f"#include <stdio.h>\nint main(void) {{\n  int n;\n"
                              f"  return {call} < 0;\n}}".encode())
            result = self.grade("a.c")
            self.expect_report(result, 1, "a.c:4: warning: ", shown)
            self.assertNotIn(hidden, result.stdout.decode())

    def expect_warnings(self, statements, verdict, *expected):
        """The statements start on line 4. Expects the warnings' lines, split at "harmless"."""
        self.write("a.cpp", "\n".join(["#include <vector>", "int main() {",
                                       "int turn = 0; std::vector<int> row(turn);",
                                       *statements, "}"]).encode())
        for compiler in ("g++", "clang++"):
            with self.subTest(compiler, statements=statements):
                if not shutil.which(compiler):
                    self.skipTest(f"no {compiler}")
                # Clang's -Wall lacks the second flag.
                result = self.grade("a.cpp", CXX=compiler, CXXFLAGS="-std=c++17 -Wsign-compare")
                self.expect_report(result, 1, verdict)
                found = [set(map(int, re.findall(r"a\.cpp:(\d+): warning: ", part)))
                         for part in result.stdout.decode().split("may be harmless")]
                self.assertEqual(found, list(expected))

    def test_minor_ones_stand_below_one_line_that_says_they_may_be_harmless(self):
        self.expect_warnings(["while (turn < row.size()) ++turn;", "int spare;", "turn == 2;"],
                             "wrong answer", {6}, {4, 5})

    def test_no_statement_without_an_effect_is_called_harmless(self):
        self.expect_warnings(["turn == 2;", "turn + 1;", "row.empty();", "int spare;"],
                             "wrong answer", {4, 5, 6})

    def test_statements_without_an_effect_do_not_push_out_another_fault(self):
        loops = 3 * ["for (turn; turn < 9; turn++) row.push_back(0);"]
        self.expect_warnings([*loops, "if (row[0] = 0) return 0;"], "wrong answer", {4, 5, 7})

    def test_they_do_push_out_those_that_may_be_harmless(self):
        self.expect_warnings([*(3 * ["while (turn < row.size()) ++turn;"]), "turn == 2;"],
                             "wrong answer", {7}, {4, 5})

    def test_a_missing_break_is_a_fault(self):
        self.expect_warnings(["switch (turn) { case 0: ++turn; case 1: --turn; }", "int spare;"],
                             "wrong answer", {4}, {5})

    def test_a_parameter_that_is_only_set_may_be_harmless(self):
        self.expect_warnings(["struct Game { static void pass(int player) { player = 2; } };",
                              "Game::pass(turn);"], "wrong answer", set(), {4})

    def test_the_order_of_members_may_be_harmless(self):
        self.expect_warnings(["struct Cell { int row, col; Cell() : col(0), row(0) {} };",
                              "turn == 2;"], "wrong answer", {5}, {4})

    def test_a_compile_error_gets_only_those_that_are_not_minor(self):
        self.expect_warnings(["{ int spare; }", "turn == 2;", "{ int set; set = 1; }", "oops;"],
                             "compile error", {5})


class Characters(Folder):
    def test_one_that_the_compiler_refuses_is_named(self):
        mistakes = [("  int cell", "\u3000int cell", "6 has a full-width character, '\u3000'"),
                    ("cell = 0;", "cell = 0；", "6 has a full-width character, '；'"),
                    ("cell = 0;", "cell；\n\n/*\n*/", "6 has a full-width character, '；'"),
                    ("puts(", "puts（", "10 has a full-width character, '（'"),
                    ("main(void)", "main（void）", "4 has a full-width character, '（'"),
                    ("  int cell", "/*\n*/\u00a0int cell", "7 has a no-break space"),
                    ('"illegal move"', "“illegal move”", "10 has a curly quote, '“'"),
                    ("3 - p", "3 – p", "7 has a long dash, '–'")]
        files, hints = {}, {}
        for number, (old, new, hint) in enumerate(mistakes):
            for name, line_end in [(f"{number}.c", "\n"), (f"{number}.cpp", "\r\n")]:
                files[name], hints[name] = RIGHT.replace(old, new).replace("\n", line_end), hint
        lines = self.lines({**files, "hidden.c": RIGHT.replace("int cell", "int\u200b cell")})
        self.assertIn("|Line 6 has a zero-width space, which you cannot see", lines["hidden.c"])
        for name, hint in hints.items():
            self.assertIn(f"|Line {hint}: type a plain one there.", lines[name])

    def test_one_that_does_no_harm_is_not(self):
        lines = self.lines({
            "string.c": RIGHT.replace("int cell", 'oops("；\u00a0“–\u200b")  // （\nint cell'),
            "comment.c": RIGHT.replace("int cell", "/* ；\n\u3000 */ oops int cell"),
            "mark.c": "\ufeffoops\n" + RIGHT,
            "include.c": "#include <absent.h>\u3000// 中文\n" + RIGHT,
            "unused.c": RIGHT.replace("int main", "#define UNUSED “main”\noops main"),
            "far-above.c": "#if 0\n；\n#endif\n" + RIGHT.replace("int cell", "oops cell"),
        }, CFLAGS="-Werror=implicit-int")
        self.assertEqual(len(lines), 6)
        for line in lines.values():
            self.assertRegex(line, r"^compile error\|[^|]*$")

    def test_big5_is_named_only_where_it_breaks_the_code(self):
        def with_line(line, encoding="big5"):
            return RIGHT.replace("int cell", line + "\nint cell").encode(encoding)

        # In Big5, the second byte of 功 is a backslash, and that of 中 is above ASCII.
        named = {"quote.c": with_line('puts("成功");'), "code.c": with_line("int a = 0；")}
        others = {"later.c": with_line('puts("你好");') + b"oops",
                  "string.c": with_line('puts("你好" oops);'),
                  "escape.c": with_line('puts("中\\"" oops);'),
                  "comment.c": with_line('oops = 1;  /* "成功" */'),
                  "semicolon.c": with_line('puts("你好") puts("");  // 你好'),
                  "utf-8.c": with_line('puts("功\\");', "utf-8")}
        lines = self.lines({**named, **others})
        for name in named:
            self.assertIn("|Line 6 is not UTF-8, and may be Big5: save the file as", lines[name])
        for name in others:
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


class PythonClasses(Folder):
    def setUp(self):
        super().setUp()
        self.write("cases/repeat.in", b"1\n0 0 2\n")
        self.write("cases/repeat.out", b"2\n")

    def test_code_that_was_left_out_is_named_only_if_it_may_be_the_cause(self):
        def starting_with(statement):
            return CLASS.replace("self.m = m", f"self.m = m; {statement}")

        calls_main = "def main():\n    global SIZE\n    SIZE = int(input())\nmain()\n"
        program = "row = int(input())\nprint(TicTacGame(1).doMove(row, 0, 1), helper())\n"
        helper = "def helper():\n    return %s\n"
        causes = {
            "main.py": starting_with("SIZE") + calls_main,
            "helper.py": starting_with("helper()") + helper % "SIZE" + calls_main,
            "filled.py": "LINE = []\n" + starting_with("LINE[0]") + "LINE.append(input())\n",
        }
        others = {
            "index.py": starting_with("[][0]") + calls_main,
            "parameter.py": starting_with("[][0]") + program,
            "function.py": starting_with("helper(); TicTacGame") + helper % "[][0]" + program,
            "constant.py": "LINE = []\n" + starting_with("LINE[0]") + program,
            "typo.py": "EMPTY = 0\n" + starting_with("EMPTY + bord") + calls_main,
        }
        lines = self.lines({**causes, **others}, "--class")
        for name in causes:
            self.assertRegex(lines[name], r"Error[^|]*\|The grader did not run line .*__main__")
        for name in others:
            self.assertRegex(lines[name], r"\|line \d+: (Index|Name)Error[^|]*$")

    def test_what_is_printed_at_exit_is_not_taken_for_a_line_number(self):
        self.write("a.py", b"import atexit\natexit.register(print, 'Bye', file=sys.stderr)\n"
                           b"size = input()\n" + CLASS.replace("self.m = m", "size").encode())
        self.expect_report(self.grade("--class", "a.py"), 1, "did not run line 3 to its end.")

    def test_nothing_is_guessed_about_the_text_outside_the_markers(self):
        marked = "# @leet start\n%s# @leet end\n"
        lacks_self = CLASS.replace("range(self.m)", "range(m)")
        lines = self.lines({"a.py": marked % lacks_self, "b.py": marked % ("[][0]\n" + CLASS),
                            "unmarked.py": lacks_self}, "--class")
        self.assertRegex(lines["a.py"], r"NameError.*was graded\.$")
        self.assertRegex(lines["b.py"], r"IndexError.*was graded\.$")
        self.assertRegex(lines["unmarked.py"], r"NameError[^|]*$")


class EarlierBoards(Folder):
    def test_only_a_class_that_keeps_state_is_told_so(self):
        self.write("cases/repeat.in", b"3\n0 0 1\n1 0 2\n1 1 1\n2\n1 1 1\n0 1 2\n0 0 1\n")
        self.write("cases/repeat.out", b"0\n0\n0\n0\n0\n1\n")
        # Its first board crashes as it is freed, which shows at the second board's first move.
        crashes = """struct TicTacGame {
            int m;
            TicTacGame(int m) : m(m) {}
            ~TicTacGame() { if (m == 3) abort(); }
            int doMove(int row, int col, int) { return m == 2 && row + col == 0; }
        };"""
        # malloc gives the second board the memory of the first, and junk is no player's mark.
        never_set = """struct TicTacGame {
            int m, board[100][100];
            TicTacGame(int m) : m(m) {}
            int doMove(int row, int col, int player) {
              board[row + 9][col] = player;
              return m == 2 && board[9][0] == player && board[10][1] == player;
            }
        };"""
        lines = self.lines({
            "a.py": (CLASSES / "wrong-answer/board-shared-by-the-class.py").read_bytes(),
            "b.cpp": (CLASSES / "wrong-answer/static-diagonal.cpp").read_bytes(),
            "c.cpp": never_set,
            "wrong.py": CLASS.replace("n player", "n 0"),
            "first.py": CLASS.replace("n 0", "n 1"),
            "crashes.cpp": crashes,
        }, "--class")
        self.assertEqual([line.split("|")[0] for line in lines.values()],
                         ["wrong answer"] * 5 + ["runtime error"])
        self.assertEqual([name for name in lines if "left from an earlier board" in lines[name]],
                         ["a.py", "b.cpp", "c.cpp"])
        self.assertRegex(lines["a.py"], r"\|Is it in a class attribute, .* global variable\?$")
        self.assertRegex(lines["c.cpp"], r"\|Is it in a static .* a member, .* never set\?$")

    def test_a_class_that_is_slow_or_reads_unset_memory_is_not(self):
        self.write("cases/repeat.in", b"2\n0 0 1\n2\n1 1 1\n")
        self.write("cases/repeat.out", b"0\n0\n")
        # malloc gives the second board the memory of the first.
        unset = """struct TicTacGame {
            volatile int counts[99];
            TicTacGame(int) {}
            int doMove(int, int, int) { return ++counts[50] != 1; }
        };"""
        slow = CLASS.replace("self.m = m", "self.m = m; time.sleep(2)")
        lines = self.lines({"slow.py": "import time\n" + slow, "unset.cpp": unset},
                           "--class", "--time-limit=3")
        self.assertRegex(lines["slow.py"], r"^time limit\|[^|]*$")
        self.assertRegex(lines["unset.cpp"], r"^wrong answer\|[^|]*\|returned 1$")


if __name__ == "__main__":
    unittest.main()
