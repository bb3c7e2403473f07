/* A side's whole force, army by army, with room to pencil in changes. */
#include "rules/syw/army.h"
#include "rules/syw/sheets/paper.h"
#include "rules/syw/sheets/parts.h"

static void
list_sheets (const AcView *view, GArray *sheets)
{
  g_autoptr (GPtrArray) brigades = ac_world_list (view->world, &ac_syw_brigade_kind);

  if (brigades->len > 0)
    ac_sheets_add (sheets, &ac_syw_roster_sheet, g_strdup ("roster"), g_strdup (_ ("Roster")), AC_NO_ID);
}

static void
add_adjustment (AcBlock *table, int points, bool shown)
{
  g_autofree char *text = ac_syw_signed_text (-points);

  ac_block_add_item (table, shown && points > 0 ? text : NULL, "%s", shown && points == 0 ? text : "");
}

static bool
is_colonel_of (AcSywCommander commander, const AcSywBrigade *brigade, guint regiment)
{
  return !commander.chief && commander.brigade == brigade && commander.regiment == (int) regiment;
}

static void
add_brigade (const AcWorld *world, AcBlock *table, const AcSywBrigade *brigade)
{
  AcSywCommander general = brigade->army != AC_NO_ID ? ac_syw_general (world, brigade->army) : (AcSywCommander){ NULL };
  AcSywCommander brigadier = ac_syw_brigadier (world, brigade);

  for (guint i = 0; i < brigade->regiments->len; i++)
    {
      const AcSywRegiment *regiment = &g_array_index (brigade->regiments, AcSywRegiment, i);
      bool led = ac_has_text (regiment->colonel);
      g_autofree char *rating = ac_syw_rating_text (regiment->rating);

      ac_block_add_item (table, i == 0 ? brigade->name : NULL, "%s", "");
      ac_block_add_item (table, NULL, "%s", regiment->name);
      ac_block_add_item (table, NULL, "%s", _ (ac_syw_troop_choices[regiment->type].label));
      ac_block_add_item (table, NULL,
                         is_colonel_of (general, brigade, i)     ? _ ("%s (general)")
                         : is_colonel_of (brigadier, brigade, i) ? _ ("%s (brigadier)")
                                                                 : "%s",
                         led ? regiment->colonel : "—");
      ac_block_add_item (table, NULL, "%s", led ? rating : "");
      add_adjustment (table, brigade->casualties, i == 0);
      add_adjustment (table, brigade->tired, i == 0);
      ac_block_add_blank (table, 0);
    }
}

static void
add_brigades (const AcWorld *world, GPtrArray *blocks, AcId side, AcId unit)
{
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);

  table->ruling = AC_RULED_BY_GROUP;
  ac_block_add_column (table, _ ("Brigade"), 102, false);
  ac_block_add_column (table, _ ("Regiment"), 108, false);
  ac_block_add_column (table, _ ("Troops"), 67, false);
  ac_block_add_column (table, _ ("Colonel"), 114, false);
  ac_block_add_column (table, _ ("Rating"), 72, false);
  ac_block_add_column (table, _ ("Casualties"), 46, true);
  ac_block_add_column (table, _ ("Tired"), 30, true);
  ac_block_add_column (table, _ ("Changes"), 51, false);
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, side))
    if (brigade->army == unit)
      add_brigade (world, table, brigade);
}

static void
add_army (const AcView *view, GPtrArray *blocks, const AcSywArmy *army)
{
  AcSywCommander general = ac_syw_general (view->world, army->unit);
  g_autofree char *name = ac_message_render (general.name);
  g_autofree char *rating = ac_syw_rating_text (general.rating);
  AcBlock *banner = ac_syw_add_banner (view, blocks, army->entity.side, ac_syw_army_name (view->world, army));

  ac_block_add_item (banner, general.chief ? _ ("C-in-C") : _ ("General"), "%s, %s", name, rating);
  if (army->square > 0)
    ac_block_add_item (banner, _ ("Square"), "%d", army->square);
  ac_block_add_item (banner, _ ("Batteries"), "%d", ac_syw_all_guns (view->world, army));
  if (army->pontoons)
    ac_block_add_item (banner, NULL, "%s", _ ("Pontoons"));
  add_brigades (view->world, blocks, army->entity.side, army->unit);
}

static void
add_undeployed (const AcView *view, GPtrArray *blocks, AcId side)
{
  bool any = false;

  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (view->world, side))
    any = any || brigade->army == AC_NO_ID;
  if (!any)
    return;

  AcBlock *banner = ac_syw_add_banner (view, blocks, side, _ ("Not yet in an army"));
  AC_EACH_ENTITY (AcSywChief, chief, view->world, &ac_syw_chief_kind)
    if (chief->entity.side == side && chief->army == AC_NO_ID)
      {
        g_autofree char *rating = ac_syw_rating_text (chief->rating);
        ac_block_add_item (banner, _ ("C-in-C"), "%s, %s", chief->name, rating);
      }
  add_brigades (view->world, blocks, side, AC_NO_ID);
}

static void
add_side (const AcView *view, AcId side, GPtrArray *blocks)
{
  AC_EACH_ENTITY (AcSywArmy, army, view->world, &ac_syw_army_kind)
    if (army->entity.side == side && ac_syw_brigade_count (view->world, army->unit) > 0)
      add_army (view, blocks, army);
  add_undeployed (view, blocks, side);
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  ac_syw_date_sheet (view, document, ac_campaign (view->world)->turn, _ ("brigades and colonels by seniority"));
  ac_syw_add_each_side (view, document->blocks, add_side);
}

const AcSheetType ac_syw_roster_sheet = { "roster", list_sheets, build };
