core_sources += files(
  'ls-game-fgd.c',
  'ls-game.c',
  'ls-map-problems.c',
  'ls-map.c',
  'ls-search-paths.c',
  'ls-steam.c',
)
