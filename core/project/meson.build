core_sources += files('ls-recognize.c')

subdir('bundles')
subdir('deps')
subdir('maps')
subdir('pack')
subdir('rooms')
