foreach name : ['tictactoe', 'tic_tac_game', 'referee', 'exhaustive', 'spelling', 'shortcut', 'strict']
  program = executable(name + '_test', name + '_test.cpp', dependencies: [cli_dep, gtest])
  test(name, program, timeout: 900)
endforeach

bundle = custom_target(
  command: find_program('../scripts/bundle'),
  depend_files: ['../src/judge/main.c', '../src/ttt/tictactoe.h'],
  capture: true,
  output: 'submission.c',
)
submission = executable('submission', bundle)

grade = find_program('../scripts/grade')
foreach name, run : {'judge': ['judge', ttt], 'bundle': ['judge', submission], 'cli': ['cli', ttt]}
  cases = meson.project_source_root() / 'testdata' / run[0]
  args = ['--time-limit', '60', '--cases', cases, run[1]]
  test('golden-' + name, grade, args: args, timeout: 900)
endforeach

mistaken_solution = executable('mistaken_solution', 'mistaken_solution.c')
python = find_program('python3')
foreach name : ['process', 'bundle', 'grade', 'strength']
  test(
    name,
    python,
    args: files(name + '_test.py'),
    depends: [ttt, submission, mistaken_solution],
    env: {
      'PYTHONPATH': meson.project_source_root() / 'scripts',
      'TTT': ttt.full_path(),
      'SUBMISSION': submission.full_path(),
      'MISTAKEN_SOLUTION': mistaken_solution.full_path(),
      'SANITIZED': sanitized.to_string(),
    },
    timeout: 900,
  )
endforeach

if get_option('fuzzer')
  # It compiles the sources again, as they need libFuzzer's instrumentation.
  executable(
    'input_fuzzer',
    'input_fuzzer.cpp',
    cli_sources,
    cpp_args: '-fsanitize=fuzzer',
    link_args: '-fsanitize=fuzzer',
    dependencies: ttt_dep,
  )
endif
