app_includes = include_directories('.')

# The three programs are built side by side here, from the lists that their folders give.
configure_file(input: uninstalled_template, output: 'uninstalled.ini',
  configuration: uninstalled_paths,
)

subdir('layout')
subdir('render')
subdir('cli')
subdir('gtk')

if layout_program_sources.length() > 0
  layout_program = executable('levelscope-layout', layout_program_sources,
    dependencies: layout_program_deps,
    install: true,
    install_dir: get_option('libexecdir'),
  )
endif
if cli_sources.length() > 0
  cli_program = executable('levelscope-cli', cli_sources, dependencies: render_dep, install: true)
endif
if window_program_sources.length() > 0
  window_program = executable('levelscope', window_program_sources,
    dependencies: window_dep,
    install: true,
  )
endif
