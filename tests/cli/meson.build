names = [
  'folding',
  'cells',
  'spelling',
  'draws',
  'plain_lines',
  'records',
  'header',
  'layout',
  'rows',
  'shortcut',
  'strict',
]
sources = ['../main.cpp']
foreach name : names
  sources += name + '_test.cpp'
endforeach
program = executable(
  'cli_tests',
  sources,
  include_directories: test_includes,
  dependencies: [cli_dep, gtest],
  override_options: quick_to_compile,
)
foreach name : names
  test(name, program, args: name, env: {'GTEST_BRIEF': '1'}, timeout: 900)
endforeach

foreach name : ['judge', 'cli']
  args = ['--time-limit', '60', '--cases', testdata / name, ttt]
  test('golden-' + name, grade, args: args, env: python_env, suite: 'golden', timeout: 900)
endforeach

foreach name : ['process', 'random_tables']
  args = ['python3', files(name + '_test.py')]
  test(name, env, args: args, depends: ttt, env: python_env, timeout: 900)
endforeach

args = ['python3', files('limits_test.py')]
suite = sanitized ? [] : ['slow'] # With sanitizers, CI leaves the slow suite out.
test('limits', env, args: args, depends: ttt, env: python_env, suite: suite, timeout: 900)

args = ['python3', files('manual_test.py')]
test('manual', env, args: args, depends: ttt, env: python_env, suite: 'slow', timeout: 900)
