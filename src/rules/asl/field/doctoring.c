#include "rules/asl/field/doctoring.h"

#include "rules/asl/battle.h"
#include "rules/core/reports.h"

/* The figure in such words as "about 1,200 BPV", or 0. */
static int
strength_in (const char *message)
{
  g_autofree char *text = ac_message_render (message);
  g_autofree char *unit = g_regex_escape_string (_ ("BPV"), -1);
  g_autofree char *pattern = g_strdup_printf ("([0-9]+(?:[,.][0-9]{3})*)\\s*(?:BPV|%s)", unit);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gint64 strength = 0;

  if (!g_regex_match (regex, text, 0, &match))
    return 0;

  g_autofree char *figure = g_match_info_fetch (match, 1);
  for (const char *digit = figure; *digit; digit++)
    if (g_ascii_isdigit (*digit))
      strength = MIN (strength * 10 + g_ascii_digit_value (*digit), AC_MAX_STRENGTH);
  return (int) strength;
}

static void
revise (AcUmpire *umpire, const AcPart *old, const char *gist)
{
  AcPart *part = ac_world_edit (umpire->world, old);
  int strength = strength_in (gist);

  ac_set_text (&part->enemy_report, gist);
  if (strength > 0)
    {
      part->known_enemy_bpv = strength;
      ac_detail (umpire, N_ ("%s now takes its enemy for %d BPV"), part->name, strength);
    }
}

bool
ac_asl_file_report (AcUmpire *umpire, AcReport *report, const AcReport *before, GError **error)
{
  const AcWorld *world = umpire->world;
  g_autofree char *gist = ac_report_gist (report);
  g_autofree char *old_gist = before ? ac_report_gist (before) : NULL;

  if (!*gist || g_strcmp0 (gist, old_gist) == 0)
    return true;
  AC_EACH_ENTITY (AcPart, part, world, &ac_part_kind)
    {
      const AcBattle *battle = ac_world_get (world, &ac_battle_kind, part->battle);
      if (part->ready || !battle || battle->stage >= AC_BATTLE_WAITING)
        continue;

      const AcScenario *scenario = &battle->scenario;
      AcId enemy = part->entity.side == scenario->attacker ? scenario->defender : scenario->attacker;
      if (ac_report_covers (world, before ? before : report, part->entity.side, enemy, part->enemy_at))
        revise (umpire, part, gist);
    }
  return true;
}
