"""A teaching assistant's folder: no one goes missing, and the marks reach a gradebook."""
import csv
import os
import shutil
import unittest

from grader_support import RIGHT_PYTHON, OneCase
from support import NOBODY, ROOT, environment, run

WITHOUT_SOURCE = ["all/a.zip", "all/bo", "all/cy", "all/di.c.txt",
                  *(f"all/z{number:02}.rar" for number in range(12))]


class Class(OneCase):
    def setUp(self):
        super().setUp()
        self.write("all/ann/main.py", RIGHT_PYTHON)
        self.write("all/ed.py", RIGHT_PYTHON)

    def add_hand_ins_without_source(self, mode=0o644):
        (self.folder / "all/bo").mkdir(exist_ok=True)
        for name in ("all/cy/main.c.txt", *(name for name in WITHOUT_SOURCE if "." in name)):
            self.write(name, b"PK", mode)

    def grade_without_rights(self, modes, *words):
        shutil.copytree(ROOT / "scripts", self.folder / "scripts")
        run("chmod", "-R", "a+rX", self.folder)
        for name, mode in modes.items():
            (self.folder / name).chmod(mode)
        # Root may read anything, and may keep its Python where no one else can.
        as_user = dict(user=NOBODY, env=environment(PATH=os.defpath)) if os.geteuid() == 0 else {}
        return run("scripts/grade", "--time-limit=60", "--cases=cases", *words, cwd=self.folder,
                   **as_user)

    def marks(self, name="marks.csv"):
        self.assertTrue((self.folder / name).read_bytes().startswith(b"\xef\xbb\xbf"))
        with open(self.folder / name, encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        self.assertEqual(header, ["path", "verdict", "passed", "total", "reason"])
        return rows


class NoOneGoesMissing(Class):
    def test_each_is_named_in_a_folder_or_a_glob_and_changes_no_report(self):
        report = self.grade("all").stdout
        for mode in (0o644, 0o755):  # A Windows drive makes every file executable.
            self.add_hand_ins_without_source(mode)
            glob = sorted(f"all/{name}" for name in os.listdir(self.folder / "all"))
            for words, status in [(["all"], 0), (glob, 1)]:
                self.expect(self.grade(*words, "--csv=marks.csv"), status, report,
                            "only main.c.txt",
                            *(f"grade: {name}: no source file" for name in WITHOUT_SOURCE))
                self.assertEqual([row[:4] for row in self.marks() if row[1] != "accepted"],
                                 [[name, "no source", "0", "1"] for name in WITHOUT_SOURCE])

    def test_what_is_named_and_not_graded_has_not_passed(self):
        self.write("notes.txt", b"")
        self.write("bo/main.c.txt", b"")
        report = self.grade("all/ed.py").stdout
        for words in (["all/ed.py", "notes.txt"], ["notes.txt", "all/ed.py"], ["all/ed.py", "bo/"]):
            self.expect(self.grade(*words), 1, report, "no source file")
        marks = self.write("marks.csv", b"").name  # as from `grade * --csv marks.csv`
        self.expect(self.grade("all/ed.py", marks, "--csv", marks), 0, report)

    def test_folders_that_a_tool_made_are_named_and_skipped(self):
        report = self.grade("all").stdout
        for name in ("ann/env/pyvenv.cfg", "ann/env/lib/a.py", "ann/build/CMakeFiles/3/id.c",
                     "bo/pyvenv.cfg", "bo/lib/a.py"):
            self.write(f"all/{name}", b"oops")
        self.expect(self.grade("all", "--csv=marks.csv"), 0, report, "skipped all/ann/env, which",
                    "skipped all/ann/build/CMakeFiles, which", "all/bo: no source file: skipped")
        self.assertEqual([row[1] for row in self.marks()], ["accepted", "no source", "accepted"])

    def test_a_link_hides_no_folder(self):
        self.write("all/bo/src/main.py", RIGHT_PYTHON)
        for link, target in [("a-link", "bo"), ("z-link", "bo"), ("bo/src/up", "../..")]:
            (self.folder / "all" / link).symlink_to(target)
        self.grade("all", "--csv=marks.csv")
        self.assertEqual([row[:2] for row in self.marks()], [
            [f"all/{name}", "accepted"] for name in
            ("a-link/src/main.py", "ann/main.py", "bo/src/main.py", "ed.py", "z-link/src/main.py")])

    def test_files_beside_a_source_are_only_counted(self):
        for name in ("all/ann/report.pdf", "all/ann/old/a.out", "all/.DS_Store"):
            self.write(name, b"")
        self.assertEqual(self.grade("all").stderr,
                         b"grade: other files beside the sources, which are not graded: 2\n")

    def test_with_no_solution_at_all_each_is_still_named(self):
        for name in ("zips/a.zip", "zips/b.zip"):
            self.write(name, b"PK")
        for words in (["zips"], ["zips/a.zip", "zips/b.zip"]):
            self.expect(self.grade(*words), 2, b"", "zips/a.zip: no", "zips/b.zip: no", "nothing")

    def test_an_unreadable_folder_stops_no_one(self):
        self.write("all/locked/a.py", RIGHT_PYTHON)
        self.write("all/ann/locked/a.py", RIGHT_PYTHON)
        result = self.grade_without_rights({"all/locked": 0, "all/ann/locked": 0}, "all")
        self.expect_report(result, 0, "2 passed")
        for name in (b"all/locked", b"all/ann/locked"):
            self.assertIn(b"cannot read %s: Permission denied" % name, result.stderr)


class Marks(Class):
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
                ['all/王, "小明".py', "wrong answer", "1", "3", r'"5 5\n"']])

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
