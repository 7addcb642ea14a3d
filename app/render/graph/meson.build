render_sources += files(
  'ls-diagram-arrange.c',
  'ls-diagram-dot.c',
  'ls-diagram-draw.c',
  'ls-diagram-legend.c',
  'ls-diagram-loops.c',
  'ls-diagram-scene.c',
  'ls-diagram-selection.c',
  'ls-diagram.c',
  'ls-lettering.c',
  'ls-page.c',
  'ls-pen-cairo.c',
  'ls-pen-svg.c',
)
