core_sources += files(
  'ls-aseprite.c',
  'ls-ldtk.c',
  'ls-level-parts.c',
  'ls-tiled-node.c',
  'ls-tiled-objects.c',
  'ls-tiled-tiles.c',
  'ls-tiled-tileset.c',
  'ls-tiled.c',
)
