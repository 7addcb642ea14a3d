core_deps += [dependency('libxml-2.0', include_type: 'system'), dependency('libzstd')]
core_sources += files(
  'ls-inflate.c',
  'ls-json.c',
  'ls-xml.c',
)

subdir('godot')
subdir('levels')
subdir('osgi')
subdir('source')
