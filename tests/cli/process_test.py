"""ttt as a process: options, files, pipes and terminals."""
import os
import pty
import select
import signal
import subprocess
import unittest

from support import JUDGE_CASES, PATIENCE, TTT, TestCase, run, start


class Options(TestCase):
    def test_help_and_version(self):
        result = run(TTT, "--help")
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        for text in (b"\n  4 5 6", b'echo "1 4 2 5 3" | ttt', b"Exit status", b"--strict",
                     b"--columns", b"N, N-M, or N-"):
            self.assertIn(text, result.stdout)
        self.expect(run(TTT, "-h"), 0, result.stdout)
        self.assertRegex(run(TTT, "--version").stdout, rb"\Attt \d+\.\d+\.\d+\n\Z")

    def test_bad_options_are_named(self):
        sizes = ("0", "2001", "-3", "3x", "", "3.5", "4294967299")
        columns = ("0", "0-2", "3-2", "-2", "-", "", "moves", "1,2", "1-2-3", "2--", "4294967299")
        for args, text in [*((["--size", size], f"not '{size}'") for size in sizes),
                           *((["--columns", value], f"not '{value}'") for value in columns),
                           (["--columns"], "--columns needs"),
                           (["--size"], "needs a number"), (["--colour"], "'--colour'"),
                           (["-xy"], "'-x'"), (["--explain=1"], "takes no value"),
                           (["--\x1b"], "'--\\x1B'"), (["--strict", "--size=4"], "--size 4")]:
            with self.subTest(args):
                self.expect(run(TTT, *args, stdin=b"5 5\n"), 2, b"", text)

    def test_the_judge_cases_are_strictly_valid(self):
        inputs = sorted(JUDGE_CASES.glob("*.in"))
        outputs = [file.with_suffix(".out") for file in inputs]
        self.assertEqual(sorted(JUDGE_CASES.iterdir()), sorted(inputs + outputs))
        self.expect(run(TTT, "--strict", *inputs), 0, b"".join(f.read_bytes() for f in outputs))


class Files(TestCase):
    def test_each_file_has_its_own_encoding_title_and_games(self):
        first = self.write("first", b"1\n4")
        second = self.write("second", "moves\r\n2\r\n2\r\n".encode("utf-16"))
        self.expect(run(TTT, first, "-", second, stdin=b"1 4 2 5 3\n"), 1,
                    b"unfinished\n3\nillegal move\n", f"{first}:1: unfinished", f"{second}:1: skip")

    def test_unreadable_files_do_not_stop_the_others(self):
        self.expect(run(TTT, self.folder / "no\nfile", self.folder, "-", stdin=b"1 2\n5 5\n"), 2,
                    b"unfinished\nillegal move\n", "no\\x0Afile: cannot open", "Is a directory")

    def test_more_files_than_may_be_open_at_once(self):
        files = [self.write("game", b"5 5\n")] * 99
        self.expect(run("sh", "-c", 'ulimit -n 32 && exec "$@"', "sh", TTT, *files), 0,
                    b"illegal move\n" * 99)

    def test_a_header_holds_for_its_own_file(self):
        labelled = self.write("labelled", b"id,moves\n7,9 1 8 2 7\n")
        self.expect(run(TTT, labelled, "-", stdin=b"1,4,2,5,3\n"), 0, b"7\n3\n", "column 2")

    def test_a_refused_table_does_not_stop_other_files_and_columns_hold_for_all(self):
        refused = self.write("refused", b"id,a,b,c,d,e\n" + b"7,9,1,8,2,7\n" * 200)
        self.expect(run(TTT, refused, "-", stdin=b"1,4,2,5,3\n"), 1, b"3\n",
                    f"{refused}:1: found no moves")
        self.expect(run(TTT, "--columns", "2-", refused, "-", stdin=b"6,1,4,2,5,3\n"), 0,
                    b"7\n" * 200 + b"3\n", "columns 2-")

    def test_a_file_that_is_also_the_output_is_refused(self):
        games = self.write("games", b"5 5\n")
        results = self.write("results", b"1 1\n")
        os.link(results, self.folder / "alias")
        with open(results, "ab") as output:
            result = run(TTT, games, self.folder / "alias", games, stdout=output)
            self.expect(result, 2, None, "alias: cannot read: this file is also the output")
            self.assertEqual(results.read_bytes(), b"1 1\n" + b"illegal move\n" * 2)
            self.expect(run("sh", "-c", '"$0" <"$1"', TTT, results, stdout=output), 2, None,
                        "<stdin>: cannot read")
            result = run(TTT, results, games, stderr=output)
            self.assertEqual((result.returncode, result.stdout), (2, b"illegal move\n"))
        self.expect(run("sh", "-c", '"$0" "$1" 2>&-', TTT, games), 0, b"illegal move\n")

    def test_moves_as_arguments_get_one_message(self):
        result = run(TTT, *"14253", cwd=self.folder)
        self.expect(result, 2, b"", '1 4 2 5 3" | ttt')
        self.assertEqual(len(result.stderr.splitlines()), 1)
        self.write("2", b"5 5\n")
        self.expect(run(TTT, *"123", cwd=self.folder), 2, b"illegal move\n", "1: cannot open",
                    "3: cannot open")

    def test_strict_minds_an_empty_file_among_good_ones(self):
        self.expect(run(TTT, "--strict", "-", self.write("empty", b""), stdin=b"5 5\n"), 1,
                    b"illegal move\n", "empty:1: not valid judge input")

    def test_the_cause_of_the_status_outlasts_the_limit_on_messages(self):
        result = run(TTT, "-", self.folder, stdin=b"1 x\n" * 30)
        self.expect(result, 2, b"invalid input\n" * 30, "Is a directory", "10 more messages")
        self.assertEqual(len(result.stderr.splitlines()), 22)

    def test_a_full_disk_is_reported(self):
        self.need_dev_full()
        for args in ([], ["--help"], ["--explain"]):
            with self.subTest(args), open("/dev/full", "wb") as full:
                self.expect(run(TTT, *args, stdin=b"5 5\n", stdout=full), 2, None, "No space left")


