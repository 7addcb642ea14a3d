test_groups += {
  'suite': 'render',
  'programs': files('test-export.c'),
  'dependencies': render_dep,
}
