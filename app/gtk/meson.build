window_program_sources = files()
