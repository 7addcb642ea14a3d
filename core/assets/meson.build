core_sources += files(
  'ls-cycles.c',
  'ls-finder.c',
  'ls-graph-builder.c',
  'ls-graph-query.c',
  'ls-graph-traverse.c',
  'ls-graph.c',
  'ls-memory.c',
  'ls-missing.c',
  'ls-near-names.c',
  'ls-search.c',
  'ls-settings.c',
  'ls-walk.c',
)

subdir('handlers/godot')
subdir('handlers/levels')
subdir('handlers/source')
subdir('pack')
