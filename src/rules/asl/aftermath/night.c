#include "rules/asl/aftermath/night.h"

#include "rules/asl/aftermath/establishment.h"
#include "rules/asl/aftermath/rulings.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/characters/character.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"

/* One night's arrivals for one element. */
typedef struct
{
  AcUmpire *umpire;
  AcUpkeep *upkeep;
  const char *nation;
  const GArray *force;
  GArray *arrivals; /* AcPiece */
  AcHeadcount change;
} Draft;

static double
draw (const Draft *self, const char *name, double establishment, double present)
{
  AcReplacementFacts facts = { establishment, present };
  GArray *carried = self->upkeep->carried;

  for (guint i = carried->len; i > 0; i--)
    if (g_str_equal (g_array_index (carried, AcCarried, i - 1).name, name))
      {
        facts.carried_percent = g_array_index (carried, AcCarried, i - 1).percent;
        ac_records_remove (carried, &ac_carried_record, i - 1);
      }

  AcReplacements due = ac_replacements_due (&facts);
  if (due.carried_percent > 0)
    *(AcCarried *) ac_array_grow (carried) = (AcCarried){ g_strdup (name), due.carried_percent };
  return due.arrive;
}

/* Squads with no ladder of their own, such as engineers, draw the nation's best of a lower quality. */
static const AcPiece *
one_step_worse (const Draft *self, const AcPiece *base)
{
  const AcPiece *worse = ac_piece_worse (self->umpire->world, self->nation, base);

  if (worse)
    return worse;
  AC_EACH (AcCatalogueRow, row, ac_table_rows (self->umpire->world, &ac_catalogue_table))
    if (ac_catalogue_row_is_of (row, self->nation) && row->piece.type == base->type && base->quality != AC_QUALITY_MIXED
        && row->piece.quality > base->quality)
      return &row->piece;
  return base;
}

static void
replace_squads (Draft *self)
{
  const AcPiece *base = ac_base_squad (self->upkeep->establishment);
  double squads = draw (self, "", ac_own_squads (self->upkeep->establishment), ac_own_squads (self->force));

  if (base)
    ac_add_squads (self->umpire->world, self->nation, self->arrivals, one_step_worse (self, base), squads);
  self->change.half_squads += (int) (2 * squads);
}

static void
replace_equipment (Draft *self)
{
  g_autoptr (GArray) due = ac_equipment_due (self->upkeep, self->force);
  g_autoptr (GArray) done = ac_force_new ();

  AC_EACH (AcPiece, piece, due)
    if (ac_force_count (done, piece->name) == 0)
      {
        int count =
            (int) draw (self, piece->name, ac_force_count (due, piece->name), ac_own_count (self->force, piece->name));

        ac_force_add (done, piece, 1);
        ac_force_add (self->arrivals, piece, count);
        ac_headcount_add (&self->change, piece, count);
      }
}

static bool
lacks_leaders (const Draft *self)
{
  g_autoptr (GPtrArray) characters = ac_characters_with (self->umpire->world, self->upkeep->unit);
  int leaders = (int) characters->len;

  AC_EACH (AcPiece, piece, self->force)
    leaders += piece->type == AC_PIECE_LEADER && piece->origin != AC_CREATED_LEADER ? piece->count : 0;
  return leaders < ac_leaders_due (self->umpire->world, self->nation,
                                   ac_force_totals (self->force).squads + ac_force_totals (self->arrivals).squads);
}

static void
replace_leader (Draft *self)
{
  AcId unit = self->upkeep->unit;
  g_autoptr (GArray) grades = g_array_new (FALSE, FALSE, sizeof (char *));
  AcLeaderDraw result;

  if (ac_career_bring_up (self->umpire, unit) || !lacks_leaders (self))
    return;

  g_autoptr (GArray) lost = ac_force_dup (self->upkeep->lost_leaders);
  AC_EACH (AcPiece, leader, lost)
    for (int i = 0; i < leader->count; i++)
      g_array_append_val (grades, leader->name);
  if (grades->len == 0)
    return;
  ac_rule (self->umpire, &ac_leader_draw_ruling, (AcAbout){ unit }, &(AcLeaderDrawFacts){ grades }, &result);
  AC_EACH (AcPiece, leader, lost)
    {
      if (result.drawn > 0 && result.drawn <= leader->count)
        {
          ac_force_add (self->arrivals, leader, ac_force_take (self->upkeep->lost_leaders, leader, 1));
          self->change.leaders++;
        }
      result.drawn -= leader->count;
    }
}

