core_deps += dependency('liblzma')
core_sources += files(
  '../formats/ls-lzma.c',
  '../formats/ls-span.c',
  '../formats/ls-zip.c',
  'ls-archive.c',
  'ls-disk.c',
  'ls-folder-mount.c',
  'ls-memory-mount.c',
  'ls-mount.c',
  'ls-vfs.c',
  'ls-vpk-mount.c',
  'ls-zip-mount.c',
)
