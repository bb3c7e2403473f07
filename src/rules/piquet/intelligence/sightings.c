/* How this system's reports are filed, worded, read and forgotten. */
#include "rules/core/reports.h"
#include "rules/piquet/forces/forces.h"
#include "rules/piquet/intelligence/bureau.h"
#include "rules/piquet/roads/network.h"

const char *
ac_pq_agents (void)
{
  return ac_term (N_ ("our agents"));
}

/* A false report always names a place, so a true one must too. */
AcPoint
ac_pq_reported_place (const AcWorld *world, AcPoint at)
{
  const AcPqNode *nearest = NULL;

  AC_EACH (AcPqNode, node, ac_pq_network (world)->nodes)
    if (!nearest || ac_point_distance (node->at, at) < ac_point_distance (nearest->at, at))
      nearest = node;
  return nearest ? nearest->at : at;
}

AcReport *
ac_pq_fresh_report (AcWorld *fork, AcId reader, AcId enemy, AcPoint at)
{
  AC_EACH_ENTITY (AcReport, old, fork, &ac_report_kind)
    if (ac_report_covers (fork, old, reader, enemy, at) && !ac_pq_report_is_revealed (old))
      ac_world_delete (fork, old->entity.id);
  return ac_report_blank (fork, reader, enemy, at);
}

void
ac_pq_forget_old_reports (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  int kept = ac_pq_intelligence_rules (world)->kept_turns;

  AC_EACH_ENTITY (AcReport, report, world, &ac_report_kind)
    if (kept > 0 && report->turn < ac_campaign (world)->turn - kept
        && !(ac_pq_options (world)->reveal && ac_pq_report_is_revealed (report)))
      ac_world_delete (world, report->entity.id);
}

char *
ac_pq_report_line (const AcWorld *world, const AcReport *report, bool withdrawn, AcId *topic)
{
  *topic = report->entity.id;
  if (withdrawn)
    return g_strdup ("");

  g_autofree char *where = ac_pq_whereabouts (world, report->at);
  g_autofree char *what = ac_report_gist (report);

  if (ac_pq_report_is_revealed (report))
    return ac_message (N_ ("%s is revealed: %s"), report->text ? report->text : "", where);

  g_autofree char *seen = ac_has_text (report->source)
                              ? ac_message (N_ ("Enemy reported by %s: %s"), report->source, where)
                              : ac_message (N_ ("Enemy reported: %s"), where);
  return *what ? ac_message (N_ ("%s; %s"), seen, what) : g_steal_pointer (&seen);
}

int
ac_pq_believed_stands (const AcReport *report)
{
  g_autofree char *text = ac_message_render (report->text);

  for (const char *at = text; *at; at++)
    if (g_ascii_isdigit (*at) && (at == text || !g_ascii_isdigit (at[-1])))
      {
        int stands = (int) MIN (g_ascii_strtoull (at, NULL, 10), AC_PQ_MOST_REPORTED);
        g_autofree char *phrase = ac_message_render_take (ac_pq_stands_message (stands));

        if (g_ascii_strncasecmp (at, phrase, strlen (phrase)) == 0)
          return stands;
      }
  return -1;
}
