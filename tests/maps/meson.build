source_support_dep = declare_dependency(
  dependencies: archive_support_dep,
  link_with: static_library('source-support', 'ls-test-bsp.c', 'ls-test-mdl.c', 'ls-test-pcf.c',
    dependencies: archive_support_dep,
  ),
)
