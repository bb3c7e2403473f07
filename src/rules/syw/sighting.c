#include "rules/syw/sighting.h"

#include "base/list-text.h"

#define TURNS_REMEMBERED 4

const AcChoice ac_syw_outcome_choices[] = {
  { "misled", N_ ("Misled: a light presence is reported, whatever is there") },
  { "lower", N_ ("Lower: any enemy is found, but not its strength") },
  { "equal", N_ ("Equal: armies and total brigades are counted") },
  { "higher", N_ ("Higher: each army’s brigades are counted") },
  { "double", N_ ("Double: every brigade and battery is known") },
  { NULL },
};

static const AcField sighting_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcSywSighting, report, N_ ("Report"), "report", AC_REQUIRED, AC_OWNER),
  AC_SYW_SQUARE (AcSywSighting, square, N_ ("Square"), AC_OWNER),
  AC_BOOL (AcSywSighting, light, N_ ("A light presence"), AC_OWNER),
  AC_INT (AcSywSighting, armies, N_ ("Armies"), 0, 9999, AC_OWNER),
  AC_INT (AcSywSighting, brigades, N_ ("Brigades"), 0, 9999, AC_OWNER),
  AC_BOOL (AcSywSighting, in_contact, N_ ("In contact"), AC_OWNER),
  { NULL },
};

const AcKind ac_syw_sighting_kind = { "syw.sighting", AC_SEEN_BY_OWNER, AC_RECORD (AcSywSighting, sighting_fields) };

static const AcField foe_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcSywFoe, name, N_ ("Label"), AC_REQUIRED, AC_OWNER),
  AC_SYW_SQUARE (AcSywFoe, square, N_ ("Square"), AC_OWNER),
  AC_INT (AcSywFoe, brigades, N_ ("Brigades"), 0, 9999, AC_OWNER),
  AC_REF (AcSywFoe, unit, N_ ("Army"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};

const AcKind ac_syw_foe_kind = { "syw.foe", AC_SEEN_BY_OWNER, AC_RECORD (AcSywFoe, foe_fields) };

const AcSywSighting *
ac_syw_sighting (const AcWorld *world, AcId side, int square)
{
  AC_EACH_ENTITY (AcSywSighting, sighting, world, &ac_syw_sighting_kind)
    if (sighting->entity.side == side && sighting->square == square)
      return sighting;
  return NULL;
}

const AcSywSighting *
ac_syw_sighting_of_report (const AcWorld *world, AcId report)
{
  return ac_world_find (world, &ac_syw_sighting_kind, offsetof (AcSywSighting, report), report);
}

char *
ac_syw_sighting_message (const AcSywSighting *sighting)
{
  if (sighting->brigades > 0)
    return ac_syw_brigades_message (sighting->brigades);
  return g_strdup (ac_term (sighting->light ? N_ ("light presence") : N_ ("strength unknown")));
}

char *
ac_syw_figures_message (const AcSywSighting *sighting)
{
  if (sighting->brigades == 0)
    return g_strdup (ac_term (sighting->light ? N_ ("a light enemy presence") : N_ ("the enemy, in unknown strength")));
  if (sighting->armies > 1)
    return ac_message (N_ ("%d armies with %d brigades in all"), sighting->armies, sighting->brigades);

  g_autofree char *brigades = ac_syw_brigades_message (sighting->brigades);
  return ac_message (N_ ("an army of %s"), brigades);
}

char *
ac_syw_scouts_message (const char *army)
{
  return ac_message (N_ ("Scouts from %s"), army);
}

static char *
army_message (const AcWorld *world, const AcSywArmy *army, AcSywOutcome detail)
{
  g_autofree char *brigades = ac_syw_brigades_message (ac_syw_brigade_count (world, army->unit));
  if (detail < AC_SYW_DOUBLE)
    return ac_message (N_ ("an army of %s"), brigades);

  g_autofree char *guns = ac_message_count (AC_PLURAL ("%d battery", "%d batteries"), ac_syw_all_guns (world, army));
  g_autoptr (GString) natures = g_string_new (NULL);
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, army->unit))
    {
      g_autofree char *nature = ac_syw_nature_message (brigade->regiments);
      ac_list_add (natures, ", ", "%s", nature);
    }
  return ac_message (N_ ("an army of %s (%s) with %s"), brigades, natures->str, guns);
}

