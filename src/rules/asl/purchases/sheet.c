#include "rules/asl/purchases/sheet.h"

#include "base/list-text.h"
#include "rules/asl/force-sheet.h"
#include "rules/asl/purchases/audit.h"
#include "rules/asl/table/game.h"
#include "rules/asl/wording.h"

typedef struct
{
  const AcView *view;
  const AcPart *part;
  GPtrArray *blocks;
} Sheet;

static AcBlock *
add_counters (const Sheet *sheet, const GArray *force)
{
  return ac_blocks_add_force (sheet->blocks, sheet->view->world, sheet->part->entity.side, force);
}

/* A combined force's detachments come from its elements in their order. Gives the first row of counters. */
static AcBlock *
add_own_force (const Sheet *sheet)
{
  const AcPart *part = sheet->part;
  g_autoptr (GArray) away = ac_force_dup (part->purchases.detached);
  AcBlock *first = NULL;

  if (part->contingents->len < 2)
    {
      g_autoptr (GArray) force = ac_part_on_table (part);
      return add_counters (sheet, force);
    }
  AC_EACH (AcContingent, contingent, part->contingents)
    {
      g_autoptr (GArray) force = ac_force_new ();
      g_autofree char *lead = g_strdup_printf ("%s.", contingent->name);

      AC_EACH (AcPiece, piece, contingent->force)
        ac_force_add (force, piece, piece->count - ac_force_take (away, piece, piece->count));
      ac_blocks_add_paragraph (sheet->blocks, lead, _ ("%d BPV."), ac_force_totals (force).bpv);

      AcBlock *counters = add_counters (sheet, force);
      first = first ? first : counters;
    }
  return first;
}

static void
add_markers (const AcPart *part, AcBlock *counters)
{
  AC_EACH (AcBattery, battery, part->purchases.batteries)
    ac_block_add_item (counters, _ ("OBA"), _ ("%dmm"), battery->calibre)->count = battery->count;
  if (part->dummies > 0)
    ac_block_add_item (counters, _ ("Dummy"), "?")->count = part->dummies;
}

/* Only the referee's view holds the battle, and with it the turn of entry. */
static void
introduce_group (const Sheet *sheet, guint index, AcArrival arrival)
{
  const AcPart *part = sheet->part;
  const AcBattle *battle = ac_world_get (sheet->view->world, &ac_battle_kind, part->battle);
  int turn = battle ? ac_battle_entry_turn (battle, part->entity.id, index) : 0;
  const char *edge = ac_clause_facts (&part->scenario, part, NULL).own_edge;

  if (arrival == AC_AT_START)
    ac_blocks_add_paragraph (sheet->blocks, _ ("Attached"), "%s", _ ("for this scenario, and deployed with the rest."));
  else if (arrival == AC_IN_RESERVE)
    ac_blocks_add_paragraph (sheet->blocks, _ ("Reserves"), "%s",
                             _ ("set up behind the lines, under cloaking counters. All are released once any is fired "
                                "on or the enemy comes close."));
  else if (turn > 0)
    ac_blocks_add_paragraph (sheet->blocks, _ ("Reinforcements"),
                             _ ("enter on turn %d along the %s edge. Warn their owner on turn %d."), turn, edge,
                             turn - 1);
  else
    ac_blocks_add_paragraph (sheet->blocks, _ ("Reinforcements"),
                             _ ("enter along the %s edge. The referee warns you one turn before they arrive."), edge);
}

static void
add_works (const Sheet *sheet)
{
  g_autofree char *text = ac_works_text (sheet->part->purchases.works);

  if (*text)
    ac_blocks_add_paragraph (sheet->blocks, _ ("Fortifications."),
                             ac_length (sheet->part->allowance.standing) > 0
                                 ? _ ("%s. Those from earlier battles stand where they stood.")
                                 : "%s.",
                             text);
}

static char *
force_name (const AcPart *part)
{
  GString *name = g_string_new (NULL);

  AC_EACH (AcContingent, contingent, part->contingents)
    ac_list_add (name, " + ", "%s", contingent->name);
  return g_string_free (name, FALSE);
}

void
ac_sheet_add_force (const AcView *view, const AcPart *part, GPtrArray *blocks)
{
  Sheet sheet = { view, part, blocks };
  g_autoptr (GArray) fielded = ac_part_fielded (part);
  g_autofree char *name = part->contingents->len > 1 ? force_name (part) : g_strdup (part->name);
  g_autofree char *setup = ac_setup_text (view->world, part);
  g_autofree char *detached = ac_pieces_text (part->purchases.detached);
  AcBlock *banner = ac_blocks_add (blocks, AC_BLOCK_BANNER, name);

  banner->colour = ac_side_rgb (view, part->entity.side);
  ac_block_add_item (banner, _ ("ELR"), "%d", part->troops.elr);
  ac_block_add_item (banner, _ ("SAN"), "%d", part->san);
  ac_block_add_item (banner, _ ("BPV"), "%d", ac_force_totals (fielded).bpv);
  ac_blocks_add_paragraph (blocks, _ ("Set-up."), "%s", setup);
  add_markers (part, add_own_force (&sheet));
  for (guint i = 0; i < part->purchases.groups->len; i++)
    {
      const AcAttachedGroup *group = &g_array_index (part->purchases.groups, AcAttachedGroup, i);

      introduce_group (&sheet, i, group->arrival);
      add_counters (&sheet, group->pieces);
    }
  add_works (&sheet);
  if (*detached)
    ac_blocks_add_paragraph (blocks, _ ("Detached,"), _ ("and not in this scenario: %s."), detached);
  ac_game_add_ticks (view->world, part, blocks);
}

void
ac_sheet_add_force_rules (const AcPart *part, AcBlock *rules)
{
  g_autoptr (GArray) force = ac_part_on_table (part);
  g_autofree char *modules = ac_batteries_text (part->purchases.batteries);
  int mol = part->purchases.mol;

  if (*modules)
    ac_block_add_item (rules, NULL, _ ("%s has off-board artillery, with a radio for each module: %s."), part->name,
                       modules);
  if (mol > 0)
    ac_block_add_item (rules, NULL, ngettext ("%s has MOL for %d squad.", "%s has MOL for %d squads.", mol), part->name,
                       mol);
  if (part->troops.short_of_ammunition)
    ac_block_add_item (rules, NULL, _ ("%s suffers Ammo Shortage."), part->name);
  AC_EACH (AcPiece, piece, force)
    if (piece->wounded)
      {
        g_autofree char *name = ac_piece_call_name (piece);
        ac_block_add_item (rules, NULL, _ ("The %s (marked *) starts under a wound counter."), name);
      }
}
