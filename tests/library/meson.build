names = ['tictactoe', 'tic_tac_game', 'referee', 'exhaustive']
sources = ['../main.cpp']
foreach name : names
  sources += name + '_test.cpp'
endforeach
program = executable(
  'library_tests',
  sources,
  include_directories: test_includes,
  dependencies: [ttt_dep, gtest],
  override_options: quick_to_compile,
)
foreach name : names
  test(name, program, args: name, env: {'GTEST_BRIEF': '1'}, timeout: 900)
endforeach
