#include "base/error.h"

GQuark
ac_error_quark (void)
{
  return g_quark_from_static_string ("ac-error");
}
