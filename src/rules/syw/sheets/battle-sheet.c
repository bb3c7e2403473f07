/* All that is needed to set up a battle on the table, and to bring back its result. */
#include "base/list-text.h"
#include "rules/syw/battle.h"
#include "rules/syw/sheets/paper.h"
#include "rules/syw/sheets/parts.h"
#include "rules/syw/sighting.h"

#define CROWDED_SHARE 0.66

static void
list_sheets (const AcView *view, GArray *sheets)
{
  AC_EACH_ENTITY (AcSywBattle, battle, view->world, &ac_syw_battle_kind)
    if (view->audience == AC_REFEREE || ac_syw_array (view->world, battle->entity.id, view->audience))
      {
        AcSheet *sheet =
            ac_sheets_add (sheets, &ac_syw_battle_sheet, g_strdup (battle->name),
                           ac_message_render_take (ac_syw_battle_message (view->world, battle)), battle->entity.id);

        sheet->when = g_strdup_printf (_ ("turn %d"), battle->turn);
        sheet->battle_turn = battle->turn;
      }
}

static char *
role_text (const AcView *view, const AcSywBattle *battle)
{
  if (battle->attacker == AC_NO_ID)
    return g_strdup (_ ("Encounter: both sides attack"));
  if (view->audience == AC_REFEREE)
    return g_strdup_printf (_ ("Attack against defence: %s attacks"), ac_side_name (view->world, battle->attacker));
  return g_strdup (view->audience == battle->attacker ? _ ("Attack against defence: you attack")
                                                      : _ ("Attack against defence: you defend"));
}

static void
add_regiments (AcBlock *table, const AcSywFielded *brigade)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const AcSywRegiment *regiments = (const AcSywRegiment *) brigade->regiments->data;

  /* Each run of one type of troops is named once. */
  for (guint i = 0; i < brigade->regiments->len; i++)
    if (i > 0 && regiments[i].type == regiments[i - 1].type)
      g_string_append_printf (names, ", %s", regiments[i].name);
    else
      ac_list_add (names, ". ", "%s: %s", _ (ac_syw_troop_choices[regiments[i].type].label), regiments[i].name);
  ac_block_add_item (table, NULL, "%s", names->str);
}

static void
add_quality (AcBlock *table, const AcSywFielded *brigade)
{
  g_autofree char *total = ac_syw_signed_text (-brigade->casualties - brigade->tired);

  if (brigade->casualties > 0 && brigade->tired > 0)
    ac_block_add_item (table, total, _ ("casualties −%d, tired −%d"), brigade->casualties, brigade->tired);
  else
    ac_block_add_item (table, total, "%s",
                       brigade->casualties > 0 ? _ ("casualties")
                       : brigade->tired > 0    ? _ ("tired")
                                               : "");
}

static bool
is_support (const AcSywFielded *brigade)
{
  return brigade->arrives > 0;
}

static bool
has_support (const AcSywArray *array)
{
  AC_EACH (AcSywFielded, brigade, array->brigades)
    if (is_support (brigade))
      return true;
  return false;
}

static void
add_arrival (AcBlock *table, const AcSywFielded *brigade, bool fought)
{
  g_autofree char *when = g_strdup_printf (_ ("Turn %d"), brigade->arrives);

  if (!is_support (brigade))
    ac_block_add_item (table, NULL, "%s", _ ("On the table"));
  else
    ac_block_add_item (table, when, _ ("%s, from %s"), _ (ac_syw_entry_choices[brigade->entry].label), brigade->lent_by)
        ->count = !fought;
}

