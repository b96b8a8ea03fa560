"""scripts/grade PROGRAM, on programs that misbehave."""
import itertools
import unittest

from grader_support import ProgramCase
from support import ALL_PASSED, GRADE, TTT, run, run_on_terminal


class Verdicts(ProgramCase):
    def test_accepted_whatever_is_on_standard_error(self):
        self.check("echo debug >&2; echo illegal move", 0, "accepted", "1 passed, 0 failed")

    def test_wrong_answer(self):
        self.check("echo ILLEGAL MOVE", 1, "wrong answer", r'"5 5\n"', r'"illegal move\n"',
                   r'"ILLEGAL MOVE\n"', "0 passed, 1 failed")
        self.check("true", 1, "wrong answer", "(nothing)")
        self.check(r"printf '\377\033'", 1, "wrong answer", r'"\xff\x1b"')

    def test_presentation_error(self):
        self.check("printf 'illegal move'", 1, "presentation error", "no newline at the end")
        self.check(r"printf 'illegal move\r\n'", 1, "presentation error", r"move\r\n")
        self.check("echo 'illegal   move'", 1, "presentation error")

    def test_presentation_error_is_what_diff_forgives(self):
        spaces = ["", " ", "\t\r", "\n", "\n\n"]
        outputs = [f"{before}illegal{middle}move{after}" for before, middle, after
                   in itertools.product(spaces, repeat=3)]
        for number, output in enumerate(outputs):
            self.write(f"{number}.in", output.encode())
            self.write(f"{number}.out", b"illegal move\n")
        report = self.grade("cat").stdout.decode().split("\n")
        verdicts = {line[20:].split()[0]: line[:20] for line in report if line[:1].isalpha()}
        for number, output in enumerate(outputs):
            diff = run("diff", "-b", "-B", f"{number}.in", f"{number}.out", cwd=self.folder)
            self.assertEqual("wrong" in verdicts[str(number)], diff.returncode == 1, repr(output))

    def test_a_stored_crlf_is_the_files_fault(self):
        self.assertNotIn(b"file's", self.grade("printf", r"illegal move\r\n").stdout)
        self.write("repeat.out", b"illegal move\r\n")
        self.check("echo illegal move", 1, "presentation error", "fault is the stored file's")

    def test_a_wrong_stored_answer_is_named_beside_the_piped_report(self):
        self.write("repeat.out", b"5\n")
        result = self.grade("echo", "illegal move")
        self.assertIn(b"repeat: ttt agrees with the solution", result.stderr)
        self.assertNotIn(b"agrees", result.stdout + self.grade("echo", "4").stderr)
        screen = run_on_terminal(GRADE, "--cases", self.folder, "echo", "illegal move")[1]
        self.assertIn("ttt agrees with the solution", screen)

    def expect_no_change_with(self, *redirections):
        for words, status in [(["echo", "illegal move"], 0), (["true"], 1), (["--jobs=0"], 2)]:
            report = self.grade(*words).stdout
            for streams in redirections:
                result = run("sh", "-c", f'"$@" {streams}', "sh", GRADE, "--cases", self.folder,
                             *words)
                self.expect(result, status, report)

    def test_a_closed_standard_error_changes_nothing(self):
        self.expect_no_change_with("2>&-", "<&- 2>&-")

    def test_a_full_standard_error_changes_nothing(self):
        self.need_dev_full()
        self.expect_no_change_with("2>/dev/full")

    def test_a_full_standard_output_is_status_2(self):
        self.need_dev_full()
        for words in (["--help"], ["--cases", self.folder, "true"]):
            with open("/dev/full", "wb") as full:
                result = run(GRADE, *words, stdout=full)
            self.expect(result, 2, None, "cannot write to standard output: No space left")
            self.assertNotIn(b"Exception", result.stderr)

    def test_a_wrong_stored_answer_is_no_move_after_the_end(self):
        for moves, stored, printed in [("9 1 8 2 7", "8", "7"), ("9 1 8 2 7", "8", "1"),
                                       ("1 4 2 5 3 6", "6", "3")]:
            self.write("repeat.in", f"{moves}\n".encode())
            self.write("repeat.out", f"{stored}\n".encode())
            screen = run_on_terminal(GRADE, "--cases", self.folder, "echo", printed)[1]
            for text in (screen, self.grade("echo", printed).stderr.decode()):
                self.assertEqual("ttt agrees with the solution" in text, printed != "1")
                self.assertNotIn("after the end", text)

    def test_appending_to_the_input_spoils_no_later_case(self):
        self.write("later.in", b"1 2 1\n")
        self.write("later.out", b"1 2 1\n")
        self.write("repeat.out", b"5 5\n")
        script = "import fcntl, os; print(input()); fcntl.fcntl(0, fcntl.F_SETFL, os.O_APPEND)"
        self.expect_report(self.grade("--jobs=1", "--time-limit=60", "python3", "-c", script), 0)

    def test_text_is_shown_and_control_bytes_are_not(self):
        self.write("棋\x1b[2J.in", b"")
        self.write("棋\x1b[2J.out", b"")
        self.check("echo 請\u3000輸入; seq 400000 >&2; echo last >&2", 1, "請\u3000輸入",
                   r"棋\x1b[2J", r'400000\nlast\n"')

    def test_runtime_error_despite_the_right_answer(self):
        self.check("echo illegal move; exit 3", 1, "runtime error", "exit status 3", "return 0")
        self.check("echo illegal move; kill -KILL $$", 1, "runtime error", "signal 9")

    def test_a_hang_costs_only_its_own_case(self):
        for name in "abcd":
            self.write(f"{name}.in", b"1 2 1\n")
            self.write(f"{name}.out", b"illegal move\n")
        for script in ("sleep 9999", "exec >&- 2>&-; sleep 9999", "yes >&2"):
            self.check(script, 1, "time limit", "0 passed, 5 failed", options=["--time-limit=0.2"])

    def test_the_default_time_limit(self):
        self.expect_report(self.grade("sleep", "9999"), 1, "(stopped after 2 s)")

    def test_endless_output(self):
        self.check("yes", 1, "wrong answer", "without end")
        most = len(b"illegal move\n") + (1 << 20)
        self.check(f"head -c {most + 1} /dev/zero | tr '\\0' x", 1, "without end")
        self.check(f"head -c {most} /dev/zero | tr '\\0' x", 1, "wrong answer        repeat\n")

    def test_the_report_on_endless_output_is_the_same_however_the_output_arrives(self):
        reports = {self.grade("--time-limit=60", "sh", "-c", f"yes | dd obs={block}").stdout
                   for block in (1000, 4096, 50001)}
        self.assertEqual(len(reports), 1)
        self.assertIn(b"more bytes", reports.pop())

    def test_unread_input_and_a_child_left_behind(self):
        self.write("repeat.in", b"5 " * 1_000_000)
        self.check("sleep 9999 & echo illegal move", 0, "accepted")

    def test_arguments_reach_the_program_untouched(self):
        script = self.write("echo", b'#!/bin/sh\nprintf "%s " "$@"', 0o755)
        self.write("repeat.out", b"-- --cases x ")
        self.expect(self.grade("--", script, "--", "--cases", "x"), 0,
                    b"accepted            repeat\n1 passed, 0 failed\n", "--cases went to the")
        for word in (script, self.write("b.c", b""), "--jobs=1"):
            self.assertIn(f"{word} went to the program", self.grade(script, word).stderr.decode())

    def test_a_runnable_script_keeps_its_arguments_and_working_directory(self):
        self.write("answer.txt", b"illegal move\n")
        self.write("cat.py", b'#!/bin/sh\ncat "$1"', 0o755)
        (self.folder / "cat").mkdir()
        self.write("--class", b"illegal move\n")
        self.write("first.py", b'#!/bin/sh\ncat "./$1"', 0o755)
        self.expect_report(run(GRADE, "--cases", ".", "first.py", "--class", cwd=self.folder), 0)
        for program in ("cat.py", "cat"):
            self.expect_report(run(GRADE, "--cases", ".", program, "answer.txt", cwd=self.folder),
                               0, "accepted            repeat\n")

    def test_a_list_of_runnable_sources_is_told_how_to_grade_them_all(self):
        scripts = [self.write(name, b"#!/bin/sh\n", 0o755) for name in ("a.py", "b.py")]
        self.assertIn(b"to grade them all, name their folder", self.grade(*scripts).stderr)

    def test_one_job_runs_one_case_at_a_time(self):
        busy = self.folder / "busy"
        result = run(GRADE, "--jobs=1", "--time-limit=60", "sh", "-c",
                     'mkdir "$0" && sleep 0.01 && rmdir "$0" && exec "$1"', busy, TTT)
        self.expect_report(result, 0, ALL_PASSED)
        self.expect(run(GRADE, "--jobs=0", TTT), 2, b"", "--jobs")

    def test_settings_give_arguments_status_and_message(self):
        self.write("repeat.run.json", b'{"args": ["oops"], "status": 4, "stderr_has": ["oops"]}')
        self.check("echo illegal move; echo $0 >&2; exit 4", 0, "accepted")
        self.check("echo illegal move; exit 4", 1, "lacks 'oops'")
        self.check("echo illegal move; echo $0 >&2", 1, "exit status 0, expected 4")
        self.write("repeat.run.json", b"{}")
        self.check("echo illegal move; echo oops >&2", 1, "should be empty")


if __name__ == "__main__":
    unittest.main()
