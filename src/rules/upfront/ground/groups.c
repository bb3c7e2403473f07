#include "rules/upfront/ground/groups.h"

#include "rules/asl/army.h"
#include "rules/upfront/ground/board.h"
#include "rules/upfront/ground/purchases.h"

#define HERO_SQUADS 3
#define HERO_LEADER "7-0"
#define ENGINEER_CHARGES 2
#define LONGEST_STEM 40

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

static void
set_force (AcWorld *fork, AcId unit, const GArray *force)
{
  AcElement *element = ac_world_edit (fork, ac_element (fork, unit));

  ac_force_clear (element->troops.force);
  ac_force_add_all (element->troops.force, force);
  ac_force_sort (element->troops.force);
  ac_element_recount (fork, element);
}

static bool
has_unit_named (const AcWorld *world, AcId side, const char *name)
{
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side == side && g_str_equal (unit->name, name))
      return true;
  return false;
}

/* Only the side's own names are looked at, or the number would count the enemy's groups. */
static char *
free_name (const AcWorld *world, AcId side, const char *stem)
{
  g_autofree char *start = g_utf8_substring (stem, 0, MIN (g_utf8_strlen (stem, -1), LONGEST_STEM));

  for (int number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %d", start, number);

      if (!has_unit_named (world, side, name))
        return g_steal_pointer (&name);
    }
}

/* Takes `name`. */
static AcUfGroup *
raise_group (AcWorld *fork, AcId side, char *name, AcSymbol symbol, AcSize size)
{
  AcUnit *unit = ac_world_create (fork, &ac_unit_kind, side);

  ac_take_text (&unit->name, name);
  unit->symbol = symbol;
  unit->size = size;
  return ac_uf_group_create (fork, unit->entity.id);
}

/* What has gone from the purchase list since it was bought is left out. */
static void
muster_purchases (AcWorld *fork, const AcUfGroup *group)
{
  g_autoptr (GArray) force = ac_force_new ();

  AC_EACH (char *, name, group->purchases)
    {
      const AcUfPurchaseRow *row = ac_uf_purchase_named (fork, group->entity.side, *name);

      if (row)
        ac_uf_purchase_muster (fork, row, group->depleted, force, NULL);
    }
  set_force (fork, group->unit, force);
}

AcId
ac_uf_group_order (AcUmpire *umpire, AcId side, const char *name, const GArray *purchases, GError **error)
{
  AcWorld *world = umpire->world;
  int cpp = 0;

  if (!ac_uf_purchases_price (world, side, purchases, &cpp, error))
    return AC_NO_ID;

  const AcUfPurchaseRow *first = ac_uf_purchase_named (world, side, g_array_index (purchases, char *, 0));
  AcUfGroup *group =
      raise_group (world, side, ac_has_text (name) ? g_strdup (name) : free_name (world, side, first->name),
                   first->symbol, first->size);

  group->stage = AC_UF_ON_ORDER;
  AC_EACH (char *, bought, purchases)
    *(char **) ac_array_grow (group->purchases) = g_strdup (ac_uf_purchase_named (world, side, *bought)->name);
  muster_purchases (world, group);

  /* Its infantry may ride only if the referee says so. */
  ((AcElement *) ac_world_edit (world, ac_element (world, group->unit)))->troops.motorised = false;
  return group->unit;
}

static int
price_of (const AcWorld *world, AcId side, const char *name)
{
  const AcUfPurchaseRow *row = ac_uf_purchase_named (world, side, name);

  return row ? row->cpp : 0;
}

int
ac_uf_group_price (const AcWorld *world, AcId unit)
{
  const AcUfGroup *group = ac_uf_group (world, unit);
  int cpp = 0;

  AC_EACH (char *, name, group ? group->purchases : NULL)
    cpp += price_of (world, group->entity.side, *name);
  return cpp;
}

static bool
drop_one (AcUfGroup *group, const char *name)
{
  for (guint i = group->purchases->len; i > 0; i--)
    if (ac_same_name (g_array_index (group->purchases, char *, i - 1), name))
      {
        g_clear_pointer (&g_array_index (group->purchases, char *, i - 1), g_free);
        g_array_remove_index (group->purchases, i - 1);
        return true;
      }
  return false;
}