static void
add_brigade (AcBlock *table, const AcSywFielded *brigade, bool supported, bool fought)
{
  g_autofree char *commander = ac_message_render (brigade->commander);
  g_autofree char *rating = ac_syw_rating_text (brigade->rating);

  ac_block_add_item (table, brigade->name, brigade->commander_fell ? _ ("%s, %s · fell") : "%s, %s", commander, rating);
  add_regiments (table, brigade);
  add_quality (table, brigade);
  if (supported)
    add_arrival (table, brigade, fought);
  if (fought)
    {
      g_autofree char *lost = g_strdup_printf ("%d", brigade->integrity_lost);
      ac_block_add_item (table, brigade->absent ? NULL : lost, "%s",
                         brigade->absent    ? _ ("never arrived")
                         : brigade->smashed ? _ ("smashed")
                                            : "");
      return;
    }
  ac_block_add_blank (table, 0);
  ac_block_add_blank (table, 1);
}

static void
add_brigades (GPtrArray *blocks, const AcSywArray *array, bool fought)
{
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  bool supported = has_support (array);

  table->ruling = AC_RULED_FOR_WRITING;
  ac_block_add_column (table, _ ("Brigade and commander"), 132, false);
  ac_block_add_column (table, _ ("Regiments"), supported ? 205 : 230, false);
  ac_block_add_column (table, _ ("Unit quality"), 106, true);
  if (supported)
    ac_block_add_column (table, fought ? _ ("Arrival") : _ ("Arrival: tick when it comes"), 128, false);
  ac_block_add_column (table, _ ("Unit Integrity lost"), fought ? 80 : 66, true);
  if (!fought)
    ac_block_add_column (table, _ ("Commander fell"), 62, true);
  AC_EACH (AcSywFielded, brigade, array->brigades)
    add_brigade (table, brigade, supported, fought);
}

static void
add_reinforcement_rule (GPtrArray *blocks, const AcSywArray *array)
{
  const char *chips =
      _ ("As each brigade arrives, draw one more characterisation card for morale chips; a card with no "
         "number gives none.");
  const char *lead = _ ("Reinforcements.");

  if (array->stratagem)
    ac_blocks_add_paragraph (blocks, lead, "%s %s",
                             _ ("A reinforcements stratagem card goes into the sequence deck, in place of one card of "
                                "this army’s characterisation draw."),
                             chips);
  else if (has_support (array))
    ac_blocks_add_paragraph (blocks, lead, "%s %s", _ ("A stratagem card has called up the support above."), chips);
  else if (array->may_call)
    ac_blocks_add_paragraph (blocks, lead, "%s %s",
                             _ ("Only a reinforcements stratagem card drawn in the usual way brings help. If one comes "
                                "up, tell the referee: each other army here may send two brigades, up to nine on the "
                                "field."),
                             chips);
  else
    ac_blocks_add_paragraph (blocks, lead, "%s",
                             _ ("Nobody can come to this army’s aid, so reroll any reinforcements stratagem result."));
}

static void
add_array (const AcView *view, GPtrArray *blocks, const AcSywBattle *battle, AcId side)
{
  const AcSywArray *array = ac_syw_array (view->world, battle->entity.id, side);
  if (!array)
    return;

  g_autofree char *general = ac_message_render (array->general);
  g_autofree char *rating = ac_syw_rating_text (array->rating);
  AcBlock *banner = ac_syw_add_banner (view, blocks, side, array->army);

  ac_block_add_item (banner, _ ("General"), array->general_fell ? _ ("%s, %s · fell") : "%s, %s", general, rating);
  ac_block_add_item (banner, _ ("Batteries"), "%d", array->guns);
  add_brigades (blocks, array, battle->fought);
  if (!battle->fought)
    add_reinforcement_rule (blocks, array);
}

/* Once it has been fought, the square's report may be of some other day's enemy. */
static void
add_enemy (const AcView *view, GPtrArray *blocks, const AcSywBattle *battle)
{
  const AcSywSighting *sighting = ac_syw_sighting (view->world, view->audience, battle->square);
  const AcReport *report = sighting ? ac_world_get (view->world, &ac_report_kind, sighting->report) : NULL;

  if (battle->fought)
    return;

  g_autofree char *text = report ? ac_message_render (report->text) : NULL;
  if (text)
    ac_blocks_add_paragraph (blocks, _ ("The enemy."), _ ("Reported in this square on turn %d: %s."), report->turn,
                             text);
  else
    ac_blocks_add_paragraph (blocks, _ ("The enemy."), "%s", _ ("You have no report of its strength."));
}

