rules_resource = gnome.compile_resources('ls-rules-resource', 'rules/rules.gresource.xml',
  source_dir: 'rules',
  c_name: 'ls_rules',
)

subdir('schema')

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_file = files(app_id + '.mime.xml')
install_data(mime_file, rename: app_id + '.xml', install_dir: datadir / 'mime/packages')

app_icon = files('icons' / app_id + '.svg')
symbolic_icon = files('icons' / app_id + '-symbolic.svg')
install_data(app_icon, install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(symbolic_icon, install_dir: datadir / 'icons/hicolor/symbolic/apps')

manual_pages = files('man/levelscope-cli.1', 'man/levelscope.1')
install_man(manual_pages)
install_data('completion/levelscope-cli.bash',
  rename: 'levelscope-cli',
  install_dir: datadir / 'bash-completion/completions',
)
install_subdir('samples', install_dir: pkgdatadir)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
