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

    def test_millions_of_headings_and_labels(self):
        header = b"a," * 2_000_000 + b"".join(b"m%d," % move for move in range(1_000_000))
        self.expect(self.run_capped(stdin=header + b"\n" + b"7," * 2_000_000 + b"5,5\n"), 0,
                    b"illegal move\n", "the first 2000000 columns")

    def test_a_long_header_is_read_once_and_not_for_each_row(self):
        header = b"id," + b"".join(b"m%d," % move for move in range(1_000_000)) + b"length\n"
        result = self.run_capped(stdin=header + b"7,5,5\n" * 1_000_000)
        self.assertTrue((result.returncode, result.stdout) == (0, b"illegal move\n" * 1_000_000))

    def test_memory_does_not_grow_with_the_rows_of_a_table(self):
        rows = b"".join(b"%d,5\n%d,5\n" % (game, game) for game in range(500_000))
        result = self.run_capped(stdin=b"game,move\n" + rows, cap="-d 7000")
        self.assertTrue((result.returncode, result.stdout) == (0, b"illegal move\n" * 500_000))

    def test_memory_does_not_grow_with_the_lines(self):
        result = self.run_capped(stdin=b"1 4 2 5 3\n1,2,4,5,7\n" * 1_000_000, cap="-d 7000")
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        self.assertTrue(result.stdout == b"3\n7\n" * 1_000_000)


if __name__ == "__main__":
    unittest.main()
