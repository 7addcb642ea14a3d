core_sources += files(
  'ls-clauses.c',
  'ls-index.c',
  'ls-manifest.c',
)
