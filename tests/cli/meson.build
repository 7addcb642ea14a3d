test_groups += {
  'suite': 'cli',
  'programs': files('test-command-line.c', 'test-odd-files.c'),
  'dependencies': core_dep,
}
