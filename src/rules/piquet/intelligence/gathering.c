/* Whom agents and scouts report on, and what they get wrong. */
#include "rules/core/reports.h"
#include "rules/piquet/forces/forces.h"
#include "rules/piquet/intelligence/bureau.h"
#include "rules/piquet/roads/network.h"

#define DECOY_DAYS 2

typedef struct
{
  AcId side;
  const AcUnit *scouts; /* NULL for agents. */
} Inquiry;

static AcId
asker (Inquiry inquiry)
{
  return inquiry.scouts ? inquiry.scouts->entity.id : inquiry.side;
}

static bool
is_in_the_field (const AcWorld *world, const AcUnit *unit)
{
  return !unit->formation && ac_unit_is_on_map (world, unit);
}

/* Of AcUnit. */
static GPtrArray *
enemies_of (const AcWorld *world, AcId side)
{
  GPtrArray *enemies = g_ptr_array_new ();

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side != side && is_in_the_field (world, unit))
      g_ptr_array_add (enemies, (gpointer) unit);
  return enemies;
}

/* In metres. */
static double
days_ride (const AcWorld *world)
{
  const AcPqOptions *options = ac_pq_options (world);

  return options->day_km * 1000.0 * options->cavalry_km / options->infantry_km;
}

/* Scouts go by road, and no further than a day's ride; agents go as the crow flies. Negative if it is out of reach. */
static double
distance_to (const AcWorld *world, Inquiry inquiry, const AcUnit *enemy)
{
  const AcPqNetwork *network = ac_pq_network (world);
  double metres = AC_MAX_METRES;

  if (inquiry.scouts)
    {
      metres = ac_pq_has_roads (network) ? ac_pq_distance (network, inquiry.scouts->at, enemy->at, NULL, NULL)
                                         : ac_point_distance (inquiry.scouts->at, enemy->at);
      return metres <= days_ride (world) + AC_PQ_HAIR ? metres : -1;
    }
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side == inquiry.side && is_in_the_field (world, unit))
      metres = MIN (metres, ac_point_distance (unit->at, enemy->at));
  return metres;
}

static const AcUnit *
draw_group (AcUmpire *umpire, Inquiry inquiry, AcPqLot lot, const GPtrArray *groups)
{
  g_autoptr (GArray) names = ac_array_new (sizeof (char *), NULL);

  for (guint i = 0; i < groups->len; i++)
    g_array_append_val (names, ((const AcUnit *) groups->pdata[i])->name);
  return groups->len ? groups->pdata[ac_pq_draw_lot (umpire, asker (inquiry), lot, names)] : NULL;
}

static const AcUnit *
nearest_enemy (AcUmpire *umpire, Inquiry inquiry)
{
  g_autoptr (GPtrArray) enemies = enemies_of (umpire->world, inquiry.side);
  g_autoptr (GPtrArray) nearest = g_ptr_array_new ();
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < enemies->len; i++)
    {
      double metres = distance_to (umpire->world, inquiry, enemies->pdata[i]);

      if (metres < 0 || metres > least + AC_PQ_HAIR)
        continue;
      if (metres < least - AC_PQ_HAIR)
        g_ptr_array_set_size (nearest, 0);
      least = MIN (least, metres);
      g_ptr_array_add (nearest, enemies->pdata[i]);
    }
  return draw_group (umpire, inquiry, AC_PQ_LOT_TIE, nearest);
}

static char *
source_of (Inquiry inquiry)
{
  return inquiry.scouts ? ac_message (N_ ("the scouts of %s"), inquiry.scouts->name) : g_strdup (ac_pq_agents ());
}

static void
report_exactly (AcUmpire *umpire, Inquiry inquiry, const AcUnit *enemy)
{
  AcPqMuster muster = ac_pq_muster (umpire->world, enemy->entity.id);
  AcReport *report = ac_pq_fresh_report (umpire->world, inquiry.side, enemy->entity.side, enemy->at);

  report->subject = enemy->entity.id;
  ac_take_text (&report->text, ac_pq_muster_message (&muster));
  ac_take_text (&report->source, source_of (inquiry));
  if (inquiry.scouts)
    ac_report_credit (umpire->world, report, inquiry.scouts->entity.id);
  ac_detail (umpire, N_ ("%s learns where %s is, and what it has"), ac_side_name (umpire->world, inquiry.side),
             enemy->name);
  ac_report_tell (umpire, report, AC_TELLING_FRESH);
}

static void
clear_name (gpointer name)
{
  g_free (*(char **) name);
}

static AcPoint
misplace (AcUmpire *umpire, Inquiry inquiry, AcPoint at, int days)
{
  const AcPqNetwork *network = ac_pq_network (umpire->world);
  AcPoint place = ac_pq_reported_place (umpire->world, at);

  if (days == 0 || !ac_pq_has_roads (network))
    return place;

  g_autoptr (GArray) nodes = ac_pq_nodes_about (network, place, days * 1000.0 * ac_pq_options (umpire->world)->day_km);
  if (ac_length (nodes) == 0)
    return place;

  g_autoptr (GArray) names = ac_array_new (sizeof (char *), clear_name);
  AC_EACH (int, node, nodes)
    {
      char *name = ac_pq_whereabouts (umpire->world, ac_pq_node (network, *node)->at);
      g_array_append_val (names, name);
    }

  guint drawn = ac_pq_draw_lot (umpire, asker (inquiry), AC_PQ_LOT_PLACE, names);
  return ac_pq_node (network, g_array_index (nodes, int, drawn))->at;
}

