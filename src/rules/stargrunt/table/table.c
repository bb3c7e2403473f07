#include "rules/stargrunt/table/interrupts.h"

#include <math.h>

static const AcField piece_fields[] = {
  AC_REF (AcSgPiece, side, N_ ("Side"), "side", .on_delete = AC_ON_DELETE_FORGET),
  AC_POINT (AcSgPiece, at, N_ ("Position"), AC_REQUIRED),
  AC_BOOL (AcSgPiece, hidden, N_ ("Hidden")),
  AC_CHOICE (AcSgPiece, type, N_ ("Type"), ac_sg_type_choices),
  AC_CHOICE (AcSgPiece, symbol, N_ ("Symbol"), ac_symbol_choices),
  AC_INT (AcSgPiece, figures, N_ ("Figures"), 0, AC_SG_MAX_FIGURES),
  AC_CHOICE (AcSgPiece, quality, N_ ("Quality"), ac_sg_quality_choices),
  AC_INT (AcSgPiece, leadership, N_ ("Leadership"), 0, 3),
  AC_CHOICE (AcSgPiece, confidence, N_ ("Confidence"), ac_sg_confidence_choices),
  AC_INT (AcSgPiece, suppression, N_ ("Suppression markers"), 0, AC_SG_MAX_SUPPRESSION),
  AC_BOOL (AcSgPiece, panicked, N_ ("Panicked")),
  AC_BOOL (AcSgPiece, in_position, N_ ("In position")),
  AC_CHOICE (AcSgPiece, works, N_ ("Fighting position"), ac_sg_works_choices),
  AC_CHOICE (AcSgPiece, damage, N_ ("Damage"), ac_sg_damage_choices),
  AC_INT (AcSgPiece, actions, N_ ("Actions left"), 0, AC_SG_ACTIONS),
  AC_INT (AcSgPiece, watchers, N_ ("Elements on overwatch"), 0, AC_SG_MAX_ELEMENTS),
  AC_INT (AcSgPiece, jammed, N_ ("Weapons jammed"), 0, AC_SG_MAX_ELEMENTS),
  AC_INT (AcSgPiece, broken, N_ ("Weapons broken"), 0, AC_SG_MAX_ELEMENTS),
  { NULL },
};