class Streams(TestCase):
    def expect_at_once(self, *exchanges):
        with start(TTT) as ttt:
            for moves, answer in exchanges:
                ttt.stdin.write(moves)
                self.assertTrue(select.select([ttt.stdout], [], [], PATIENCE)[0], moves)
                self.assertEqual(ttt.stdout.readline(), answer)

    def test_each_answer_comes_before_more_input(self):
        self.expect_at_once((b"5 5\n", b"illegal move\n"), (b"1 4 2 5 3\r", b"3\n"),
                            (b"1\n2\n4\n5\n7\n", b"7\n"), (b"\n1\n\n", b"unfinished\n"))
        self.expect_at_once((b"0 1 2\n", b"invalid input\n"))
        self.expect_at_once((b"Results, spring\n1,4,2,5,3\n", b"3\n"))

    def test_so_does_a_row_once_its_columns_are_known(self):
        self.expect_at_once((b"id,moves\n1,1 4 2 5 3\n", b"3\n"), (b"2,5\n", b"unfinished\n"))
        self.expect_at_once((b"Ann,1 4 2 5 3\n", b"3\n"))

    def test_a_message_follows_its_answer_where_both_go_to_one_place(self):
        result = run(TTT, stdin=b"5 5\n1 x\n1 4 2 5 3\n", stderr=subprocess.STDOUT)
        self.assertRegex(result.stdout, rb"\Aillegal move\ninvalid input\nttt: <stdin>:2.*\n3\n\Z")

    def test_it_ends_quietly_when_the_reader_leaves(self):
        for restore_signals in (True, False):  # Python itself ignores SIGPIPE.
            reader, writer = os.pipe()
            os.close(reader)
            result = run(TTT, stdin=b"5 5\n", stdout=writer, restore_signals=restore_signals)
            os.close(writer)
            self.expect(result, -signal.SIGPIPE, None)

    def test_a_terminal_gets_a_hint(self):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"1 4 2 5 3\n\x04")
        result = subprocess.run([TTT], stdin=terminal, capture_output=True, timeout=PATIENCE)
        self.expect(result, 0, b"3\n", "Ctrl-D")


if __name__ == "__main__":
    unittest.main()
