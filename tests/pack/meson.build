pack_support_dep = declare_dependency(
  dependencies: source_support_dep,
  link_with: static_library('game-support', 'ls-test-game.c', dependencies: source_support_dep),
)

test_groups += {
  'suite': 'pack',
  'programs': files('test-bsp-writer.c', 'test-pack.c'),
  'dependencies': [core_dep, pack_support_dep],
}
