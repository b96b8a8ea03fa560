executable('empty', 'empty.c', link_args: '-static')
executable('plain_filter', 'plain_filter.c')
executable('do_move', 'do_move.cpp', dependencies: [ttt_dep, dependency('benchmark')])
