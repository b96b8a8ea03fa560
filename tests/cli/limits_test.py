"""ttt on the largest input that it takes, and past it."""
import os
import unittest

from support import TTT, TestCase, run

MIB = 1 << 20


class Limits(TestCase):
    def run_capped(self, *args, stdin, cap="-v 400000"):
        if os.environ["SANITIZED"] == "true":  # AddressSanitizer reserves terabytes.
            return run(TTT, *args, stdin=stdin)
        return run("sh", "-c", f'ulimit {cap} && exec "$@"', "sh", TTT, *args, stdin=stdin)

    def test_a_line_may_have_64_mib_and_no_more(self):
        longest = "1\u00a04 2 5".encode().ljust(64 * MIB - 1) + b"3"
        self.expect(self.run_capped(stdin=longest + b"\r\n"), 0, b"3\n")
        self.expect(self.run_capped(stdin=b"5 5\n " + longest + b"\n"), 2, b"illegal move\n",
                    "<stdin>:2: the line is longer than 64 MiB")

    def test_an_endless_line_does_not_stop_other_files(self):
        self.expect(self.run_capped("/dev/zero", "-", stdin=b"5 5\n"), 2, b"illegal move\n",
                    "64 MiB")

    def test_a_game_of_four_million_moves(self):
        # Row by row, but with each pair of cells swapped in the first row: no line is one-sided.
        cells = [*(cell + 1 if cell % 2 else cell - 1 for cell in range(1, 2001)),
                 *range(2001, 4_000_001)]
        self.expect(self.run_capped("--size", "2000", stdin=" ".join(map(str, cells)).encode()),
                    0, b"0\n")

    def test_a_table_may_have_100_000_columns_and_no_more(self):
        header, row = b"a,b,c," * 33_333 + b"moves\n", b"7," * 99_999 + b"14253\n"
        self.expect(self.run_capped(stdin=header + row), 0, b"3\n", "column 100000")
        self.expect(self.run_capped(stdin=header + row + b"," + row + row), 2, b"3\n",
                    "<stdin>:3: the row has more than 100,000 columns")
        self.expect(self.run_capped(stdin=b"a," * 32 * MIB + b"\n5,5\n"), 2, b"",
                    "<stdin>:1: the row has more than 100,000 columns")

    def test_a_row_may_have_64_mib_and_no_more(self):
        start = b'id,play,note\n1,14253,\n2,91827,"'
        lines = (b"x" * 1023 + b"\n") * (64 * 1024 - 1)
        self.expect(self.run_capped(stdin=start + lines + b'"\n'), 0, b"3\n7\n", "column 2")
        self.expect(self.run_capped(stdin=start + lines + b"x" * 1024 + b'"\n'), 2, b"3\n",
                    "<stdin>:3: with the lines in its double quotes, the row is longer than 64 MiB")

    def test_a_long_header_is_read_once_and_not_for_each_row(self):
        header = b"id," + b"".join(b"m%d," % move for move in range(99_000)) + b"length\n"
        result = self.run_capped(stdin=header + b"7,1,4,2,5,3\n" * 1_000_000)
        self.assertTrue((result.returncode, result.stdout) == (0, b"3\n" * 1_000_000))

    def test_memory_does_not_grow_with_the_rows_of_a_table(self):
        many = 500_000
        moves = b"".join(b"%d,5\n%d,5\n" % (game, game) for game in range(many))
        for file, status, answers in [
                (b"game,move\n" + moves, 0, b"illegal move\n" * many),
                (b"id,play\n" + b"7,1 4 2 5 3\n" * many, 0, b"3\n" * many),
                (b"id,moves\n7,14253\n" + b"7,\n\n" * many + b"7,91827\n", 1,
                 b"3\n" + b"unfinished\n" * many + b"7\n")]:
            result = self.run_capped(stdin=file, cap="-d 7000")
            self.assertTrue((result.returncode, result.stdout) == (status, answers), file[:30])

    def test_memory_does_not_grow_with_the_lines_before_the_first_game(self):
        for line in (b"Some words\n", b"name,colour\n", b"# a comment\n", b"2026 club night\n"):
            result = self.run_capped(stdin=line * 300_000 + b"1 4 2 5 3\n", cap="-d 7000")
            self.assertEqual((result.returncode, result.stdout), (0, b"3\n"))

    def test_memory_does_not_grow_with_the_lines(self):
        result = self.run_capped(stdin=b"1 4 2 5 3\n1,2,4,5,7\n" * 1_000_000, cap="-d 7000")
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        self.assertTrue(result.stdout == b"3\n7\n" * 1_000_000)


if __name__ == "__main__":
    unittest.main()
