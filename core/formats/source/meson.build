core_sources += files('ls-vpk.c')
