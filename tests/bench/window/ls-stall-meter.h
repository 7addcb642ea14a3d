#pragma once

/* Times each turn of the main loop, from one poll to the next. Time spent blocked counts; time
 * spent waiting for a processor that other threads hold does not. */
void ls_stall_meter_start(void);

/* The longest turn since this was last called, in milliseconds. */
double ls_stall_meter_take(void);
