/* What the counters show, and the same in words. */
#include "base/list-text.h"
#include "rules/stargrunt/table/play.h"

#define WHITE 0xffffffU
#define AMBER 0xf5c211U
#define RED 0xc01c28U
#define EARTH 0x865e3cU
#define VIOLET 0x813d9cU
#define SPENT_FADE_PERCENT 55
#define DUMMY_FADE_PERCENT 70

AcRgb
ac_sg_quality_rgb (AcSgQuality quality)
{
  static const AcRgb colours[] = { 0xf6d32d, 0x26a269, 0x1c71d8, 0xff7800, 0xe01b24 };

  return colours[quality];
}

static void
add_words (GString *text, bool applies, const char *words)
{
  if (applies)
    ac_list_add (text, " · ", "%s", words);
}

static bool
has_confidence (const AcSgPiece *piece)
{
  return piece->type != AC_SG_SNIPER_TEAM;
}

static bool
is_out (const AcSgPiece *piece)
{
  return piece->figures == 0 || piece->damage >= AC_SG_DISABLED;
}

char *
ac_sg_piece_text (const AcSgPiece *piece)
{
  g_autofree char *grade =
      g_strdup_printf ("%s %d", _ (ac_sg_quality_choices[piece->quality].label), piece->leadership);
  g_autofree char *suppressed = g_strdup_printf (_ ("suppressed ×%d"), piece->suppression);
  GString *text = g_string_new (NULL);

  add_words (text, piece->damage, _ (ac_sg_damage_choices[piece->damage].label));
  add_words (text, !piece->damage && piece->figures == 0, _ ("Out of action"));
  if (is_out (piece))
    return g_string_free (text, FALSE);
  add_words (text, true, grade);
  add_words (text, has_confidence (piece), _ (ac_sg_confidence_choices[piece->confidence].label));
  add_words (text, piece->panicked, _ ("panicked"));
  add_words (text, piece->suppression, suppressed);
  add_words (text, piece->watchers, _ ("on overwatch"));
  add_words (text, piece->in_position, _ ("in position"));
  add_words (text, piece->works, _ ("dug in"));
  add_words (text, piece->jammed, _ ("weapon jammed"));
  add_words (text, piece->broken, _ ("weapon broken"));
  return g_string_free (text, FALSE);
}

char *
ac_sg_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention)
{
  const AcSgTroops *troops = ac_sg_troops (view->world, unit->entity.id);

  *needs_attention = false;
  if (!troops || (!ac_unit_is_on_map (view->world, unit) && troops->figures > 0))
    return NULL;

  AcSgPiece piece = ac_sg_piece_of (view->world, troops);
  g_autofree char *state = ac_sg_piece_text (&piece);
  GString *text = g_string_new (NULL);
  *needs_attention = troops->activated && piece.actions > 0;
  add_words (text, !is_out (&piece) && piece.actions == 0, _ ("Done"));
  add_words (text, troops->hidden, _ ("Hidden"));
  add_words (text, true, state);
  return g_string_free (text, FALSE);
}

static void
add_chit (AcCounter *counter, bool applies, AcRgb colour, const char *text)
{
  if (applies)
    ac_counter_add_chit (counter, colour, text);
}

/* One for each weapon, which is named where the view knows it. */
static void
add_weapon_chits (AcCounter *counter, const AcSgPiece *piece, const AcSgTroops *troops)
{
  AC_EACH (AcSgElement, element, troops && !troops->together ? troops->elements : NULL)
    {
      g_autofree char *name = g_utf8_substring (element->name, 0, MIN (g_utf8_strlen (element->name, -1), 6));
      /* Translators: a marker on a counter: this weapon is on overwatch. */
      g_autofree char *text = g_strdup_printf (_ ("OW %s"), name);

      add_chit (counter, element->overwatch, VIOLET, text);
    }
  /* Translators: markers on a counter: on overwatch, a jammed weapon, a broken weapon. */
  add_chit (counter, piece->watchers && (!troops || troops->together), VIOLET, _ ("OW"));
  add_chit (counter, piece->jammed, AMBER, _ ("JAM"));
  add_chit (counter, piece->broken, RED, _ ("BUST"));
}

