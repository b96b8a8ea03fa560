foreach name : ['tictactoe', 'tic_tac_game', 'referee', 'exhaustive']
  program = executable(name + '_test', name + '_test.cpp', dependencies: [ttt_dep, gtest])
  test(name, program, timeout: 600)
endforeach
