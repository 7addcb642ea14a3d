core_sources += files()

subdir('install')
