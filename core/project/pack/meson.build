core_sources += files('ls-pack-additions.c', 'ls-pack-list.c', 'ls-pack-run.c', 'ls-pack.c')
