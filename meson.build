project(
  'ttt',
  version: '1.0.0',
  meson_version: '>=1.0.1',
  default_options: ['buildtype=release', 'c_std=c99', 'cpp_std=c++17', 'warning_level=3'],
)

ttt_dep = declare_dependency(include_directories: 'src')

add_languages('c', 'cpp', native: false)
add_project_arguments('-Wconversion', '-Wshadow', language: ['c', 'cpp'])

cli_library = static_library(
  'cli',
  'src/cli/cells.cpp',
  'src/cli/decoder.cpp',
  'src/cli/explain.cpp',
  'src/cli/fields.cpp',
  'src/cli/folding.cpp',
  'src/cli/games.cpp',
  'src/cli/lines.cpp',
  'src/cli/options.cpp',
  'src/cli/pipeline.cpp',
  'src/cli/quoting.cpp',
  'src/cli/reporter.cpp',
  'src/cli/strict.cpp',
  'src/cli/unicode.cpp',
  dependencies: ttt_dep,
)
cli_dep = declare_dependency(link_with: cli_library, dependencies: ttt_dep)

ttt = executable(
  'ttt',
  'src/cli/main.cpp',
  cpp_args: '-DTTT_VERSION="@0@"'.format(meson.project_version()),
  dependencies: cli_dep,
  install: true,
)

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
