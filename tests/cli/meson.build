test_groups += {
  'suite': 'cli',
  'programs': files('test-command-line.c'),
  'dependencies': core_dep,
  'depends': translations,
}
