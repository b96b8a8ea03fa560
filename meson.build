project(
  'ttt',
  version: '2.0.0',
  meson_version: '>=0.61.2',
  default_options: ['buildtype=release', 'c_std=c99', 'cpp_std=c++17', 'warning_level=3'],
)

ttt_dep = declare_dependency(include_directories: 'src')
meson.override_dependency('ttt', ttt_dep)

# A parent project gets the headers and nothing else.
if meson.is_subproject()
  subdir_done()
endif

add_languages('c', 'cpp', native: false)
add_project_arguments('-Wconversion', '-Wshadow', language: ['c', 'cpp'])

cpp = meson.get_compiler('cpp')
# Packages put its header in either place, and have no pkg-config file. A wrap is a dependency.
utfcpp = declare_dependency()
if not cpp.has_header('utf8cpp/utf8.h') and not cpp.has_header('utf8.h')
  utfcpp = dependency('utfcpp', 'utf8cpp', required: false, allow_fallback: true, include_type: 'system')
endif
if not utfcpp.found()
  error(
    'the ttt program needs utfcpp (on Debian: apt install libutfcpp-dev;',
    'if it is under another prefix, set CPPFLAGS=-IPREFIX/include)',
  )
endif

cli_sources = files('src/cli/games.cpp', 'src/cli/input/reader.cpp')
cli_library = static_library('cli', cli_sources, dependencies: [ttt_dep, utfcpp])
cli_dep = declare_dependency(link_with: cli_library, dependencies: [ttt_dep, utfcpp])

# One game is all start-up, and most of a dynamic program's start-up is the loader.
user_flags = ' '.join(get_option('cpp_args') + get_option('cpp_link_args'))
sanitized = get_option('b_sanitize') != 'none' or user_flags.contains('-fsanitize')
static = get_option('static').require(
  not sanitized,
  error_message: 'sanitizers need dynamic linking',
).require(
  cpp.links('int main() { throw 0; }', args: '-static', name: 'a static program'),
  error_message: 'this toolchain cannot link statically',
)

# Code that is never called would add pages to map at each start.
link_args = static.allowed() ? ['-static'] : []
link_args += cpp.get_supported_link_arguments('-Wl,--gc-sections')

ttt = executable(
  'ttt',
  'src/cli/main.cpp',
  cpp_args: '-DTTT_VERSION="@0@"'.format(meson.project_version()),
  link_args: link_args,
  dependencies: cli_dep,
  install: true,
)

install_headers(
  'src/ttt/referee.hpp',
  'src/ttt/tic_tac_game.hpp',
  'src/ttt/tictactoe.h',
  subdir: 'ttt',
)
import('pkgconfig').generate(
  name: 'ttt',
  description: 'Tic-tac-toe boards and a referee (headers only)',
  install_dir: get_option('datadir') / 'pkgconfig',
)

help2man = find_program('help2man', required: false)
if help2man.found() and meson.can_run_host_binaries()
  # The path is relative because help2man hands it to a shell, which would split it at a space.
  custom_target(
    command: [help2man, '--no-info', '--name=referee games of tic-tac-toe', './ttt'],
    depends: ttt,
    capture: true,
    output: 'ttt.1',
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif

gtest = dependency('gtest', required: get_option('tests'))
if gtest.found() or get_option('fuzzer')
  subdir('tests')
endif
if get_option('benchmarks')
  subdir('tests/bench')
endif
