core_sources += files(
  'ls-godot-binary.c',
  'ls-godot-project.c',
  'ls-godot-text.c',
  'ls-godot-uid.c',
  'ls-godot-value.c',
)
