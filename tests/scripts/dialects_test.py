"""The judge submission and the headers, with each compiler and dialect that judges use."""
import shutil
import unittest

from support import ROOT, TestCase, run

WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-pedantic", "-Werror"]
COMPILERS = {"c": ("gcc", "clang"), "c++": ("g++", "clang++")}


class Compiling(TestCase):
    def check_builds(self, standard, sources, stdin=b"", stdout=b""):
        language = "c++" if "++" in standard else "c"
        program = self.folder / "program"
        for compiler in COMPILERS[language]:
            with self.subTest(compiler=compiler, standard=standard):
                if not shutil.which(compiler):
                    self.skipTest(f"no {compiler}")
                self.expect(run(compiler, f"-std={standard}", "-O2", *WARNINGS, "-x", language,
                                *sources, "-o", program), 0, b"")
                self.expect(run(program, stdin=stdin), 0, stdout)

    def test_the_bundle_stands_alone_in_every_dialect(self):
        bundle = run(ROOT / "scripts" / "bundle", cwd=self.folder).stdout
        for standard in ("c99", "gnu17", "c++11", "gnu++20"):
            self.check_builds(standard, [self.write("bundle.c", bundle)], b"1 4 2 5 3\n", b"3\n")

    def test_the_game_header_can_be_pasted_into_cpp11(self):
        main = b"int main() { return ttt::TicTacGame(1).doMove(0, 0, 2) - 2; }\n"
        pasted = (ROOT / "src/ttt/tic_tac_game.hpp").read_bytes() + main
        self.check_builds("c++11", [self.write("pasted.cpp", pasted)])

    def test_the_class_serves_a_judges_own_code(self):
        printed = run(ROOT / "scripts" / "bundle", "--class").stdout
        main = b"""#include <cstdio>
            void show(int m, const std::vector<std::vector<int>>& moves) {
              TicTacGame game(m);
              for (const auto& x : moves) std::printf("%d", game.doMove(x[0], x[1], x[2]));
              std::puts("");
            }
            TicTacGame ttt(3);
            int main() {
              show(3, {{0,0,1}, {0,1,2}, {1,1,1}, {0,2,2}, {2,2,1}});
              show(4, {{0,3,2}, {0,0,1}, {1,3,2}, {1,0,1}, {2,3,2}, {2,0,1}, {3,3,2}});
              show(2, {{0,1,1}, {0,0,2}, {1,0,1}});
            }
            """
        for prelude in (b"", b"#include <bits/stdc++.h>\nusing namespace std;\n"):
            source = self.write("judge.cpp", prelude + printed + main)
            for standard in ("c++11", "c++14", "c++17", "c++20"):
                self.check_builds(standard, [source], stdout=b"00001\n0000002\n001\n")

    def test_the_c_header_serves_several_translation_units(self):
        include = b"#include <ttt/tictactoe.h>\n"
        one = self.write("one.c", include + b"void clear(TicTacToe* t) { init(t); }\n")
        two = self.write("two.c", include + b"""void clear(TicTacToe* t);
            int main(void) { TicTacToe t; clear(&t); return play(&t, 1, 0, 0) + win(&t, 1); }\n""")
        for standard in ("c99", "c++11"):
            self.check_builds(standard, [f"-I{ROOT / 'src'}", one, two])

    def test_the_referee_leaves_the_short_names_free(self):
        source = self.write("own.cpp", b"""#include <ttt/referee.hpp>
            int init, play, win, TicTacGame;
            int main() { return ttt::Referee().play(1) == ttt::Referee3x3().play(1) ? win : 1; }
            """)
        self.check_builds("c++14", [f"-I{ROOT / 'src'}", source])


if __name__ == "__main__":
    unittest.main()
