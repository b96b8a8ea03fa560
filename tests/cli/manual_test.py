"""The examples and recipes in the program's manual give what it says."""
import os
import re
import shutil
import subprocess
import unittest

from support import ROOT, TTT, TestCase, environment, run

MANUAL = (ROOT / "docs" / "program.md").read_text(encoding="utf-8")
CODE = r"(`[^|]+`)"


def text_of(table_cell):
    return "".join(line.strip("`") + "\n" for line in table_cell.split("<br>")).encode()


class Manual(TestCase):
    def shell(self, script):
        path = os.path.dirname(os.path.abspath(TTT)) + os.pathsep + os.environ["PATH"]
        return run("sh", "-c", script, cwd=self.folder, env=environment(PATH=path),
                   stderr=subprocess.STDOUT).stdout.decode()

    def test_each_command_prints_what_is_shown(self):
        blocks = re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL)
        self.assertGreaterEqual(len(blocks), 11)
        for block in blocks:
            commands = re.findall(r"^\$ (.*\n)", block, re.MULTILINE)
            with self.subTest(commands[-1]):
                tool = commands[-1].split()[0]
                if tool in ("jq", "sqlite3") and not shutil.which(tool):
                    self.skipTest(f"{tool} is not installed")
                shown = re.sub(r"^\$ .*\n", "", block, flags=re.MULTILINE)
                self.assertEqual(self.shell("".join(commands)), shown)

    def test_the_recipe_for_rows_and_columns_serves_when_they_count_from_one(self):
        [recipe] = re.findall(r"^\$ (awk .*)", MANUAL, re.MULTILINE)
        self.write("log.csv", b"game,row,col\r\n0,3,1\r\n0,1,1\r\n0,3,2\r\n0,2,2\r\n0,3,3\r\n"
                              b"1,2,3\r\n1,2,3\r\n\r\n")
        self.assertEqual(self.shell(recipe.replace("+ 1", "- 3")), "9\nillegal move\n")

    def test_each_file_in_a_table_gets_its_answer(self):
        layouts = re.findall(rf"\| (`[^|]+<br>[^|]+`) \| {CODE} \|$", MANUAL, re.MULTILINE)
        draws = re.findall(rf"^\| {CODE} \| {CODE} \|", MANUAL, re.MULTILINE)
        self.assertEqual((len(layouts), len(draws)), (9, 5))
        for file, answer in layouts + draws:
            with self.subTest(file):
                result = run(TTT, stdin=text_of(file))
                self.assertEqual((result.returncode, result.stdout), (0, text_of(answer)))


if __name__ == "__main__":
    unittest.main()