static void
add_choice (AcBlock *form, const char *text)
{
  ac_block_add_column (form, NULL, 8 + (double) MIN (g_utf8_strlen (text, -1), 40), false);
  ac_block_add_item (form, NULL, "%s", text)->count = 1;
}

static void
add_result_form (const AcView *view, GPtrArray *blocks)
{
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Result, with the columns above"));

  AcBlock *form = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  form->ruling = AC_RULED_FOR_WRITING;
  for (AcSywLand end = AC_SYW_NORTH; end <= AC_SYW_SOUTH; end++)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("%s won"), ac_side_name (view->world, ac_syw_side_at (view->world, end)));
      add_choice (form, text);
    }
  add_choice (form, _ ("A draw"));
  if (view->audience != AC_REFEREE)
    add_choice (form, _ ("Our general fell"));
  for (AcSywLand end = AC_SYW_NORTH; view->audience == AC_REFEREE && end <= AC_SYW_SOUTH; end++)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("General of %s fell"), ac_side_name (view->world, ac_syw_side_at (view->world, end)));
      add_choice (form, text);
    }
}

static void
add_result (const AcView *view, GPtrArray *blocks, const AcSywBattle *battle)
{
  if (!battle->fought)
    {
      add_result_form (view, blocks);
      return;
    }
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Result"));
  if (battle->winner == AC_NO_ID)
    ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("The battle was drawn."));
  else
    ac_blocks_add_paragraph (blocks, NULL, _ ("%s won the battle."), ac_side_name (view->world, battle->winner));
}

/* An army with support needs more of the page, so its map makes room for the terrain list beside it. */
static void
add_table_map (const AcView *view, GPtrArray *blocks, const AcSywBattle *battle, AcId first)
{
  const AcSywArray *array = ac_syw_array (view->world, battle->entity.id, first);
  AcSywTableMap map = { view, battle->square, battle->flipped,
                        .kept = ac_syw_kept_battlefield (view->world, battle->entity.id) };
  g_autofree char *role = role_text (view, battle);
  g_autofree char *caption = ac_syw_table_map_caption (&map);
  AcBlock *figure = ac_blocks_add_figure (blocks, ac_syw_table_map_draw (&map, NULL));
  bool crowded = array && has_support (array);

  figure->share = CROWDED_SHARE;
  ac_block_add_item (figure, role, "%s", caption);
  ac_syw_add_terrain_list (crowded ? figure->beside : blocks, &map, crowded ? 1 : 3);
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcSywBattle *battle = ac_syw_battle (view->world, sheet->subject);
  GPtrArray *blocks = document->blocks;
  g_autofree char *where = g_strdup_printf (_ ("square %d"), battle->square);
  AcId first = view->audience != AC_REFEREE ? view->audience : battle->attacker;

  first = first != AC_NO_ID ? first : ac_syw_side_at (view->world, AC_SYW_NORTH);
  ac_syw_date_sheet (view, document, battle->turn, where);
  add_table_map (view, blocks, battle, first);
  add_array (view, blocks, battle, first);
  if (view->audience == AC_REFEREE)
    {
      /* So that no page holds both sides' secrets. */
      ac_blocks_add (blocks, AC_BLOCK_BREAK, NULL);
      add_array (view, blocks, battle, ac_syw_enemy (view->world, first));
    }
  else
    add_enemy (view, blocks, battle);
  add_result (view, blocks, battle);
}

const AcSheetType ac_syw_battle_sheet = { "scenario", list_sheets, build };