static void
bring_replacements (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) arrivals = ac_force_new ();
  AcUpkeep *upkeep = ac_upkeep_edit (world, unit);
  Draft draft = { umpire, upkeep, ac_nation_of (world, upkeep->entity.side), ac_element (world, unit)->troops.force,
                  arrivals };

  replace_squads (&draft);
  replace_equipment (&draft);
  replace_leader (&draft);
  if (arrivals->len == 0)
    return;
  ac_force_add_all (((AcElement *) ac_world_edit (world, ac_element (world, unit)))->troops.force, arrivals);
  ac_accounts_enter (world, unit, AC_RETURN_NIGHT, NULL, draft.change);

  g_autofree char *list = ac_force_message (arrivals);
  ac_tell (umpire, unit, N_ ("Replacements for %s: %s"), ac_unit (world, unit)->name, list);
  ac_aside (umpire, N_ ("Replacements for %s: %s"), ac_unit (world, unit)->name, list);
}

void
ac_make_up_nights (AcUmpire *umpire, AcId unit)
{
  AcUpkeep *upkeep = ac_upkeep_edit (umpire->world, unit);
  bool stays = !upkeep->withdrawal_due && ac_unit_is_on_map (umpire->world, ac_unit (umpire->world, unit));

  for (; upkeep->nights_owed > 0; upkeep->nights_owed--)
    if (stays)
      bring_replacements (umpire, unit);
}

static void
set_days_unsupplied (AcUmpire *umpire, AcId unit, int days)
{
  AcWorld *world = umpire->world;
  const AcElement *element = ac_element (world, unit);
  const char *name = ac_unit (world, unit)->name;
  bool is_short = days >= ac_operation (world)->supply_days;

  ac_upkeep_edit (world, unit)->days_unsupplied = days;
  if (is_short == element->troops.short_of_ammunition)
    return;
  ((AcElement *) ac_world_edit (world, element))->troops.short_of_ammunition = is_short;

  char *news =
      is_short ? ac_message (N_ ("%s is short of ammunition, until it halts for a day within reach of supply"), name)
               : ac_message (N_ ("%s has been resupplied"), name);
  ac_umpire_take_shared_detail (umpire, unit, news);
}

static void
pass_night (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  const AcUpkeep *upkeep = ac_upkeep (world, unit);
  const AcOrder *order = ac_order (world, unit);
  const AcBattle *contact = ac_contact_today (world, unit);
  bool marched = order && order->marched > 0;
  bool fought = upkeep->fought_turn == ac_campaign (world)->turn || (contact && contact->stage == AC_BATTLE_WAITING);
  bool outran_supply = marched && ac_posture (world, order->posture)->full_speed;
  bool cut_off = upkeep->cut_off;

  set_days_unsupplied (umpire, unit, marched || fought || cut_off ? upkeep->days_unsupplied + 1 : 0);
  if (cut_off || outran_supply)
    return;
  if (ac_unit_is_engaged (world, unit))
    ac_upkeep_edit (world, unit)->nights_owed++;
  else
    bring_replacements (umpire, unit);
}

void
ac_pass_night (AcUmpire *umpire)
{
  ac_careers_pass_night (umpire);
  AC_EACH_ENTITY (AcUpkeep, upkeep, umpire->world, &ac_upkeep_kind)
    if (ac_unit_is_on_map (umpire->world, ac_unit (umpire->world, upkeep->unit)))
      pass_night (umpire, upkeep->unit);
}

typedef struct
{
  AcId unit;
  bool cut_off;
  int days_unsupplied;
} SupplyArgs;

static const AcField supply_fields[] = {
  AC_REF (SupplyArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true),
  AC_BOOL (SupplyArgs, cut_off, N_ ("Cut off"), .help = N_ ("Neither supplies nor replacements can reach it")),
  AC_INT (SupplyArgs, days_unsupplied, N_ ("Days since it was resupplied"), 0, 9999),
  { NULL },
};

static void
suggest_supply (const AcWorld *world, void *args)
{
  const AcUpkeep *upkeep = ac_upkeep (world, ((SupplyArgs *) args)->unit);

  if (upkeep)
    ac_record_copy_matching (&ac_asl_supply.args, args, &ac_upkeep_kind.record, upkeep);
}

static bool
rule_on_supply (AcUmpire *umpire, const void *data, GError **error)
{
  const SupplyArgs *args = data;
  const char *name = ac_unit (umpire->world, args->unit)->name;

  if (!ac_element_needed (umpire->world, args->unit, error))
    return false;

  AcUpkeep *upkeep = ac_upkeep_edit (umpire->world, args->unit);
  if (upkeep->cut_off != args->cut_off)
    ac_umpire_take_news (umpire, args->unit,
                         args->cut_off ? ac_message (N_ ("%s is cut off"), name)
                                       : ac_message (N_ ("Supplies can reach %s again"), name));
  upkeep->cut_off = args->cut_off;
  set_days_unsupplied (umpire, args->unit, args->days_unsupplied);
  ac_log (umpire, N_ ("Ruled on the supply of %s"), name);
  return true;
}

const AcCommand ac_asl_supply = { "asl.supply", N_ ("Supply"), AC_RECORD (SupplyArgs, supply_fields), rule_on_supply,
                                  suggest_supply };
