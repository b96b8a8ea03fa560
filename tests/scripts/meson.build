bundle = custom_target(
  command: find_program('../../scripts/bundle'),
  depend_files: ['../../src/judge/main.c', '../../src/ttt/tictactoe.h'],
  capture: true,
  output: 'submission.c',
)
submission = executable('submission', bundle)
args = ['--time-limit', '60', submission]
test('golden-bundle', grade, args: args, env: python_env, suite: 'golden', timeout: 900)

mistaken_solution = executable('mistaken_solution', 'mistaken_solution.c')
# CI runs the suite `pythons` with the oldest and the newest Python too.
suites = {
  'bundle': ['bundle'],
  'grade_program': ['grade', 'pythons'],
  'grade_marks': ['grade', 'pythons'],
  'grade_class': ['grade', 'pythons'],
  'kinds': ['grade', 'pythons'],
  'checked_build': ['grade', 'pythons'],
  'grade_program_runs': ['grade', 'pythons', 'slow'],
  'grade_solutions': ['grade', 'pythons', 'slow'],
  'grade_python_class': ['grade', 'pythons', 'slow'],
  'grade_stop': ['grade', 'slow'],
  'grade_hand_ins': ['grade', 'slow'],
  'grade_machine': ['grade', 'slow'],
  'grade_memory': ['grade', 'slow'],
  'grade_sentences': ['grade', 'slow'],
  'grade_verdicts': ['grade', 'slow'],
  'grade_runtime_errors': ['grade', 'pythons', 'slow'],
  'grade_checks': ['grade', 'slow'],
  'grade_causes': ['grade', 'slow'],
  'grade_hints': ['grade', 'slow'],
  'grade_filed_classes': ['grade', 'slow'],
  'grade_filed': ['grade', 'slow'],
  'dialects': ['bundle', 'slow'],
  'setup': ['setup', 'slow'],
  'first_build': ['setup', 'slow'],
  'strength': ['strength', 'slow'],
}
foreach name, suite : suites
  test(
    name,
    env,
    args: ['python3', files(name + '_test.py')],
    depends: [ttt, submission, mistaken_solution],
    env: python_env + {
      'SUBMISSION': submission.full_path(),
      'MISTAKEN_SOLUTION': mistaken_solution.full_path(),
    },
    suite: suite,
    priority: name.startswith('grade_filed') ? 1 : 0, # The longest start first.
    timeout: 1800,
  )
endforeach
