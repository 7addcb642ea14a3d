#include "base/ls-error.h"

GQuark ls_error_quark(void)
{
    return g_quark_from_static_string("ls-error-quark");
}

gboolean ls_fail(GError **error, LsError code, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(LS_ERROR, (int)code, format, args));
    va_end(args);
    return FALSE;
}
