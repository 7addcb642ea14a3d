core_sources += files(
  'ls-clauses.c',
  'ls-manifest.c',
)
