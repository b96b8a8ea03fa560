"""scripts/grade --class: its golden cases, and cases of a user's own."""
import itertools
import unittest

from grader_support import CLASS_CASES, CLASSES, RIGHT_CLASS, grade
from grading.problem.class_failures import split_at_failed_board
from grading.problem.whole_game import whole_game
from grading.run.case import Case
from support import TestCase


def stored_games():
    """Each is m, and its moves as (row, col, player, answer)."""
    games = []
    for file in sorted(CLASS_CASES.glob("*.in")):
        answers = iter(file.with_suffix(".out").read_text().split())
        for line in file.read_text().splitlines():
            values = [int(field) for field in line.split()]
            if len(values) == 1:
                games.append((values[0], []))
            else:
                games[-1][1].append((*values, int(next(answers))))
    return games


def lines_of(m):
    cells = range(m)
    return [*({(i, j) for j in cells} for i in cells), *({(j, i) for j in cells} for i in cells),
            {(i, i) for i in cells}, {(i, m - 1 - i) for i in cells}]


class GoldenCases(TestCase):
    def test_they_keep_the_promises_and_their_answers_are_the_rules(self):
        wins = set()
        for m, moves in stored_games():
            self.assertTrue(1 <= m <= 200)
            self.assertEqual(len({move[:2] for move in moves}), len(moves))
            self.assertTrue(all(a[2] + b[2] == 3 and not a[3] for a, b in zip(moves, moves[1:])))
            lines, marks = lines_of(m), {1: set(), 2: set()}
            for row, col, player, answer in moves:
                marks[player].add((row, col))
                filled = [number for number, line in enumerate(lines) if line <= marks[player]]
                self.assertEqual(answer, player if filled else 0)
                wins.update((m, number, player, (row, col)) for number in filled)
        for m, player in itertools.product(range(1, 6), (1, 2)):
            for number, line in enumerate(lines_of(m)):
                self.assertLessEqual({(m, number, player, cell) for cell in line}, wins)

    def test_each_largest_board_has_each_kind_of_win_for_each_player(self):
        for m in (100, 200):
            wins = {(number, moves[-1][2]) for size, moves in stored_games() if size == m
                    for number, line in enumerate(lines_of(m))
                    if line <= {move[:2] for move in moves if move[2] == moves[-1][2]}}
            first_row, last_row, first_column, last_column = 0, m - 1, m, 2 * m - 1
            self.assertEqual(wins, {(last_row, 1), (first_row, 2), (last_column, 1),
                                    (first_column, 2),
                                    *itertools.product((2 * m, 2 * m + 1), (1, 2))})

    def test_a_whole_game_fills_the_board_and_is_won_by_its_last_move(self):
        for m in (100, 200):
            size, *rows = whole_game(m).stdin.splitlines()
            moves = [tuple(map(int, row.split())) for row in rows]
            self.assertEqual(int(size), m)
            self.assertEqual(sorted(move[:2] for move in moves),
                             list(itertools.product(range(m), repeat=2)))
            self.assertEqual([move[2] for move in moves], [1, 2] * (m * m // 2))
            marks = [{move[:2] for move in moves[start::2]} for start in (0, 1)]
            [filled] = [line for line in lines_of(m) if line <= marks[0] or line <= marks[1]]
            self.assertIn(moves[-1][:2], filled)
            self.assertEqual(whole_game(m).stdout.split(), [b"0"] * (m * m - 1) + [b"2"])

    def test_they_are_small_and_hold_the_three_examples(self):
        self.assertLess(sum(file.stat().st_size for file in CLASS_CASES.iterdir()), 100_000)
        games = [(m, " ".join("%d%d%d" % move[:3] for move in moves))
                 for m, moves in stored_games()]
        for example in [(3, "001 012 111 022 221"), (4, "032 001 132 101 232 201 332"),
                        (2, "011 002 101")]:
            self.assertIn(example, games)


class OwnCases(TestCase):
    def grade(self, moves, answers, *words):
        self.write("cases/a.in", moves)
        self.write("cases/a.out", answers)
        return grade(*words or [RIGHT_CLASS], "--class", "--cases=cases", cwd=self.folder)

    def test_a_case_as_people_save_it(self):
        result = self.grade(b"\xef\xbb\xbf2\r\n\r\n0\t1  1 \r\n0 0 2\r\n1 0 1", b"0\r0\r1\r\r")
        self.expect_report(result, 0, "1 passed")

    def test_a_malformed_case_is_named(self):
        for moves, answers, text in [
            (b"2\n0 1\n", b"0\n", "a.in:2: expected M, or ROW COL PLAYER"),
            (b"2\n0 -1 1\n", b"0\n", "a.in:2: expected"),
            ("2\n0 0 1\n".encode("utf-16"), b"0\n", "in UTF-8"),
            (b"2\n0 0 1\n", b"None\n", "a.out:1: expected 0, 1 or 2"),
            (b"2\n0 0 1\n", b"0\n0\n", "2 answers"),
            (b"2\n", b"", "needs a move"),
            (b"0 0 1\n", b"0\n", "a.in:1: a line with M must come"),
            (b"0\n0 0 1\n", b"0\n", "a.in:1: M must be"),
            (b"2001\n0 0 1\n", b"0\n", "a.in:1: M must be"),
            (b"2\n0 2 1\n", b"0\n", "a.in:2: ROW and COL must be from 0 to 1"),
            (b"2\n2 0 1\n", b"0\n", "a.in:2: ROW and COL must be from 0 to 1"),
            (b"2\n0 0 3\n", b"0\n", "a.in:2: PLAYER"),
            (b"2\n0 0 1\n0 0 2\n", b"0\n0\n", "a.in:3: this cell is taken"),
            (b"2\n0 0 1\n0 1 1\n1 1 2\n", b"0\n1\n0\n", "a.in:4: this move follows a win"),
        ]:
            self.expect(self.grade(moves, answers), 2, b"", text)

    def test_a_failure_shows_its_own_board_up_to_the_wrong_return(self):
        result = self.grade(b"1\n0 0 1\n2\n0 1 1\n0 0 2\n1 0 1\n", b"1\n0\n0\n1\n",
                            CLASSES / "wrong-answer/counts-both-players-together.py")
        self.expect_report(result, 1, "2 (board 2 in this run)", " (0,1,1) (0,0,2) as (row,",
                           "expected: 0\n    actual:   2\n", "player 2 fills no line")
        self.assertNotIn(b"stored", result.stdout)

    def test_a_run_is_split_at_the_board_that_failed(self):
        earlier, failed = b"1\n0 0 1\n2\n0 0 2\n1 1 2\n", b"3\n0 0 1\n1 1 2\n"
        case = Case("a", earlier + failed + b"2 2 1\n1\n0 0 2\n", b"1\n0\n2\n0\n0\n0\n2\n")
        self.assertEqual(split_at_failed_board(case, b"1\n0\n2\n0\n2\n0\n2\n"),
                         [Case("a", failed, b"0\n0\n"), Case("a", earlier, b"1\n0\n2\n")])

    def test_a_second_failure_is_shown_at_its_own_move(self):
        self.write("cases/b.in", b"3\n0 0 1\n1 1 2\n0 1 1\n2 2 2\n0 2 1\n")
        self.write("cases/b.out", b"0\n0\n0\n0\n1\n")
        never = self.write("never.py", RIGHT_CLASS.read_bytes().replace(b"n player", b"n 0"))
        self.expect_report(self.grade(b"1\n0 0 1\n", b"1\n", never, "--jobs=1"), 1,
                           "1 more, such as m = 3, move 5: (0,2,1)")

    def test_the_explanation_names_the_line_that_was_filled(self):
        never = self.write("never.py", RIGHT_CLASS.read_bytes().replace(b"n player", b"n 0"))
        for first, last, line in [(b"1 0", b"1 1", "row 1"), (b"0 1", b"1 1", "column 1"),
                                  (b"0 0", b"1 1", "the main diagonal"),
                                  (b"0 1", b"1 0", "the anti-diagonal")]:
            result = self.grade(b"2\n%s 2\n%s 2\n" % (first, last), b"0\n2\n", never)
            self.expect_report(result, 1, f"player 2 fills {line}.\n")

    def test_a_wrong_stored_answer_is_not_blamed_on_the_solution(self):
        self.expect_report(self.grade(b"1\n0 0 2\n", b"1\n"), 1, "The rules agree with the solu")

    def test_any_size_is_played_on_either_class_and_no_whole_game(self):
        for name in ("accepted/leetcode.py", "runtime-error/history-too-short.py"):
            result = self.grade(b"1\n0 0 2\n300\n0 299 1\n", b"2\n0\n", CLASSES / name)
            self.expect_report(result, 0, "driver\n1 passed")

    def test_a_folder_and_its_marks(self):
        self.write("all/ann.py", RIGHT_CLASS.read_bytes())
        self.write("all/bo.py", b"class Game: pass")
        self.write("all/cy.c", b"")
        self.write("all/di.py", RIGHT_CLASS.read_bytes().replace(b"return player", b"return '2'"))
        self.expect_report(self.grade(b"1\n0 0 2\n", b"2\n", "all", "--csv=marks.csv"), 1,
                           "no class TicTacGame with doMove", "m = 1, move 1: (0,0,2)")
        rows = (self.folder / "marks.csv").read_text("utf-8").splitlines()[1:]
        self.assertEqual([row.split(",")[1:4] for row in rows],
                         [["accepted", "1", "1"], ["compile error", "0", "1"],
                          ["no source", "0", "1"], ["wrong answer", "0", "1"]])


if __name__ == "__main__":
    unittest.main()
