render_sources += files()
