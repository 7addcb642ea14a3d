render_sources += files(
  'ls-board-finding.c',
  'ls-board.c',
  'ls-bundles-details.c',
  'ls-bundles-picture.c',
  'ls-bundles-subject.c',
  'ls-bundles-view.c',
  'ls-links.c',
  'ls-package-details.c',
)
