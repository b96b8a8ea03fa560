# Someone else's project, which .ci/check-install builds against ttt.
project('parent', 'c', 'cpp')
ttt = dependency('ttt')
executable('c_user', 'user.c', dependencies: ttt)
executable('cpp_user', 'user.cpp', dependencies: ttt, install: true)
