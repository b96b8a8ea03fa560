project(
  'ttt',
  version: '1.0.0',
  meson_version: '>=1.0.1',
  default_options: ['buildtype=release', 'c_std=c99', 'cpp_std=c++17', 'warning_level=3'],
)

ttt_dep = declare_dependency(include_directories: 'src')

add_languages('c', 'cpp', native: false)
add_project_arguments('-Wconversion', '-Wshadow', language: ['c', 'cpp'])

install_headers(
  'src/ttt/referee.hpp',
  'src/ttt/tic_tac_game.hpp',
  'src/ttt/tictactoe.h',
  subdir: 'ttt',
)

gtest = dependency('gtest', main: true, required: get_option('tests'))
if gtest.found()
  subdir('tests')
endif
