configure_file(input: uninstalled_template, output: 'uninstalled.ini',
  configuration: uninstalled_paths,
)

executable('bench-window',
  'bench-window.c',
  'ls-stall-meter.c',
  '../../gtk/ls-test-display.c',
  '../../gtk/ls-test-widgets.c',
  '../../gtk/ls-test-window.c',
  dependencies: [support_dep, window_dep],
)
