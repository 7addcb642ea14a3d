core_sources += files(
  'ls-arrangement.c',
  'ls-basins.c',
  'ls-cells.c',
  'ls-editor.c',
  'ls-lattice.c',
  'ls-leaks.c',
  'ls-loops.c',
  'ls-noding.c',
  'ls-quadtree.c',
  'ls-room.c',
  'ls-runoff.c',
  'ls-segments.c',
  'ls-settling.c',
  'ls-snapping.c',
  'ls-solids.c',
  'ls-spot.c',
  'ls-sweep.c',
  'ls-water.c',
)

subdir('import')
