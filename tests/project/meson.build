python = find_program('python3')

test('include-direction', python,
  args: [files('check_includes.py'), meson.project_source_root()],
  suite: 'project',
)

test('desktop-file', find_program('desktop-file-validate', required: false, disabler: true),
  args: desktop_file,
  suite: 'project',
)
test('metainfo', find_program('appstreamcli', required: false, disabler: true),
  args: ['validate', '--no-net', metainfo_file],
  suite: 'project',
)
test('icons-and-mime-types', find_program('xmllint'),
  args: ['--noout', app_icon, symbolic_icon, mime_file],
  suite: 'project',
)
test('manual-pages', find_program('check-manual-pages'),
  args: manual_pages,
  suite: 'project',
)
