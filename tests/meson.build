if get_option('fuzzer')
  # It compiles the sources again, as they need libFuzzer's instrumentation.
  executable(
    'input_fuzzer',
    'cli/input_fuzzer.cpp',
    cli_sources,
    cpp_args: '-fsanitize=fuzzer',
    link_args: '-fsanitize=fuzzer',
    dependencies: [ttt_dep, utfcpp],
  )
endif
if not gtest.found()
  subdir_done()
endif

test_includes = include_directories('.')
quick_to_compile = ['unity=on', 'unity_size=99', 'optimization=1']
# Looked up as each test starts, so that CI can put another version first on the PATH.
env = find_program('env')
grade = find_program('../scripts/grade')
testdata = meson.project_source_root() / 'testdata'
python_env = {
  'PYTHONPATH': meson.current_source_dir() + ':' + meson.project_source_root() / 'scripts',
  # The grader starts hundreds of times, and should be compiled once.
  'PYTHONDONTWRITEBYTECODE': '',
  'PYTHONPYCACHEPREFIX': meson.current_build_dir() / 'pycache',
  'TTT': ttt.full_path(),
  'SANITIZED': sanitized.to_string(),
}

# Plain `meson test` is quick. A test of the slow suite needs `--suite slow` or `--setup all`.
add_test_setup('quick', exclude_suites: ['slow'], is_default: true)
add_test_setup('all')

subdir('library')
subdir('cli')
subdir('scripts')