static char *
describe (const AcWorld *world, AcId enemy, AcSywSighting *sighting, AcSywOutcome detail)
{
  if (detail < AC_SYW_EQUAL)
    return ac_syw_figures_message (sighting);

  g_autoptr (GString) each = g_string_new (NULL);
  AC_SYW_EACH_ARMY (army, world)
    if (army->entity.side == enemy && army->square == sighting->square)
      {
        g_autofree char *one = army_message (world, army, detail);

        g_string_append_printf (each, "%s%s", sighting->armies++ ? "; " : "", one);
        sighting->brigades += ac_syw_brigade_count (world, army->unit);
      }
  if (detail > AC_SYW_EQUAL || sighting->armies == 1)
    return g_strdup (each->str);
  return ac_syw_figures_message (sighting);
}

char *
ac_syw_observe (AcUmpire *umpire, AcId side, int square, AcSywOutcome detail, const char *source)
{
  AcWorld *world = umpire->world;
  AcId enemy = ac_syw_enemy (world, side);
  const AcSywSighting *old = ac_syw_sighting (world, side, square);

  if (detail != AC_SYW_MISLED && ac_syw_armies_in (world, enemy, square) == 0)
    {
      if (old)
        ac_world_delete (world, old->report);
      return g_strdup (ac_term (N_ ("no enemy")));
    }

  AcReport *report = old ? ac_world_edit (world, ac_world_get (world, NULL, old->report))
                         : ac_world_create (world, &ac_report_kind, side);
  AcSywSighting *sighting = old ? ac_world_edit (world, old) : ac_world_create (world, &ac_syw_sighting_kind, side);

  *sighting = (AcSywSighting){ sighting->entity, report->entity.id, square, detail == AC_SYW_MISLED };
  report->entity.map = ac_campaign (world)->entity.map;
  report->at = ac_syw_square_centre (world, square);
  report->turn = ac_campaign (world)->turn;
  report->time = ac_campaign (world)->time;
  report->enemy = enemy;
  report->symbol = AC_SYMBOL_UNKNOWN;
  report->subject = AC_NO_ID;
  AC_SYW_EACH_ARMY (army, world)
    if (!report->subject && army->entity.side == enemy && army->square == square && detail != AC_SYW_MISLED)
      report->subject = army->unit;
  ac_set_text (&report->source, source);
  ac_take_text (&report->text, describe (world, enemy, sighting, detail));
  return g_strdup (report->text);
}

const AcSywPatrol *
ac_syw_best_patrol (const AcWorld *world, AcId side, int square)
{
  const AcSywPower *power = ac_syw_power (world, side);
  const AcSywPatrol *best = NULL;

  AC_EACH (AcSywPatrol, patrol, power ? power->patrols : NULL)
    if (patrol->square == square && (!best || patrol->modifier > best->modifier))
      best = patrol;
  return best;
}

static void
look_around_square (AcUmpire *umpire, const AcSywArmy *army)
{
  AcId side = army->entity.side;
  int square = army->square;
  const AcSywPatrol *patrol = ac_syw_best_patrol (umpire->world, side, square);

  g_free (ac_syw_observe (umpire, side, square, MAX (patrol ? patrol->outcome : AC_SYW_EQUAL, AC_SYW_EQUAL),
                          ac_syw_army_name (umpire->world, army)));

  const AcSywSighting *made = ac_syw_sighting (umpire->world, side, square);
  if (made)
    ((AcSywSighting *) ac_world_edit (umpire->world, made))->in_contact = true;
}

void
ac_syw_look_around (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcSywSighting, sighting, umpire->world, &ac_syw_sighting_kind)
    if (sighting->in_contact)
      ((AcSywSighting *) ac_world_edit (umpire->world, sighting))->in_contact = false;
  AC_SYW_EACH_ARMY (army, umpire->world)
    look_around_square (umpire, army);
}

void
ac_syw_review_contacts (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (AcSywSighting, sighting, world, &ac_syw_sighting_kind)
    if (sighting->in_contact && ac_syw_armies_in (world, sighting->entity.side, sighting->square) == 0)
      ((AcSywSighting *) ac_world_edit (world, sighting))->in_contact = false;
  AC_SYW_EACH_ARMY (army, world)
    {
      const AcSywSighting *known = ac_syw_sighting (world, army->entity.side, army->square);

      if (ac_syw_is_in_contact (world, army) != (known && known->in_contact))
        look_around_square (umpire, army);
    }
}

void
ac_syw_forget_old_sightings (AcWorld *fork)
{
  AC_EACH_ENTITY (AcSywSighting, sighting, fork, &ac_syw_sighting_kind)
    {
      const AcReport *report = ac_world_get (fork, &ac_report_kind, sighting->report);
      if (ac_campaign (fork)->turn - report->turn > TURNS_REMEMBERED)
        ac_world_delete (fork, sighting->report);
    }
}
