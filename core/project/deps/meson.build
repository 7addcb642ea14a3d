core_sources += files(
  'ls-deps-bundles.c',
  'ls-deps-godot.c',
  'ls-deps-json.c',
  'ls-deps-levels.c',
  'ls-deps-report.c',
  'ls-deps-wording.c',
  'ls-deps.c',
)
