python = find_program('python3')

test('include-direction', python,
  args: [files('check_includes.py'), meson.project_source_root()],
  suite: 'project',
)
