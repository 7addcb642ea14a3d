core_sources += files(
  'ls-arrangement.c',
  'ls-cells.c',
  'ls-lattice.c',
  'ls-noding.c',
  'ls-quadtree.c',
  'ls-room.c',
  'ls-segments.c',
  'ls-solids.c',
  'ls-spot.c',
  'ls-sweep.c',
)

subdir('import')
