"""The examples and recipes in the manual give what it says."""
import os
import re
import shutil
import subprocess
import unittest

from support import ROOT, TTT, TestCase, environment, run

MANUAL = "".join((ROOT / "docs" / page).read_text(encoding="utf-8")
                 for page in ("program.md", "tables.md"))
CHANGELOG = (ROOT / "docs" / "changelog.md").read_text(encoding="utf-8")
CODE = r"(`[^|]+`)"
COMMAND = re.compile(r"^\$ (.*\n(?:    .*\n)*)", re.MULTILINE)  # It may go on in indented lines.


def text_of(table_cell):
    return "".join(line.strip("`") + "\n" for line in table_cell.split("<br>")).encode()


def recipe(start):
    [command] = [command for command in COMMAND.findall(MANUAL) if command.startswith(start)]
    return command


class Manual(TestCase):
    def skip_without_its_tool(self, command):
        tool = command.split()[0]
        if tool == "jq" and not shutil.which(tool):
            self.skipTest(f"{tool} is not installed")

    def shell(self, script):
        path = os.path.dirname(os.path.abspath(TTT)) + os.pathsep + os.environ["PATH"]
        return run("sh", "-c", script, cwd=self.folder, env=environment(PATH=path),
                   stderr=subprocess.STDOUT).stdout.decode()

    def test_each_command_prints_what_is_shown(self):
        blocks = re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL)
        self.assertGreaterEqual(len(blocks), 9)
        for block in blocks:
            commands = COMMAND.findall(block)
            with self.subTest(commands[-1]):
                self.skip_without_its_tool(commands[-1])
                self.assertEqual(self.shell("".join(commands)), COMMAND.sub("", block))

    def test_the_recipe_for_rows_and_columns_serves_when_they_count_from_one(self):
        command = recipe("awk -F").replace("+ 1", "- 3").replace("[0-2]", "[1-3]")
        self.write("log.csv", b"game,row,col\r\n0,3,1\r\n0,1,1\r\n0,3,2\r\n0,2,2\r\n0,3,3\r\n"
                              b"1,2,3\r\n1,2,3\r\n\r\n")
        self.assertEqual(self.shell(command), "9\nillegal move\n")

    def test_it_takes_quotes_spaces_empty_rows_and_long_ids(self):
        first, second = 10 ** 18, 10 ** 18 + 1  # As floating-point numbers, they are equal.
        rows = [(), ("game", "row", "col"), (first, 0, 0), (first, 1, 0), ("", "", ""), (),
                (first, 0, 1), (first, 1, 1), (first, 0, 2), (second, 1, 1, "X"), (second, 1, 1)]
        for form in ('"{}"', " {}", "{}"):
            lines = [",".join(map(form.format, row)) + "\r\n" for row in rows]
            self.write("log.csv", "".join(lines).encode())
            self.assertEqual(self.shell(recipe("awk -F")), "3\nillegal move\n")

    def test_it_takes_brackets_around_a_row_and_a_column(self):
        moves = [(1, 0, 0), (1, 1, 0), (1, 0, 1), (1, 1, 1), (1, 0, 2), (2, 1, 1), (2, 1, 1)]
        for form in ('{},"({}, {})"\n', "{},({},{})\n", '{},"[{}, {}]",X\n'):
            rows = [form.format(*move) for move in moves]
            self.write("log.csv", "".join(["game,move\n", *rows]).encode())
            self.assertEqual(self.shell(recipe("awk -F")), "3\nillegal move\n")

    def test_it_gets_any_other_row_refused(self):
        for row in ("1,,0", "1,0,", "1,NA,NA", '1,"",""', "1,0,3", "1,-1,2", "1,0,1.5", "1,0", "1",
                    '1,"()"', '1,"(0, 3)"'):
            for above, line in (("", 2), ("1,0,0\n", 3)):
                with self.subTest(above + row):
                    self.write("log.csv", f"game,row,col\n{above}{row}\n1,0,0\n".encode())
                    self.assertRegex(self.shell(recipe("awk -F").rstrip() + "; echo $?"),
                                     rf"^invalid input\n.*'{line}\?' is not a cell.*\n1\n$")

    def test_the_recipes_for_markdown_and_json_keep_games_of_one_move_apart(self):
        games = ["[5]", "[5]", "[]", "[1, 4, 2, 5, 3]"]
        rows = "".join(f"| 7 | {game} |\n" for game in games)
        self.write("games.md", f"| id | moves |\n|---|---|\n{rows}".encode())
        self.write("games.jsonl", "".join(f'{{"moves": {game}}}\n' for game in games).encode())
        for command in (recipe("tail"), recipe("jq")):
            with self.subTest(command):
                self.skip_without_its_tool(command)
                self.assertEqual(self.shell(command.rstrip() + " 2>/dev/null"),
                                 "unfinished\nunfinished\n3\n")

    def test_each_file_in_a_table_gets_its_answer(self):
        layouts = re.findall(rf"^\| [^`|]+ \| {CODE} \| {CODE} \|$", MANUAL, re.MULTILINE)
        draws = re.findall(rf"^\| {CODE} \| {CODE} \|", MANUAL, re.MULTILINE)
        self.assertEqual((len(layouts), len(draws)), (7, 5))
        for file, answer in layouts + draws:
            with self.subTest(file):
                result = run(TTT, stdin=text_of(file))
                self.assertEqual((result.returncode, result.stdout), (0, text_of(answer)))

    def test_each_upgrade_step_gives_its_answers(self):
        steps = re.findall(rf"\| {CODE} \| `(.+)` \| {CODE} \|$", CHANGELOG, re.MULTILINE)
        self.assertEqual(len(steps), CHANGELOG.count("\n| ") - 1)
        for file, command, answers in steps:
            with self.subTest(command):
                self.write("games.csv", text_of(file))
                said = self.shell("exec 2>/dev/null; " + command.replace("\\|", "|") + "; echo $?")
                status = b"1\n" if "invalid" in answers else b"0\n"
                self.assertEqual(said.encode(), text_of(answers) + status)


