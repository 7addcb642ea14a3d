#include "ls-stall-meter.h"

#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

static int schedule_fd;
static double turn_start, longest;

/* The kernel gives nanoseconds on a processor, and then nanoseconds in the queue for one. */
static double read_clock(void)
{
    char text[128] = "";
    gssize size = pread(schedule_fd, text, sizeof text - 1, 0);

    g_assert_cmpint(size, >, 0);
    return (double)g_get_monotonic_time() / 1e3 - g_ascii_strtod(strchr(text, ' '), NULL) / 1e6;
}

static void end_turn(void)
{
    longest = MAX(longest, read_clock() - turn_start);
}

static int poll_between_turns(GPollFD *fds, guint n_fds, int timeout)
{
    int n_ready;

    end_turn();
    n_ready = g_poll(fds, n_fds, timeout);
    turn_start = read_clock();
    return n_ready;
}

void ls_stall_meter_start(void)
{
    schedule_fd = open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC);
    turn_start = read_clock();
    g_main_context_set_poll_func(NULL, poll_between_turns);
}

double ls_stall_meter_take(void)
{
    double taken;

    end_turn();
    taken = longest;
    longest = 0;
    turn_start = read_clock();
    return taken;
}