/* A staff makes a weak group out to be strong, and a strong one weak. */
static int
decoy_stands (const AcWorld *world, const AcUnit *group)
{
  gint64 stands = 0;
  int groups = 0;

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side == group->entity.side && is_in_the_field (world, unit))
      {
        stands += unit->strength;
        groups++;
      }

  int decoy = (gint64) group->strength * groups > stands ? group->strength / 2 : group->strength * 2;
  return CLAMP (decoy, 1, AC_PQ_MOST_REPORTED);
}

static void
report_imperfectly (AcUmpire *umpire, Inquiry inquiry, const AcUnit *enemy)
{
  const AcWorld *world = umpire->world;
  AcPqAccuracy accuracy = ac_pq_roll_accuracy (umpire, asker (inquiry), ac_pq_spy_bonus (world, inquiry.side));
  g_autofree char *source = source_of (inquiry);
  AcPqTidings tidings = {
    .reader = inquiry.side,
    .enemy = enemy->entity.side,
    .turn = ac_campaign (world)->turn,
    .time = ac_campaign (world)->time,
    .scouts = inquiry.scouts ? inquiry.scouts->entity.id : AC_NO_ID,
    .source = source,
    .subject = accuracy.fabricated ? AC_NO_ID : enemy->entity.id,
  };

  tidings.stands = accuracy.fabricated
                       ? decoy_stands (world, enemy)
                       : ac_pq_roll_miscount (umpire, asker (inquiry), enemy->strength, accuracy.percent_off);
  tidings.at = misplace (umpire, inquiry, enemy->at, accuracy.fabricated ? DECOY_DAYS : accuracy.days_off);
  ac_pq_send_tidings (umpire, &tidings, accuracy.fabricated);
}

static bool
is_exact (const AcWorld *world)
{
  return ac_pq_options (world)->intelligence == AC_PQ_INTELLIGENCE_EXACT;
}

static void
report_on (AcUmpire *umpire, Inquiry inquiry, const AcUnit *enemy)
{
  (is_exact (umpire->world) ? report_exactly : report_imperfectly) (umpire, inquiry, enemy);
}

void
ac_pq_hear_from_agents (AcUmpire *umpire, AcId side)
{
  Inquiry inquiry = { side };
  g_autoptr (GPtrArray) enemies = enemies_of (umpire->world, side);
  const AcUnit *enemy = is_exact (umpire->world) ? nearest_enemy (umpire, inquiry)
                                                 : draw_group (umpire, inquiry, AC_PQ_LOT_GROUP, enemies);

  if (enemy)
    report_on (umpire, inquiry, enemy);
}

bool
ac_pq_can_scout (const AcWorld *world, AcId unit, GError **error)
{
  const AcUnit *group = ac_unit (world, unit);

  if (!ac_pq_options (world)->scouting)
    return ac_refuse (error, _ ("Cavalry scouting is not among this campaign’s options."));
  if (!is_in_the_field (world, group))
    return ac_refuse (error, _ ("%s is not on the map."), group->name);
  return ac_pq_muster (world, unit).cavalry || ac_refuse (error, _ ("%s has no cavalry to scout with."), group->name);
}

void
ac_pq_scout (AcUmpire *umpire, AcId unit)
{
  const AcUnit *group = ac_unit (umpire->world, unit);
  Inquiry inquiry = { group->entity.side, group };
  const AcUnit *enemy = nearest_enemy (umpire, inquiry);

  if (enemy)
    {
      report_on (umpire, inquiry, enemy);
      return;
    }

  g_autofree char *news = ac_message (N_ ("The scouts of %s find no enemy within a day’s ride"), group->name);
  ac_aside (umpire, "%s", news);
  ac_tell (umpire, unit, "%s", news);
}

static const AcField scout_fields[] = { AC_REF (AcPqScoutArgs, unit, N_ ("Group"), "unit", AC_REQUIRED), { NULL } };

static bool
send_scouts (AcUmpire *umpire, const void *args, GError **error)
{
  AcId unit = ((const AcPqScoutArgs *) args)->unit;

  if (!ac_pq_can_scout (umpire->world, unit, error))
    return false;
  ac_log (umpire, N_ ("%s sent out scouts"), ac_unit (umpire->world, unit)->name);
  ac_pq_scout (umpire, unit);
  return true;
}

const AcCommand ac_pq_send_scouts = { "piquet.send-scouts", N_ ("Send Out Scouts"),
                                      AC_RECORD (AcPqScoutArgs, scout_fields), send_scouts, .adds_up = true };
