core_sources += files('ls-level-handlers.c')
