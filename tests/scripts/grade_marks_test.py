"""scripts/grade --csv: the marks reach a gradebook, and nothing else is harmed."""
import csv
import os
import unittest

from grader_support import RIGHT_PYTHON, HandIns
from support import GRADE, run


class Marks(HandIns):
    def test_every_case_is_run_and_counted(self):
        for name, moves, answer in [("b", b"1 4 2 5 3\n", b"3\n"), ("c", b"1 2 4 5 7\n", b"7\n")]:
            self.write(f"cases/{name}.in", moves)
            self.write(f"cases/{name}.out", answer)
        self.write('all/王, "小明".py', b"print(7)")
        report = self.grade("all").stdout
        for _ in range(2):  # The second run finds the first one's file.
            self.expect(self.grade("all", "--csv", "all/marks.csv"), 1, report)
            self.assertEqual(self.marks("all/marks.csv"), [
                ["all/ann/main.py", "accepted", "3", "3", ""],
                ["all/ed.py", "accepted", "3", "3", ""],
                ['all/王, "小明".py', "wrong answer", "1", "3",
                 r'"5 5\n"  printed "7\n"  It fails 1 of 2 wins, and 1 of 1 illegal move.']])

    def test_no_cell_is_a_formula(self):
        names = ["=1+1.zip", "+1.zip", "-1.zip", "@A1.zip", " =1.zip", "＝1.zip", "\t=1.zip"]
        for name in names:
            self.write(name, b"")
        self.grade("--csv=marks.csv", "--", "all/ed.py", *names)
        self.assertCountEqual([row[0] for row in self.marks()],
                              ["all/ed.py", r"'\t=1.zip", *("'" + name for name in names[:-1])])

    def test_a_cell_with_a_semicolon_is_quoted(self):
        self.write("all/a;b.py", RIGHT_PYTHON)
        self.grade("all", "--csv=marks.csv")
        self.assertIn(b'\r\n"all/a;b.py",accepted,1,1,\r\n',
                      (self.folder / "marks.csv").read_bytes())

    def test_no_cell_is_a_formula_where_rows_are_split_at_semicolons(self):
        self.write("all/a.py", b"raise ValueError('x;=1+1; -2;\"@A1;3')")
        self.write("all/b;+1.zip", b"")
        self.grade("all", "--csv=marks.csv")
        rows = self.marks()
        self.assertIn("ValueError: x;'=1+1;' -2;'\"@A1;3", rows[0][4])
        self.assertEqual(rows[2][0], "all/b;'+1.zip")
        lines = (self.folder / "marks.csv").read_text("utf-8-sig").splitlines()
        for row in csv.reader(lines, delimiter=";"):
            self.assertEqual([cell for cell in row if cell.lstrip()[:1] in tuple("=+-@")], [])

    def test_a_stream_that_leads_to_a_file_loses_nothing(self):
        for words in ("/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log", "log >>log"):
            log = self.write("log", b"earlier\n")
            result = run("sh", "-c", f'"$0" --time-limit=60 --cases=cases all --csv {words}', GRADE,
                         cwd=self.folder)
            self.expect_report(result, 0)
            self.assertRegex(log.read_bytes(), rb"(?s)\Aearlier\n.*all/ed.py,accepted,1,1,\r\n\Z")
            self.assertIn(b"2 passed", result.stdout + log.read_bytes())

    def test_what_copying_leaves_behind_gets_no_row(self):
        for name in ("__MACOSX/ann/._main.py", "ed.py:Zone.Identifier", "ann/__MACOSX/a.py",
                     "ann/main.py:Zone.Identifier"):
            self.write(f"all/{name}", b"oops")
        for words in (["all"], [f"all/{name}" for name in os.listdir(self.folder / "all")]):
            result = self.grade(*words, "--csv=marks.csv")
            self.assertEqual((result.returncode, result.stderr), (0, b""))
            self.assertEqual([row[0] for row in self.marks()], ["all/ann/main.py", "all/ed.py"])

    def test_an_older_file_keeps_its_link_and_its_mode(self):
        private = self.write("private.csv", b"older", 0o600)
        (self.folder / "marks.csv").symlink_to(private)
        self.grade("all", "--csv=marks.csv")
        self.assertEqual(len(self.marks("private.csv")), 2)
        self.assertEqual(private.stat().st_mode & 0o777, 0o600)
        self.expect_report(self.grade("all", "--csv=/dev/stdout"), 0, "all/ed.py,accepted,1,1,")

    def test_a_writable_file_in_a_read_only_folder(self):
        self.write("fixed/marks.csv", b"older", 0o666)
        result = self.grade_without_rights({"fixed": 0o555}, "all", "--csv=fixed/marks.csv")
        self.expect_report(result, 0)
        self.assertEqual(len(self.marks("fixed/marks.csv")), 2)

    def test_no_reason_is_a_formula(self):
        self.write("=a.c", b"oops")
        self.grade("--csv=marks.csv", "all/ed.py", "=a.c")
        self.assertRegex(self.marks()[0][4], "^'=a.c:1:.*error")

    def test_the_counts_include_the_positions(self):
        # The shortest positions are 1 1, 2 2, 3 3 and so on.
        self.write("a.py", b"print('illegal move' if input() != '3 3' else 3)")
        self.grade("--csv=marks.csv", "--all-positions", "a.py", self.write("b.zip", b"").name)
        self.assertEqual([row[:4] for row in self.marks()], [["a.py", "wrong answer", "3", "27296"],
                                                             ["b.zip", "no source", "0", "27296"]])

    def test_a_bad_file_is_refused_before_any_grading(self):
        os.link(self.folder / "all/ed.py", self.folder / "link.csv")
        for file, cause in [("absent/marks.csv", "No such file"), ("all", "Is a directory"),
                            ("all/ed.py", "write over"), ("link.csv", "write over")]:
            self.expect(self.grade("--csv", file, "all"), 2, b"", cause)
        self.expect(self.grade("--csv", "all/ed.py", "all/ann"), 2, b"", "write over")
        self.assertEqual((self.folder / "all/ed.py").read_bytes(), RIGHT_PYTHON)

    def test_a_run_that_cannot_grade_leaves_no_file(self):
        self.expect(self.grade("--csv=marks.csv", "all", "--cases=all"), 2, b"", "no cases")
        self.assertFalse((self.folder / "marks.csv").exists())


if __name__ == "__main__":
    unittest.main()
