core_sources += files(
  'ls-solids.c',
)

subdir('import')
