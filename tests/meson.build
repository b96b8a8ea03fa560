test_includes = include_directories('.')
# Looked up as each test starts, so that CI can put another version first on the PATH.
env = find_program('env')
grade = find_program('../scripts/grade')
testdata = meson.project_source_root() / 'testdata'
python_env = {
  'PYTHONPATH': meson.current_source_dir() + ':' + meson.project_source_root() / 'scripts',
  'TTT': ttt.full_path(),
  'SANITIZED': sanitized.to_string(),
}

subdir('library')
subdir('cli')
subdir('scripts')