static const AcField watcher_fields[] = {
  AC_REF (AcSgWatcher, unit, N_ ("Unit"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_INT (AcSgWatcher, element, N_ ("Element"), 0, AC_SG_MAX_ELEMENTS),
  { NULL },
};

static const AcRecord piece_record = AC_RECORD (AcSgPiece, piece_fields);
static const AcRecord watcher_record = AC_RECORD (AcSgWatcher, watcher_fields);

static const AcField table_fields[] = {
  AC_ENTITY_FIELDS,
  AC_RECORDS (AcSgTable, pieces, N_ ("Counters"), &piece_record, AC_PUBLIC),
  AC_REF (AcSgTable, last_side, N_ ("Last to activate"), "side", .on_delete = AC_ON_DELETE_FORGET, AC_PUBLIC),
  AC_REF (AcSgTable, side_up, N_ ("To act"), "side", .on_delete = AC_ON_DELETE_FORGET, AC_PUBLIC),
  AC_BOOL (AcSgTable, begun, N_ ("Begun"), AC_PUBLIC),
  AC_REF (AcSgTable, active, N_ ("Acting"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_BOOL (AcSgTable, snapped, N_ ("It has drawn snap fire")),
  AC_RECORDS (AcSgTable, tested, N_ ("Holding their fire"), &watcher_record),
  { NULL },
};

const AcKind ac_sg_table_kind = { "stargrunt.table", AC_SEEN_BY_ALL, AC_RECORD (AcSgTable, table_fields) };

const AcSgTable *
ac_sg_table (const AcWorld *world)
{
  return ac_world_only (world, &ac_sg_table_kind);
}

AcSgTable *
ac_sg_edit_table (AcWorld *fork)
{
  return ac_world_edit (fork, ac_sg_table (fork));
}

AcPoint
ac_sg_place (const AcWorld *world, AcId unit)
{
  return ac_unit (world, unit)->at;
}

int
ac_sg_actions_left (const AcWorld *world, const AcSgTroops *troops)
{
  if (!ac_sg_is_fighting (world, troops))
    return 0;
  return troops->activated ? troops->actions : AC_SG_ACTIONS;
}

AcSgPiece
ac_sg_piece_of (const AcWorld *world, const AcSgTroops *troops)
{
  const AcUnit *unit = ac_unit (world, troops->unit);
  AcSgPiece piece = { .side = troops->entity.side,
                      .at = unit->at,
                      .type = troops->type,
                      .symbol = unit->symbol,
                      .figures = troops->figures,
                      .quality = troops->quality,
                      .leadership = troops->leadership,
                      .confidence = ac_sg_is_lone (troops) ? AC_SG_CONFIDENT : troops->confidence,
                      .suppression = troops->suppression,
                      .panicked = troops->panicked,
                      .in_position = troops->in_position,
                      .works = troops->works,
                      .damage = troops->damage,
                      .actions = ac_sg_actions_left (world, troops) };

  AC_EACH (AcSgElement, element, troops->elements)
    {
      piece.watchers += element->overwatch;
      piece.jammed += element->state == AC_SG_WEAPON_JAMMED;
      piece.broken += element->state == AC_SG_WEAPON_BROKEN;
    }
  return piece;
}

static int
compare_pieces (gconstpointer one, gconstpointer other)
{
  const AcSgPiece *a = one;
  const AcSgPiece *b = other;

  if (a->side != b->side)
    return a->side < b->side ? -1 : 1;
  if (a->hidden != b->hidden)
    return a->hidden - b->hidden;
  return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

static void
add_hidden_counter (GArray *pieces, AcId side, AcPoint at)
{
  AcSgPiece piece = { side, at, true };

  g_array_append_val (pieces, piece);
}

void
ac_sg_lay_out_pieces (AcWorld *fork)
{
  AcSgTable *table = ac_sg_edit_table (fork);
  const AcSgTroops *acting =
      ac_sg_declared (fork) ? ac_sg_troops (fork, ac_sg_declared (fork)->unit) : ac_sg_active (fork);

  table->side_up = acting ? acting->entity.side : ac_sg_side_due (fork);
  table->entity.map = ac_campaign (fork)->entity.map;
  g_array_set_size (table->pieces, 0);
  AC_EACH_ENTITY (AcSgTroops, troops, fork, &ac_sg_troops_kind)
    {
      AcSgPiece piece = ac_sg_piece_of (fork, troops);

      if (!ac_unit_is_on_map (fork, ac_unit (fork, troops->unit)))
        continue;
      if (troops->hidden)
        add_hidden_counter (table->pieces, piece.side, piece.at);
      else
        g_array_append_val (table->pieces, piece);
      AC_EACH (AcPoint, dummy, troops->dummies)
        add_hidden_counter (table->pieces, piece.side, *dummy);
    }
  g_array_sort (table->pieces, compare_pieces);
}

const AcSgTroops *
ac_sg_active (const AcWorld *world)
{
  const AcSgTroops *last = ac_sg_troops (world, ac_sg_table (world)->active);

  if (last && last->activated && ac_sg_actions_left (world, last) > 0)
    return last;

  /* A transferred activation may be waiting, or the one that it broke into. */
  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    if (troops->activated && ac_sg_actions_left (world, troops) > 0)
      return troops;
  return NULL;
}

AcId
ac_sg_side_due (const AcWorld *world)
{
  AcId last = ac_sg_table (world)->last_side;
  AcId first = AC_NO_ID;
  AcId next = AC_NO_ID;

  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    {
      AcId side = troops->entity.side;

      if (troops->activated || !ac_sg_is_fighting (world, troops))
        continue;
      first = first ? MIN (first, side) : side;
      if (side > last)
        next = next ? MIN (next, side) : side;
    }
  return next ? next : first;
}

void
ac_sg_refresh (AcWorld *fork, AcId unit)
{
  AcSgTroops *troops = ac_sg_edit_troops (fork, unit);

  troops->activated = true;
  troops->actions = AC_SG_ACTIONS;
  troops->watching = false;
  troops->picked = AC_NO_ID;
  troops->hiding_shifts = 0;
  ac_sg_end_overwatch (fork, unit);
}

void
ac_sg_activate (AcWorld *fork, AcId unit)
{
  AcSgTable *table = ac_sg_edit_table (fork);
  const AcSgTroops *troops = ac_sg_troops (fork, unit);

  if (table->active != unit || !troops->activated)
    {
      table->snapped = false;
      g_array_set_size (table->tested, 0);
    }
  table->active = unit;
  table->begun = true;
  if (troops->activated)
    return;
  table->last_side = troops->entity.side;
  AC_EACH_ENTITY (AcSgTroops, other, fork, &ac_sg_troops_kind)
    if (other->actions > 0)
      ac_sg_edit_troops (fork, other->unit)->actions = 0;
  ac_sg_refresh (fork, unit);
}

const AcSgTroops *
ac_sg_nearest_enemy (const AcWorld *world, AcId side, AcPoint at)
{
  const AcSgTroops *nearest = NULL;
  double least = INFINITY;

  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    if (troops->entity.side != side && !troops->hidden && ac_sg_is_fighting (world, troops)
        && ac_point_distance (at, ac_sg_place (world, troops->unit)) < least)
      {
        least = ac_point_distance (at, ac_sg_place (world, troops->unit));
        nearest = troops;
      }
  return nearest;
}

bool
ac_sg_is_on_table (const AcWorld *world, AcPoint at)
{
  AcVec extent = ac_ground_extent (&ac_current_map (world)->ground);

  return at.x >= 0 && at.y >= 0 && at.x <= round (extent.x) && at.y <= round (extent.y);
}

char *
ac_sg_whereabouts (const AcWorld *world, AcPoint at)
{
  return ac_message (N_ ("%d″ east, %d″ south"), (int) lround ((double) at.x / AC_SG_METRES_AN_INCH),
                     (int) lround ((double) at.y / AC_SG_METRES_AN_INCH));
}

const AcSgTroops *
ac_sg_need_troops (const AcWorld *world, AcId unit, GError **error)
{
  const AcSgTroops *troops = ac_sg_troops (world, unit);

  if (!troops)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("%s is a formation. Choose one of its units."),
                 ac_sg_name (world, unit));
  return troops;
}
