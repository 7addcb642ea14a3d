#include "ls-stall-meter.h"

#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

static int schedule_fd;
static LsStall turn_start, longest;

/* The kernel gives nanoseconds on a processor, and then nanoseconds in the queue for one. */
static LsStall read_clock(void)
{
    char text[128] = "";
    gssize size = pread(schedule_fd, text, sizeof text - 1, 0);
    struct timespec used;

    g_assert_cmpint(size, >, 0);
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (LsStall){
        (double)g_get_monotonic_time() / 1e3 - g_ascii_strtod(strchr(text, ' '), NULL) / 1e6,
        (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6,
    };
}

static void end_turn(void)
{
    LsStall now = read_clock();

    longest.held = MAX(longest.held, now.held - turn_start.held);
    longest.computing = MAX(longest.computing, now.computing - turn_start.computing);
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

LsStall ls_stall_meter_take(void)
{
    LsStall taken;

    end_turn();
    taken = longest;
    longest = (LsStall){ 0 };
    turn_start = read_clock();
    return taken;
}
