rules_resource = gnome.compile_resources('ls-rules-resource', 'rules/rules.gresource.xml',
  source_dir: 'rules',
  c_name: 'ls_rules',
)

subdir('schema')

install_subdir('samples', install_dir: pkgdatadir)
