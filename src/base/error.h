#pragma once

#include <glib.h>
#include <stdbool.h>

#define AC_ERROR (ac_error_quark ())

typedef enum
{
  AC_ERROR_REFUSED, /* Bad input, or something that the rules forbid. */
  AC_ERROR_FILE,    /* A file cannot be read or written, or is not what it should be. */
} AcError;

GQuark ac_error_quark (void);

/* Each sets `error` and gives false, so that a check can end in `return ac_refuse (...)`. */
#define ac_refuse(error, ...) (g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, __VA_ARGS__), false)
#define ac_fail_file(error, ...) (g_set_error (error, AC_ERROR, AC_ERROR_FILE, __VA_ARGS__), false)
