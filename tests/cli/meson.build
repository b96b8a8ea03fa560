foreach name : ['folding', 'cells', 'spelling', 'tables', 'shortcut', 'strict']
  program = executable(
    name + '_test',
    name + '_test.cpp',
    include_directories: test_includes,
    dependencies: [cli_dep, gtest],
  )
  test(name, program, timeout: 900)
endforeach

foreach name : ['judge', 'cli']
  args = ['--time-limit', '60', '--cases', testdata / name, ttt]
  test('golden-' + name, grade, args: args, env: python_env, timeout: 900)
endforeach

args = ['python3', files('process_test.py')]
test('process', env, args: args, depends: ttt, env: python_env, timeout: 900)
