core_sources += files(
  'ls-catalogue.c',
  'ls-installer.c',
  'ls-plan-words.c',
  'ls-plan.c',
  'ls-repository.c',
  'ls-selection.c',
  'ls-staging.c',
  'ls-transfer.c',
)
