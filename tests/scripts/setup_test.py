"""The scripts' set-up, in a checkout that has never been built."""
import os
import shutil
import unittest
from pathlib import Path

from support import ALL_PASSED, NOBODY, PATIENCE, ROOT, TTT, TestCase, environment, run, start

# The real project takes much longer to build, so this one stands in for it.
PROJECT = b"""project('stand-in', 'cpp')
executable('ttt', 'stand_in.cpp')
"""
PROGRAM = b'extern "C" int puts(const char*); int main() { puts("built"); }'


class NewCheckout(TestCase):
    def setUp(self):
        super().setUp()
        self.checkout = self.folder / "ttt"
        for name in ("src", "scripts", "testdata/judge"):
            shutil.copytree(ROOT / name, self.checkout / name)
        shutil.copy(ROOT / "meson_options.txt", self.checkout)
        self.write("ttt/meson.build", PROJECT)
        self.write("ttt/stand_in.cpp", PROGRAM)
        self.script = self.checkout / "scripts/run"

    def tools_without(self, absent):
        tools = self.folder / "tools"
        tools.mkdir()
        for folder in os.get_exec_path():
            for tool in Path(folder).glob("*"):
                if tool.name != absent and not os.path.lexists(tools / tool.name):
                    (tools / tool.name).symlink_to(tool)
        return tools

    def test_another_compiler_builds_ttt_but_does_not_stand_in_for_gcc(self):
        variables = environment(PATH=self.tools_without("g++"), TTT_INSTALL="no")
        self.expect(run(self.script, env=variables), 0, b"built\n")
        self.expect(run(self.checkout / "scripts/test", env=variables), 2, b"", "again: g++\n")

    def test_first_runs_side_by_side_without_flock(self):
        tools = self.tools_without("flock")
        runs = [start(self.script, env=environment(PATH=tools)) for _ in range(4)]
        outputs = [process.communicate(timeout=PATIENCE) for process in runs]
        self.assertEqual(outputs, [(b"built\n", b"")] * 4)

    def test_through_links(self):
        for name in ("run", "bundle", "grade"):
            (self.folder / f"via-{name}").symlink_to(f"ttt/scripts/{name}")
            (self.folder / name).symlink_to(f"via-{name}")
        self.expect(run(self.folder / "run"), 0, b"built\n")
        self.expect_report(run(self.folder / "grade", "--time-limit=60", TTT), 0, ALL_PASSED)
        self.expect_report(run(self.folder / "bundle"), 0, "int main(void)")

    def test_building_ttt_is_no_part_of_a_case(self):
        # This stand-in builds for ever, unless it was first run outside a case.
        self.script.write_text("""#!/bin/sh
            [ "$1" = --version ] && touch "$0.built"
            [ -e "$0.built" ] || sleep 9999
            exec "$TTT" "$@" """)
        result = run(self.checkout / "scripts/grade", "--time-limit=60", self.script)
        self.expect_report(result, 0, ALL_PASSED)

    def test_a_changed_compiler_is_used(self):
        log = self.folder / "log"
        self.write("cxx", f'#!/bin/sh\necho "$*" >>"{log}"; exec c++ "$@"'.encode(), 0o755)
        self.expect(run(self.script), 0, b"built\n")
        self.expect(run(self.script, env=environment(CXX="no-cxx")), 2, b"", "with no-cxx")
        changed = environment(CXX="cxx", PATH=f"{self.folder}:{os.environ['PATH']}")
        self.expect(run(self.script, env=changed), 0, b"built\n")
        self.assertIn("stand_in.cpp", log.read_text())

    def test_the_grader_brings_ttt_up_to_date_with_the_compiler_that_it_has(self):
        self.write("ttt/stand_in.cpp", PROGRAM.replace(b"built", b"ttt 1"))
        self.expect(run(self.script), 0, b"ttt 1\n")
        self.write("ttt/stand_in.cpp", PROGRAM.replace(b"built", b"ttt 2"))
        self.write("cases/a.in", b"")
        self.write("cases/a.out", b"ttt 1\n")
        result = run(self.checkout / "scripts/grade", "--cases", self.folder / "cases", "echo",
                     "ttt 2", env=environment(TTT="", CXX="meant-for-solutions"))
        self.assertIn(b"ttt agrees with the solution", result.stderr)

    def test_a_read_only_checkout(self):
        def as_a_student(**variables):
            run("chmod", "-R", "a+rX,a-w", self.folder)
            result = run(self.script, env=environment(**variables), cwd="/",
                         user=NOBODY if os.geteuid() == 0 else None)  # Root may write anywhere.
            run("chmod", "-R", "u+w", self.folder)
            return result

        self.expect(as_a_student(), 2, b"", "have its owner run this once")
        self.expect(run(self.script), 0, b"built\n")
        self.expect(as_a_student(), 0, b"built\n")
        self.expect(as_a_student(CXX="other"), 0, b"built\n", "CXX is ignored")


class Packages(TestCase):
    def test_the_fuzzers_library_is_found_in_either_layout(self):
        # Like Clang 19 to 21, it names a runtime folder that does not exist.
        self.write("clang", b"""#!/bin/sh
            [ "$1" = --print-resource-dir ] && echo "$RESOURCES" || echo "$RESOURCES/lib/none"
            """, 0o755)
        for number, (file, status) in enumerate([("lib/linux/libclang_rt.fuzzer-x86_64.a", 0),
                                                 ("lib/x86_64-linux-gnu/libclang_rt.fuzzer.a", 0),
                                                 ("include/fuzzer/FuzzedDataProvider.h", 1)]):
            self.write(f"{number}/{file}", b"")
            variables = environment(PATH=f"{self.folder}:{os.environ['PATH']}",
                                    RESOURCES=self.folder / str(number))
            self.expect(run("bash", "-c", "source scripts/setup.sh; has libclang-rt-dev", cwd=ROOT,
                            env=variables), status, b"")


if __name__ == "__main__":
    unittest.main()
