"""Known games among random columns, as a real CSV writer saves them, never get other answers."""
import csv
import io
import random
import unittest

from support import TTT, TestCase, run

LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]
LABELS = ["Ann", "Lee, A", 'say "hi"', "a;b", "a\tb", "two\nlines", "3\n4,5 pm", "a\r\n\r\nb", "",
          "#1 seed", "C# club", "Game #2", "王、李", "王，李", "'t Hart", '5" board', '"', "NA"]
HEADINGS = ["id", "name", "Round", "winner", "Time, s", "Table\nno", "a\nb, c", 'the "best"', "日期",
            "score", "#", "Player 1", "X pts", "length", "note #2", "expected", "甲、乙"]
GAME_HEADINGS = ["moves", "Moves", "play", "input", "棋譜", "Cells, in order"]
RUN_HEADINGS = ["m{}", "Move {}", "step_{}", "第{}步", "V{}"]
SPELLINGS = [" ".join, ",".join, "".join, "-".join, "、".join, "\n".join, " → ".join,
             lambda moves: str([int(move) for move in moves]), lambda moves: str(list(moves))]


def answer_by_the_rules(moves):
    for turn, cell in enumerate(moves):
        if cell in moves[:turn]:
            return "illegal move"
        own = set(moves[turn % 2:turn + 1:2])
        if any(own.issuperset(line) for line in LINES):
            return cell
    return "0" if len(moves) == 9 else "unfinished"


class Table:
    """`columns` is what --columns must say, or None with a row for each move."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.games = [self.game() for _ in range(self.random.choice([0, 1, 4, 20, 120]))]
        self.games.insert(self.random.randint(0, min(len(self.games), 4)), "14253")
        layout = self.random.choice([self.one_column] * 2 + [self.run] * 2 + [self.move_rows])
        header, rows = layout()
        before, after = self.random.randint(0, 3), self.random.randint(0, 3)
        if layout == self.one_column and before + after == 0:
            before = 1
        self.columns = None
        if layout != self.move_rows:
            self.columns = f"{before + 1}-{before + len(header)}" if header[1:] else f"{before + 1}"
        self.rows = [header, *rows]
        # A list of cells looks like a game. Beside moves that nothing marks, it would be played.
        may_be_a_list = layout != self.move_rows and header[0] != "a"
        for index, heading in enumerate(self.random.sample(HEADINGS, before + after)):
            entry = self.other_entries(may_be_a_list)
            for row in self.rows:
                row.insert(0 if index < before else len(row), heading if row is header else entry())

    def game(self):
        cells = self.random.sample("123456789", self.random.choice([2, 4, 7, 9, 9, 9, 9]))
        if self.random.random() < 0.1:
            cells[-1] = cells[0]
        return "".join(cells)

    def one_column(self):
        spell = self.random.choice(SPELLINGS)
        return [self.random.choice(GAME_HEADINGS)], [[spell(game)] for game in self.games]

    def run(self):
        header = [self.random.choice(RUN_HEADINGS)] * 9
        header = [heading.format(number) for number, heading in enumerate(header, 1)]
        if self.random.random() < 0.2:
            header = list("abcdefghi")
        padding = self.random.choice(["", "NA"])
        return header, [[*game, *[padding] * (9 - len(game))] for game in self.games]

    def move_rows(self):
        return ["game_id", "turn", "cell"], [[number, turn, cell]
                                             for number, game in enumerate(self.games, 1)
                                             for turn, cell in enumerate(game, 1)]

    def other_entries(self, may_be_a_list):
        number = self.random.randint
        kinds = [lambda: self.random.choice(LABELS)] * 4 + [
            lambda: number(1, 9), lambda: number(0, 999), lambda: f"{number(0, 3)} {number(0, 3)}",
            lambda: f"2026-{number(1, 12):02}-{number(1, 28):02}", lambda: number(10, 99) / 10]
        if may_be_a_list:
            kinds.append(lambda: " ".join(str(number(1, 9)) for _ in range(5)))
        return self.random.choice(kinds)

    def saved(self):
        text = io.StringIO()
        csv.writer(text, delimiter=self.random.choice(",;\t"),
                   quoting=self.random.choice([csv.QUOTE_MINIMAL] * 2 + [csv.QUOTE_ALL]),
                   ).writerows(self.rows)
        return text.getvalue().encode(self.random.choice(["utf-8", "utf-8-sig", "utf-16"]))


class RandomTables(TestCase):
    def test_the_answers_are_right_or_the_refusal_can_be_mended(self):
        seeds, refused = range(600), 0
        for seed in seeds:
            table = Table(seed)
            file = table.saved()
            answers = [answer_by_the_rules(game) for game in table.games]
            expected = (int("unfinished" in answers), "".join(a + "\n" for a in answers).encode())
            with self.subTest(seed=seed, file=file[:300]):
                result = run(TTT, stdin=file)
                if not result.stdout and table.columns:
                    refused += 1
                    self.assertEqual(result.returncode, 1)
                    self.assertIn(b"--columns", result.stderr)
                    result = run(TTT, "--columns", table.columns, stdin=file)
                self.assertEqual((result.returncode, result.stdout), expected, result.stderr)
        self.assertTrue(0 < refused < len(seeds) / 4, refused)


if __name__ == "__main__":
    unittest.main()
