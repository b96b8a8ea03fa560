"""A teaching assistant's folder: no one goes missing."""
import os
import unittest

from grader_support import RIGHT_PYTHON, HandIns

WITHOUT_SOURCE = ["all/a.zip", "all/bo", "all/cy", "all/di.c.txt",
                  *(f"all/z{number:02}.rar" for number in range(12))]


class NoOneGoesMissing(HandIns):
    def add_hand_ins_without_source(self, mode=0o644):
        (self.folder / "all/bo").mkdir(exist_ok=True)
        for name in ("all/cy/main.c.txt", *(name for name in WITHOUT_SOURCE if "." in name)):
            self.write(name, b"PK", mode)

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


if __name__ == "__main__":
    unittest.main()
