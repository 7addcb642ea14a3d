window_program_sources = files('main.c')
window_sources = files(
  'ls-application.c',
  'ls-busy-page.c',
  'ls-canvas-input.c',
  'ls-canvas.c',
  'ls-change.c',
  'ls-contents-pane.c',
  'ls-controller-services.c',
  'ls-controller.c',
  'ls-details-pane.c',
  'ls-details-rows.c',
  'ls-document.c',
  'ls-export-dialog.c',
  'ls-export-words.c',
  'ls-file-actions.c',
  'ls-file-dialog.c',
  'ls-history.c',
  'ls-lazy-list.c',
  'ls-legend-bar.c',
  'ls-page-actions.c',
  'ls-page-saving.c',
  'ls-page.c',
  'ls-picture-cache.c',
  'ls-preferences.c',
  'ls-problem-pane.c',
  'ls-progress.c',
  'ls-row-query.c',
  'ls-shortcuts.c',
  'ls-start-page.c',
  'ls-watcher.c',
  'ls-widgets-messages.c',
  'ls-widgets-names.c',
  'ls-widgets-paint.c',
  'ls-widgets-text.c',
  'ls-widgets.c',
  'ls-window-actions.c',
  'ls-window.c',
  'ls-worker.c',
)
window_sources += gnome.compile_resources('ls-window-resource', 'window.gresource.xml',
  source_dir: '../../data/icons',
  c_name: 'ls_window',
)

# Each view adds its sources, and a resource of its own if it has templates or icons.
subdir('room')
subdir('deps')
subdir('maps')
subdir('bundles')

toolkit_dep = declare_dependency(
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
)

window_deps = [render_dep, toolkit_dep]
window_dep = declare_dependency(
  # Linked whole, since nothing refers to the resources.
  link_whole: static_library('levelscope-window', window_sources, dependencies: window_deps),
  # Apart, so that a program can bring a table of its own.
  link_with: static_library('levelscope-view-kinds', 'ls-view-kinds.c', dependencies: window_deps),
  dependencies: window_deps,
  sources: compiled_schema,
)
