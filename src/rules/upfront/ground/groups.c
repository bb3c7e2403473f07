#include "rules/upfront/ground/groups.h"

#include "rules/asl/army.h"

static const AcChoice stage_choices[] = {
  { "on-order", N_ ("On order") },
  { "waiting", N_ ("Waiting to enter") },
  { "in-play", N_ ("In play") },
  { NULL },
};

#define MP(Type) AC_INT (Type, mp, N_ ("MP of its slowest vehicle"), 1, 50, .initial = 12, AC_OWNER)

static const AcField group_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcUfGroup, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_CHOICE (AcUfGroup, stage, N_ ("Stage"), stage_choices, .initial = AC_UF_WAITING, AC_OWNER),
  AC_LIST (AcUfGroup, purchases, N_ ("Purchases"), &ac_uf_purchase_item, AC_OWNER),
  AC_BOOL (AcUfGroup, depleted, N_ ("Depleted"), AC_OWNER),
  AC_INT (AcUfGroup, moves, N_ ("Moves left"), 0, AC_UF_MOVES_A_CARD, AC_OWNER),
  AC_BOOL (AcUfGroup, flanking, N_ ("Flanking"), AC_OWNER),
  AC_BOOL (AcUfGroup, may_attach, N_ ("May join another group"), AC_OWNER),
  AC_BOOL (AcUfGroup, free_move, N_ ("Has its free move"), AC_OWNER),
  MP (AcUfGroup),
  { NULL },
};

const AcKind ac_uf_group_kind = { "upfront.group", AC_SEEN_BY_OWNER, AC_RECORD (AcUfGroup, group_fields) };

const AcUfGroup *
ac_uf_group (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_uf_group_kind, offsetof (AcUfGroup, unit), unit);
}

const AcUfGroup *
ac_uf_group_needed (const AcWorld *world, AcId unit, GError **error)
{
  const AcUfGroup *group = ac_uf_group (world, unit);

  if (!group)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("%s is a formation, not a Maneuver Group."),
                 ac_unit (world, unit)->name);
  return group;
}

AcUfGroup *
ac_uf_group_edit (AcWorld *fork, AcId unit)
{
  return ac_world_edit (fork, ac_uf_group (fork, unit));
}

const GArray *
ac_uf_group_force (const AcWorld *world, AcId unit)
{
  return ac_element (world, unit)->troops.force;
}

bool
ac_uf_force_is_manned (const GArray *force)
{
  AC_EACH (AcPiece, piece, force)
    if (piece->type <= AC_PIECE_LEADER || piece->type == AC_PIECE_VEHICLE)
      return true;
  return false;
}

bool
ac_uf_group_is_on_map (const AcWorld *world, const AcUfGroup *group)
{
  return ac_unit_is_on_map (world, ac_unit (world, group->unit));
}

int
ac_uf_group_moves_now (const AcWorld *world, const AcUfGroup *group)
{
  if (ac_uf_battle_is_on (world))
    return group->free_move;
  return group->stage == AC_UF_ON_ORDER ? 0 : group->moves;
}

void
ac_uf_end_free_moves (AcWorld *fork)
{
  AC_EACH_ENTITY (AcUfGroup, group, fork, &ac_uf_group_kind)
    if (group->free_move)
      ac_uf_group_edit (fork, group->unit)->free_move = false;
}

int
ac_uf_groups_in_play (const AcWorld *world, AcId side)
{
  int count = 0;

  AC_EACH_ENTITY (AcUfGroup, group, world, &ac_uf_group_kind)
    count += group->entity.side == side && group->stage == AC_UF_IN_PLAY;
  return count;
}

AcQuality
ac_uf_side_quality (const AcWorld *world, AcId side)
{
  g_autoptr (GArray) all = ac_force_new ();

  AC_EACH_ENTITY (AcUfGroup, group, world, &ac_uf_group_kind)
    if (group->entity.side == side && group->stage == AC_UF_IN_PLAY)
      ac_force_add_all (all, ac_uf_group_force (world, group->unit));
  return ac_force_totals (all).quality;
}

AcUfGroup *
ac_uf_group_create (AcWorld *fork, AcId unit)
{
  AcId side = ac_unit (fork, unit)->entity.side;
  g_autoptr (GDateTime) date = ac_time_to_date (ac_campaign (fork)->time);
  int elr = ac_usual_elr (fork, ac_nation_of (fork, side), g_date_time_get_year (date));

  ac_element_create (fork, unit);
  if (elr >= 0)
    ((AcElement *) ac_world_edit (fork, ac_element (fork, unit)))->troops.elr = elr;

  AcUfGroup *group = ac_world_create (fork, &ac_uf_group_kind, side);
  group->unit = unit;
  return group;
}

void
ac_uf_group_set_force (AcWorld *fork, AcId unit, const GArray *force)
{
  AcElement *element = ac_world_edit (fork, ac_element (fork, unit));

  ac_force_clear (element->troops.force);
  ac_force_add_all (element->troops.force, force);
  ac_force_sort (element->troops.force);
  ac_element_recount (fork, element);
}

bool
ac_uf_group_grant_moves (AcUmpire *umpire, AcId unit, bool flanking, GError **error)
{
  const AcUfGroup *old = ac_uf_group_needed (umpire->world, unit, error);

  if (!old)
    return false;
  if (old->moves > 0)
    return ac_refuse (error, _ ("%s has still to make the moves of its last card."),
                      ac_unit (umpire->world, unit)->name);

  AcUfGroup *group = ac_uf_group_edit (umpire->world, unit);
  group->moves = AC_UF_MOVES_A_CARD;
  group->flanking = flanking;
  return true;
}

typedef struct
{
  AcId unit;
  int elr, mp;
  bool motorised;
} GroupArgs;

static const AcField edit_fields[] = {
  AC_REF (GroupArgs, unit, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true),
  AC_INT (GroupArgs, elr, N_ ("ELR"), 0, 5),
  MP (GroupArgs),
  AC_BOOL (GroupArgs, motorised, N_ ("Its infantry rides"), .help = N_ ("It then moves with its vehicles’ MP")),
  { NULL },
};

static void
suggest_group (const AcWorld *world, void *data)
{
  GroupArgs *args = data;

  if (!ac_uf_group (world, args->unit))
    return;
  args->mp = ac_uf_group (world, args->unit)->mp;
  args->elr = ac_element (world, args->unit)->troops.elr;
  args->motorised = ac_element (world, args->unit)->troops.motorised;
}

static bool
edit_group (AcUmpire *umpire, const void *data, GError **error)
{
  const GroupArgs *args = data;

  if (!ac_uf_group_needed (umpire->world, args->unit, error))
    return false;

  AcElement *element = ac_world_edit (umpire->world, ac_element (umpire->world, args->unit));
  element->troops.elr = args->elr;
  element->troops.motorised = args->motorised;
  ac_uf_group_edit (umpire->world, args->unit)->mp = args->mp;
  ac_log (umpire, N_ ("Changed %s"), ac_unit (umpire->world, args->unit)->name);
  return true;
}

const AcCommand ac_uf_edit_group = { "upfront.group", N_ ("ELR and Vehicles"), AC_RECORD (GroupArgs, edit_fields),
                                     edit_group, suggest_group };
