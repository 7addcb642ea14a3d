core_sources += files(
  'ls-game.c',
  'ls-map.c',
  'ls-search-paths.c',
  'ls-steam.c',
)