bool
ac_uf_group_drop (AcUmpire *umpire, AcId unit, const GArray *purchases, GError **error)
{
  if (!ac_uf_group_needed (umpire->world, unit, error))
    return false;

  AcUfGroup *group = ac_uf_group_edit (umpire->world, unit);
  AC_EACH (char *, name, purchases)
    if (!drop_one (group, *name))
      return ac_refuse (error, _ ("%s has no “%s” to give up."), ac_unit (umpire->world, unit)->name, *name);
  if (group->purchases->len == 0)
    ac_world_delete (umpire->world, unit);
  else
    muster_purchases (umpire->world, group);
  return true;
}

void
ac_uf_group_suggest_drops (const AcWorld *world, AcId unit, int cpp, GArray **drops)
{
  const AcUfGroup *group = ac_uf_group (world, unit);
  int price = ac_uf_group_price (world, unit);

  if (!*drops)
    *drops = ac_array_new (sizeof (char *), NULL);
  if (!group || price <= cpp)
    return;

  /* For each sum that the purchases can make, the last one that makes it, counting from 1. */
  int most = MAX (cpp, 0);
  g_autofree guint *last = g_new0 (guint, most + 1);
  g_autofree bool *kept = g_new0 (bool, group->purchases->len);
  const char *const *names = (const char *const *) group->purchases->data;

  for (guint i = 0; i < group->purchases->len; i++)
    for (int each = price_of (world, group->entity.side, names[i]), sum = most; each > 0 && sum >= each; sum--)
      if (!last[sum] && (sum == each || last[sum - each]))
        last[sum] = i + 1;
  while (most > 0 && !last[most])
    most--;
  for (; most > 0; most -= price_of (world, group->entity.side, names[last[most] - 1]))
    kept[last[most] - 1] = true;
  for (guint i = 0; i < group->purchases->len; i++)
    if (!kept[i])
      *(char **) ac_array_grow (*drops) = g_strdup (names[i]);
}

void
ac_uf_group_deplete (AcUmpire *umpire, AcId unit)
{
  if (!ac_uf_group (umpire->world, unit))
    return;

  AcUfGroup *group = ac_uf_group_edit (umpire->world, unit);
  group->depleted = true;
  muster_purchases (umpire->world, group);
}

