core_sources += files()

subdir('handlers/godot')
subdir('handlers/levels')
subdir('handlers/source')
subdir('pack')
