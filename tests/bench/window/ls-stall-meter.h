#pragma once

/* The longest turn of the main loop, from one poll to the next, in milliseconds. */
typedef struct {
    double held;      /* blocked or computing, but not waiting for a processor that others have */
    double computing; /* steadier on a busy machine, where the X server is slow to answer */
} LsStall;

void ls_stall_meter_start(void);

/* Since this was last called. */
LsStall ls_stall_meter_take(void);
