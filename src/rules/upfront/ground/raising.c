/* New groups: those that are bought, with what a Sniper does to them, and those that a card gives. */
#include "rules/asl/army.h"
#include "rules/upfront/ground/groups.h"
#include "rules/upfront/ground/purchases.h"

#define HERO_SQUADS 3
#define HERO_LEADER "7-0"
#define ENGINEER_CHARGES 2
#define LONGEST_STEM 40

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
  ac_uf_group_set_force (fork, group->unit, force);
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
  ac_uf_group_set_force (fork, group->unit, force);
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
