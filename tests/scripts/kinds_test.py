"""The sentence about the kinds of case that fail, at the edges of its rules."""
import unittest

from grading.problem.kinds import describe_failures
from grading.run.case import Case

ROW_1 = ["14253", "24153", "34251"]
COLUMN_1_BY_PLAYER_2 = ["213497", "243197", "273491"]
ROW_2 = ["41526", "51426", "61524"]
ROW_1_AND_COLUMN_1 = "253649781"
OWN_CELL, OTHERS_CELL = ["121", "232", "343"], ["11", "22", "33"]
WINS, ILLEGAL = ROW_1 + ROW_2 + COLUMN_1_BY_PLAYER_2, OWN_CELL + OTHERS_CELL
DRAW = "123546879"


def sentence(failed, others=WINS + ILLEGAL, presentation_errors=()):
    def cases(games):  # No name and no stored answer gives the kind away.
        return [Case("a", f"{' '.join(game)}\n".encode(), b"") for game in games]

    passed = [game for game in others if game not in failed]
    return "".join(describe_failures(cases(passed), cases(failed), cases(presentation_errors)))


class Kinds(unittest.TestCase):
    def test_the_largest_kind_that_fits_is_named_alone(self):
        for failed, kind in [(WINS + ILLEGAL, "case"), (WINS, "win"), (ILLEGAL, "illegal move"),
                             (ROW_1 + ROW_2, "win by player 1"), (ROW_2, "win on row 2"),
                             (COLUMN_1_BY_PLAYER_2, "win by player 2"),
                             (OWN_CELL, "illegal move on the player's own cell"),
                             (OTHERS_CELL, "illegal move on the other player's cell")]:
            self.assertEqual(sentence(failed), f"It fails every {kind}.")

    def test_larger_kinds_come_first(self):
        self.assertEqual(sentence(ROW_2 + ILLEGAL),
                         "It fails every illegal move and every win on row 2.")
        self.assertEqual(sentence(ROW_1 + ROW_2 + ["41625"], others=["12457"]),
                         "It fails every win on row 2 and row 1.")

    def test_a_failure_that_no_kind_accounts_for_leaves_only_the_counts(self):
        self.assertEqual(sentence(ROW_1 + ["11"]),
                         "It fails 3 of 9 wins, and 1 of 6 illegal moves.")

    def test_a_kind_needs_three_cases(self):
        self.assertEqual(sentence(ROW_1[:2], others=ROW_2 + ["11"]),
                         "It fails 2 of 5 wins, and 0 of 1 illegal move.")

    def test_counts_need_two_failures_and_both_wins_and_illegal_moves(self):
        self.assertEqual(sentence(ROW_1[:1]), "")
        self.assertEqual(sentence(ROW_1[:2], others=WINS), "")
        self.assertEqual(sentence(OWN_CELL[:2], others=ILLEGAL), "")

    def test_a_win_on_two_lines_may_pass_or_fail_with_either(self):
        for failed in (ROW_1, ROW_1 + [ROW_1_AND_COLUMN_1]):
            self.assertEqual(sentence(failed, others=WINS + [ROW_1_AND_COLUMN_1]),
                             "It fails every win on row 1.")

    def test_a_game_ends_at_its_first_win_or_repeat_or_with_a_full_board(self):
        on_move_9 = [ROW_1_AND_COLUMN_1, DRAW, DRAW[:8] + "1"]
        self.assertEqual(sentence(on_move_9, others=WINS + ILLEGAL + ["142536789", DRAW + "1"]),
                         "It fails every game that ends on move 9.")

    def test_a_win_on_move_9_is_no_win_on_a_line(self):
        wins = [ROW_1_AND_COLUMN_1, "124536897", "321654879"]
        others = WINS + ILLEGAL + [DRAW]
        self.assertEqual(sentence(wins, others), "It fails every win on move 9.")
        self.assertEqual(sentence(wins + ROW_2, others),
                         "It fails every win on move 9 and every win on row 2.")

    def test_presentation_errors_count_as_passed(self):
        for wrong, ending in [(WINS, "every win."),
                              (ROW_1[:2], "2 of 9 wins, and 0 of 6 illegal moves.")]:
            self.assertEqual(sentence(wrong + ILLEGAL, presentation_errors=ILLEGAL),
                             f"Apart from its presentation errors, it fails {ending}")
        self.assertEqual(sentence(ROW_1[:1] + ILLEGAL, presentation_errors=ILLEGAL), "")

    def test_other_input_is_only_a_case(self):
        self.assertEqual(sentence(ILLEGAL, others=WINS + ["12", "1x1"]),
                         "It fails every illegal move.")
        self.assertEqual(sentence(["12", "1x1", "0"], others=[]), "It fails every case.")


if __name__ == "__main__":
    unittest.main()
