test_groups += {
  'suite': 'formats',
  'programs': files('test-inflate.c', 'test-json.c', 'test-xml.c'),
  'dependencies': core_dep,
}
fuzz_targets += 'json'