static void
dress (AcCounter *counter, const AcSgPiece *piece, const AcSgTroops *troops)
{
  /* Translators: markers on a counter, for Confident, Steady, Shaken, Broken and Routed. */
  static const char *const levels[] = { N_ ("CO"), (NC_ ("steady", "ST")), N_ ("SH"), N_ ("BR"), N_ ("RO") };
  static const AcRgb level_colours[] = { WHITE, WHITE, AMBER, RED, RED };
  static const char *const pips[] = { "○○", "●○", "●●" };
  g_autofree char *leadership = g_strdup_printf ("%d", piece->leadership);
  /* Translators: a marker on a counter: how many times it is suppressed. */
  g_autofree char *suppression = g_strdup_printf (_ ("SUP %d"), piece->suppression);

  counter->formation = AC_NO_ID;
  counter->faded_percent = piece->actions == 0 ? SPENT_FADE_PERCENT : 0;
  if (is_out (piece))
    {
      counter->strength_percent = -1;
      add_chit (counter, true, AC_RGB_INK, piece->damage ? _ (ac_sg_damage_choices[piece->damage].label) : _ ("Out"));
      return;
    }
  add_chit (counter, true, ac_sg_quality_rgb (piece->quality), leadership);
  add_chit (counter, has_confidence (piece), level_colours[piece->confidence], _ (levels[piece->confidence]));
  add_chit (counter, true, WHITE, pips[piece->actions]);
  add_chit (counter, piece->suppression, RED, suppression);
  /* Translators: markers on a counter: panicked, in position, in a fighting position, immobilised. */
  add_chit (counter, piece->panicked, RED, _ ("PANIC"));
  add_chit (counter, piece->in_position, AC_RGB_INK, _ ("IP"));
  add_chit (counter, piece->works, EARTH, _ ("FP"));
  add_chit (counter, piece->damage, AMBER, _ ("IMM"));
  add_weapon_chits (counter, piece, troops);
}

static AcCounter *
add_hidden_counter (const AcView *view, AcScene *scene, AcId side, AcPoint at, const char *label)
{
  AcCounter *counter = ac_scene_add_counter (scene, at, ac_emblem (view, side, AC_SYMBOL_UNKNOWN, AC_SIZE_NONE), label);

  counter->emblem.reported = true;
  return counter;
}

static void
add_piece (const AcView *view, AcScene *scene, const AcSgPiece *piece)
{
  g_autofree char *figures = g_strdup_printf (ngettext ("%d figure", "%d figures", piece->figures), piece->figures);

  if (piece->hidden)
    add_hidden_counter (view, scene, piece->side, piece->at, "");
  else
    dress (ac_scene_add_counter (scene, piece->at, ac_emblem (view, piece->side, piece->symbol, AC_SIZE_NONE),
                                 piece->type == AC_SG_VEHICLE ? "" : figures),
           piece, NULL);
}

static bool
is_known (const AcWorld *world, const AcSgPiece *piece)
{
  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    {
      if (troops->entity.side != piece->side)
        continue;
      if (ac_point_equal (ac_sg_place (world, troops->unit), piece->at))
        return true;
      AC_EACH (AcPoint, dummy, troops->dummies)
        if (ac_point_equal (*dummy, piece->at))
          return true;
    }
  return false;
}

static void
add_declared (const AcView *view, const AcSgDeclared *declared, AcScene *scene)
{
  const AcUnit *unit = ac_unit (view->world, declared->unit);
  AcRgb colour = ac_side_rgb (view, unit->entity.side);
  AcId target = ac_sg_declared_target (view->world, declared);
  AcPoint end = target ? ac_sg_place (view->world, target) : declared->to;

  if (!ac_point_is_set (end) || ac_sg_why_lost (view->world, declared) || ac_point_equal (unit->at, end))
    return;
  ac_scene_add_shape (scene, AC_SHAPE_ROUTE, colour, (AcPoint[]){ unit->at, end }, 2);
  if (!target)
    ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &end, 1);
}

void
ac_sg_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  const AcWorld *world = view->world;

  scene->metres_an_inch = AC_SG_METRES_AN_INCH;
  AC_EACH_MUTABLE (AcCounter, counter, scene->counters)
    {
      const AcSgTroops *troops = ac_sg_troops (world, counter->id);
      AcSgPiece piece = troops ? ac_sg_piece_of (world, troops) : (AcSgPiece){ 0 };

      if (troops)
        dress (counter, &piece, troops);
      counter->emblem.reported |= troops && troops->hidden;
    }
  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    AC_EACH (AcPoint, dummy, troops->dummies)
      add_hidden_counter (view, scene, troops->entity.side, *dummy, _ ("dummy"))->faded_percent = DUMMY_FADE_PERCENT;
  AC_EACH (AcSgPiece, piece, ac_sg_table (world)->pieces)
    if (!is_known (world, piece))
      add_piece (view, scene, piece);
  if (ac_sg_declared (world))
    add_declared (view, ac_sg_declared (world), scene);
}

void
ac_sg_brief (const AcView *view, GPtrArray *blocks)
{
  AcBlock *list = NULL;

  AC_EACH (AcSgPiece, piece, ac_sg_table (view->world)->pieces)
    {
      if (piece->side == view->audience)
        continue;
      if (!list)
        {
          ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("The enemy on the table"));
          list = ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
        }

      g_autofree char *where = ac_message_render_take (ac_sg_whereabouts (view->world, piece->at));
      g_autofree char *state = ac_sg_piece_text (piece);
      if (piece->hidden)
        ac_block_add_item (list, _ ("Hidden counter"), "%s", where);
      else
        ac_block_add_item (list, _ (ac_sg_type_choices[piece->type].label), _ ("%s: %s"), where, state);
    }
}
