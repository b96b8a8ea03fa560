"""The first scripts/run of the real project, with utfcpp as each kind of package lays it out."""
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from support import ROOT, TestCase, environment, run

WRAP = b"""project('utfcpp')
meson.override_dependency('%s', declare_dependency(include_directories: 'source'))
"""


class FirstBuild(TestCase):
    def setUp(self):
        super().setUp()
        for name in ("src", "scripts"):
            shutil.copytree(ROOT / name, self.folder / name)
        for name in ("meson.build", "meson_options.txt"):
            shutil.copy(ROOT / name, self.folder)

        # The compiler gets copies of its include folders that lack utfcpp.
        listing = run("sh", "-c", "${CXX:-c++} $CPPFLAGS -v -E -x c++ -").stderr.decode()
        folders = [Path(name) for name in re.findall(r"^ (/\S+)$", listing, re.MULTILINE)]
        self.utfcpp = next(header.parent for folder in folders
                           for header in (folder / "utf8cpp/utf8.h", folder / "utf8.h")
                           if header.exists())
        self.flags = "-nostdinc"
        for number, folder in enumerate(folders):
            copy = self.folder / f"include{number}"
            copy.mkdir()
            self.flags += f' -isystem "{copy}"'
            for entry in folder.iterdir():
                if not entry.name.startswith("utf8"):
                    (copy / entry.name).symlink_to(entry)

    def put_utfcpp_in(self, name):
        shutil.copytree(self.utfcpp / "utf8", self.folder / name / "utf8")
        shutil.copy(self.utfcpp / "utf8.h", self.folder / name)

    def first_run(self, flags=""):
        compiler = os.environ.get("CXX", "c++")
        script = f'#!/bin/sh\nexec {compiler} {self.flags} "$@" -O0'  # which builds sooner
        tools = self.write("tools/cxx", script.encode(), 0o755).parent
        return run(self.folder / "scripts/run", stdin=b"1 4 2 5 3\n", env=environment(
            CXX="cxx", CPPFLAGS=flags, PATH=f"{tools}:{os.environ['PATH']}", TTT_INSTALL="no"))

    def test_without_utfcpp(self):
        self.expect(self.first_run(), 2, b"", "please install", "libutfcpp-dev", "CPPFLAGS")

    def test_in_a_folder_of_its_own(self):
        self.put_utfcpp_in("include0/utf8cpp")
        self.expect(self.first_run(), 0, b"3\n")

    def test_at_the_top_of_a_folder_that_cppflags_names(self):
        with tempfile.TemporaryDirectory() as include:  # Our own folder has a space in its name.
            self.put_utfcpp_in(include)
            self.expect(self.first_run(f"-I{include}"), 0, b"3\n")

    def test_as_a_wrap_under_either_name(self):
        self.put_utfcpp_in("subprojects/utfcpp/source")
        for name in (b"utfcpp", b"utf8cpp"):
            self.write("subprojects/utfcpp/meson.build", WRAP % name)
            self.write("subprojects/utfcpp.wrap",
                       b"[wrap-file]\n[provide]\ndependency_names = %s\n" % name)
            shutil.rmtree(self.folder / ".build", ignore_errors=True)
            self.expect(self.first_run(), 0, b"3\n")


if __name__ == "__main__":
    unittest.main()
