window_program_sources = files()
window_sources = files(
  'ls-file-dialog.c',
  'ls-worker.c',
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

# Linked whole, since nothing refers to the resources.
window_dep = declare_dependency(
  link_whole: static_library('levelscope-window', window_sources,
    dependencies: [render_dep, toolkit_dep],
  ),
  dependencies: [render_dep, toolkit_dep],
)
