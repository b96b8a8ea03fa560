foreach name : ['tictactoe', 'tic_tac_game', 'referee', 'exhaustive']
  program = executable(
    name + '_test',
    name + '_test.cpp',
    include_directories: test_includes,
    dependencies: [ttt_dep, gtest],
  )
  test(name, program, timeout: 900)
endforeach