class MakingTestData(TestCase):
    def setUp(self):
        super().setUp()
        page = (ROOT / "docs" / "test-data.md").read_text(encoding="utf-8")
        _, self.inputs, self.loop, self.from_sheet, *_ = re.findall(r"```sh\n(.*?)```", page,
                                                                    re.DOTALL)
        self.write("scripts/run", b'#!/bin/sh\nexec "$TTT" "$@"\n', 0o755)

    def paste(self, commands):
        """The last words are printed only if the shell is still there."""
        return run("sh", "-c", commands + 'echo "status $?"', cwd=self.folder,
                   env=environment(TTT=os.path.abspath(TTT))).stdout

    def cases(self, pattern):
        return {file.stem: file.read_bytes() for file in (self.folder / "cases").glob(pattern)}

    def test_the_loop_writes_the_answers(self):
        self.assertEqual(self.paste(self.inputs + self.loop), b"status 0\n")
        self.assertEqual(self.cases("*.out"), {"bottom-row": b"7\n", "repeat": b"illegal move\n"})

    def test_it_fails_at_a_bad_input_and_leaves_the_shell_open(self):
        bad = 'echo "1 2" > cases/open.in\n'
        self.assertEqual(self.paste(self.inputs + bad + self.loop), b"status 1\n")
        self.assertEqual(self.cases("*.out"), {"bottom-row": b"7\n"})

    def test_a_sheet_from_excel_gives_valid_cases(self):
        for sheet in ('input,note\r\n1 4 2 5 3,"a, b"\r\n,\r\n5 5 ,\r\n',
                      'note,input\r\n"two,\nlines",1 4 2 5 3\r\n\r\n王,5 5\r\n,\r\n'):
            self.write("sheet.csv", sheet.encode("utf-8-sig"))
            commands = "rm -rf cases; mkdir cases\n" + self.from_sheet + self.loop
            self.assertEqual(self.paste(commands), b"status 0\n")
            self.assertEqual(self.cases("*.out"),
                             {"sheet-001": b"3\n", "sheet-002": b"illegal move\n"})


if __name__ == "__main__":
    unittest.main()
