core_sources += files('ls-bsp-writer.c', 'ls-pack-plan.c', 'ls-per-map-files.c')
