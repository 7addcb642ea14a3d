#pragma once

/* Starts an X server that ends with this process, and sets the environment of GTK for it. */
void ls_test_display_start(void);
