/* An order keeps a route, which its command takes as waypoints and an objective. */
#include "rules/core/core.h"

void
ac_route_suggest (const GArray *route, GArray *via, AcPoint *objective)
{
  if (route->len == 0 || via->len > 0 || ac_point_is_set (*objective))
    return;
  g_array_append_vals (via, route->data, route->len - 1);
  *objective = g_array_index (route, AcPoint, route->len - 1);
}

bool
ac_route_replace (GArray *route, const GArray *via, AcPoint objective, GError **error)
{
  /* Taking the objective off a standing order takes the way there too. */
  if (via->len > 0 && !ac_point_is_set (objective)
      && (route->len != via->len + 1 || memcmp (route->data, via->data, via->len * sizeof (AcPoint)) != 0))
    return ac_refuse (error, _ ("A route needs an objective at its end."));
  g_array_set_size (route, 0);
  if (ac_point_is_set (objective))
    {
      g_array_append_vals (route, via->data, via->len);
      g_array_append_val (route, objective);
    }
  return true;
}
