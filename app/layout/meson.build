# The library that the app links, and the child program that alone links graphviz.
layout_dep = core_dep
layout_program_sources = files()
layout_program_deps = []
