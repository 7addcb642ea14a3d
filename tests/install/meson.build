test_groups += {
  'suite': 'install',
  'programs': files('test-downloads.c', 'test-plans.c', 'test-visibility.c'),
  'support': files('../bundles/ls-test-bundles.c', 'ls-test-mods.c', 'ls-test-server.c'),
  'dependencies': archive_support_dep,
}
fuzz_targets += ['declaration', 'index']