void
ac_uf_group_release (AcUmpire *umpire, AcId unit)
{
  const AcUfGroup *group = ac_uf_group (umpire->world, unit);

  if (group && group->stage == AC_UF_ON_ORDER)
    ac_uf_group_edit (umpire->world, unit)->stage = AC_UF_WAITING;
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

/* The nation's first squad of that quality, with engineers first if they are wanted; failing that, its first. */
static const AcPiece *
squad_of (const AcWorld *world, const char *nation, AcQuality quality, bool engineer)
{
  const AcPiece *best = NULL;
  int best_fit = -1;

  AC_EACH_PIECE_OF (row, world, nation)
  {
    int fit = 2 * (row->piece.quality == quality) + (row->piece.engineer == engineer);

    if (row->piece.type == AC_PIECE_SQUAD && fit > best_fit)
      {
        best = &row->piece;
        best_fit = fit;
      }
  }
  return best;
}

/* A card gives these counters whether or not the nation's table lists them. */
static void
add_named (const AcWorld *world, const char *nation, GArray *force, const char *name, AcPieceType type, int count)
{
  const AcCatalogueRow *row = ac_catalogue_find (world, nation, name);

  ac_force_add (force, row ? &row->piece : &(AcPiece){ (char *) name, (char *) "", type }, count);
}

static AcId
raise_at_once (AcWorld *fork, AcId side, const char *stem, AcSymbol symbol, AcSize size, const GArray *force)
{
  AcUfGroup *group = raise_group (fork, side, free_name (fork, side, stem), symbol, size);

  group->moves = AC_UF_MOVES_A_CARD;
  group->may_attach = true;
  set_force (fork, group->unit, force);
  return group->unit;
}

static bool
goes_leaderless (const char *nation)
{
  static const char *const stems[] = { "Japan", "Finn", "Finland" };

  for (gsize i = 0; i < G_N_ELEMENTS (stems); i++)
    if (g_ascii_strncasecmp (nation, stems[i], strlen (stems[i])) == 0)
      return true;
  return false;
}

AcId
ac_uf_group_heroes (AcUmpire *umpire, AcId side)
{
  const char *nation = ac_nation_of (umpire->world, side);
  g_autoptr (GArray) force = ac_force_new ();

  ac_force_add (force, squad_of (umpire->world, nation, AC_FIRST_LINE, false), HERO_SQUADS);
  if (!goes_leaderless (nation))
    add_named (umpire->world, nation, force, HERO_LEADER, AC_PIECE_LEADER, 1);
  return raise_at_once (umpire->world, side, _ ("Volunteers"), AC_SYMBOL_INFANTRY, AC_SIZE_PLATOON, force);
}

AcId
ac_uf_group_engineers (AcUmpire *umpire, AcId side)
{
  const char *nation = ac_nation_of (umpire->world, side);
  ac_autoboxed AcPiece *squad = ac_boxed_dup (&ac_piece_record, squad_of (umpire->world, nation, AC_ELITE, true));
  g_autoptr (GArray) force = ac_force_new ();

  squad->engineer = true;
  ac_force_add (force, squad, 1);
  add_named (umpire->world, nation, force, "DC", AC_PIECE_WEAPON, ENGINEER_CHARGES);
  return raise_at_once (umpire->world, side, _ ("Sappers"), AC_SYMBOL_ENGINEER, AC_SIZE_SQUAD, force);
}

bool
ac_uf_may_attach (const AcWorld *world, AcId unit, AcId to, GError **error)
{
  const AcUfGroup *group = ac_uf_group_needed (world, unit, error);
  const AcUfGroup *host = group ? ac_uf_group_needed (world, to, error) : NULL;
  const char *name = ac_unit (world, unit)->name;

  if (!host)
    return false;
  if (host == group || host->entity.side != group->entity.side)
    return ac_refuse (error, _ ("%s can join only another group of its own side."), name);
  if (!ac_uf_group_is_on_map (world, host))
    return ac_refuse (error, _ ("%s is not on the map."), ac_unit (world, to)->name);
  if (ac_uf_battle_is_on (world))
    return ac_refuse (error, _ ("Groups cannot be joined during a battle."));
  if (group->may_attach)
    return true;

  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  return (ac_uf_group_is_on_map (world, group)
          && ac_uf_hex_equal (ac_uf_hex (board, ac_unit (world, unit)->at), ac_uf_hex (board, ac_unit (world, to)->at)))
         || ac_refuse (error,
                       _ ("%s must be in the same hex to join. Only the troops of a Hero or Pillbox card may join any "
                          "group, as they arrive."),
                       name);
}

static bool
attach (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfAttachArgs *args = data;
  AcWorld *world = umpire->world;

  if (!ac_uf_may_attach (world, args->unit, args->to, error))
    return false;

  g_autoptr (GArray) force = ac_force_dup (ac_uf_group_force (world, args->to));
  g_autofree char *line =
      ac_message (N_ ("%s joined %s"), ac_unit (world, args->unit)->name, ac_unit (world, args->to)->name);

  ac_force_add_all (force, ac_uf_group_force (world, args->unit));
  set_force (world, args->to, force);
  ac_world_delete (world, args->unit);
  ac_log (umpire, "%s", line);
  ac_tell (umpire, args->to, "%s", line);
  return true;
}

static const AcField attach_fields[] = {
  AC_REF (AcUfAttachArgs, unit, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true),
  AC_REF (AcUfAttachArgs, to, N_ ("Joins"), "unit", AC_REQUIRED),
  { NULL },
};

const AcCommand ac_uf_attach = { "upfront.attach", N_ ("Join Another Group"), AC_RECORD (AcUfAttachArgs, attach_fields),
                                 attach,           .by_side = true,           .by_post = true };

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
