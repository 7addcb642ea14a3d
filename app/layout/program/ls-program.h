#pragma once

#include "base/ls-reader.h"
#include "layout/ls-wire.h"

/* The two jobs that ls-wire.h describes. Each returns the program's exit status. */
int ls_program_place(LsReader *input, GByteArray *output);
int ls_program_read(LsReader *input, GByteArray *output);
