core_sources += files()

subdir('bundles')
subdir('deps')
subdir('maps')
subdir('rooms')
