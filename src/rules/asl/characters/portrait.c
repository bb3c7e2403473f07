#include "rules/asl/characters/portrait.h"

#include "rules/asl/army.h"
#include "rules/asl/characters/audit.h"
#include "rules/asl/characters/group.h"
#include "rules/asl/characters/points.h"

#define PICTURE_SIZE 100
#define UNKNOWN_NATION_COLOUR 0xdddddd
#define DARKEST_CARD 150

/* A standing man with an arm raised, on a counter 100 wide. */
static const AcVec figure[] = {
  { 29, 42 }, { 38, 41 }, { 46, 36 }, { 50, 27 }, { 53, 28 }, { 49, 40 }, { 40, 48 }, { 39, 62 }, { 45, 73 },
  { 45, 86 }, { 49, 89 }, { 40, 89 }, { 39, 75 }, { 32, 67 }, { 28, 77 }, { 21, 86 }, { 23, 89 }, { 14, 87 },
  { 22, 75 }, { 25, 62 }, { 26, 51 }, { 22, 56 }, { 23, 64 }, { 19, 64 }, { 17, 55 }, { 23, 45 },
};

static AcVec
within (AcRect square, double x, double y)
{
  return (AcVec){ square.x + x * square.width / PICTURE_SIZE, square.y + y * square.height / PICTURE_SIZE };
}

/* A referee may give a nation any colour, but black and red lettering must show on it. */
static AcRgb
pale_enough (AcRgb colour)
{
  double luma = ac_rgb_luma (colour);

  return luma < DARKEST_CARD ? ac_rgb_mix (colour, 0xffffff, (DARKEST_CARD - luma) / (255 - luma)) : colour;
}

static void
draw_card (AcDrawing *drawing, AcRect square, AcRgb colour)
{
  static const AcVec corners[] = { { 6, 1 },   { 94, 1 }, { 99, 6 }, { 99, 94 },
                                   { 94, 99 }, { 6, 99 }, { 1, 94 }, { 1, 6 } };
  AcPen ink = { AC_SOLID (ac_rgb_mix (colour, AC_RGB_INK, 0.8)), .closed = true };
  AcVec points[G_N_ELEMENTS (figure)];

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    points[i] = within (square, corners[i].x, corners[i].y);
  ac_draw_path (drawing, (AcPen){ AC_SOLID (colour), ink.fill, square.width / 90, true }, points,
                G_N_ELEMENTS (corners));
  for (guint i = 0; i < G_N_ELEMENTS (figure); i++)
    points[i] = within (square, figure[i].x, figure[i].y);
  ac_draw_path (drawing, ink, points, G_N_ELEMENTS (figure));
  ac_draw_oval (drawing, ink, within (square, 32, 36), (AcVec){ square.width * 0.045, square.width * 0.05 });
  ac_draw_oval (drawing, ink, within (square, 32, 33.5), (AcVec){ square.width * 0.068, square.width * 0.036 });
}

void
ac_draw_leader_counter (AcDrawing *drawing, AcRect square, const AcWorld *world, AcId side, const AcPiece *counter)
{
  const AcArmy *army = ac_army (world, side);
  const AcNationRow *nation = army ? ac_nation_find (world, army->nation) : NULL;
  AcHand hand = { square.width * 0.13, AC_SOLID (AC_RGB_INK), 0.5, .bold = true, .room = square.width * 0.88 };

  draw_card (drawing, square, nation ? pale_enough (nation->colour) : UNKNOWN_NATION_COLOUR);
  ac_draw_text (drawing, hand, within (square, 50, 19), "%s", counter->label ? counter->label : "");
  hand.size = square.width * 0.26;
  hand.room = square.width * 0.45;
  ac_draw_text (drawing, hand, within (square, 72, 70), "%s", counter->name);
  hand.size = square.width * 0.09;
  hand.paint = AC_SOLID (ac_colour_rgb (AC_RED));
  if (counter->wounded)
    ac_draw_text (drawing, hand, within (square, 73, 87), "%s", _ ("wounded"));
}

void
ac_draw_character_counter (AcDrawing *drawing, const AcWorld *world, const AcCharacter *character, AcRect square)
{
  ac_autoboxed AcPiece *counter = ac_boxed_new (&ac_piece_record);

  ac_character_counter (world, character, counter);
  ac_draw_leader_counter (drawing, square, world, character->entity.side, counter);
}

char *
ac_character_summary (const AcWorld *world, const AcCharacter *character)
{
  const AcUnit *unit = ac_unit (world, character->unit);

  return g_strjoin (" · ", _ (ac_grade_choices[character->build.grade].label),
                    _ (ac_branch_choices[character->build.branch].label), unit ? unit->name : _ ("no element"), NULL);
}

char *
ac_character_rating_text (const AcWorld *world, const AcCharacter *character)
{
  AcLeaderFacts facts = ac_character_leader_facts (world, character);
  int rating = ac_leader_rating (&facts);
  int next = ac_leader_next_rating (world, rating);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Leadership %d + Tactics %d + experience %d = %d."), facts.leadership, facts.tactics,
                   facts.years + facts.combat_years, rating);
  if (next > 0)
    g_string_append_printf (text, _ (" A better modifier comes at %d."), next);
  return g_string_free (text, FALSE);
}

static JsonArray *
describe_faults (const AcView *view, const AcCharacter *character)
{
  g_autoptr (GArray) findings = ac_character_audit (view->world, character);
  JsonArray *faults = json_array_new ();

  AC_EACH (AcFinding, finding, findings)
    {
      g_autofree char *text = ac_message_render (finding->text);
      json_array_add_string_element (faults, text);
    }
  if (!view->player && ac_group_lacks_captain (view->world, character->entity.side))
    json_array_add_string_element (faults, _ (AC_NO_CAPTAIN));
  return faults;
}

static JsonObject *
describe_character (const AcView *view, const AcCharacter *character)
{
  const AcWorld *world = view->world;
  const AcUnit *unit = ac_unit (world, character->unit);
  AcPoints points = ac_build_points (world, &character->build, character->career.character_points);
  g_autoptr (GPtrArray) names = ac_build_skill_names (&character->build);
  ac_autoboxed AcPiece *counter = ac_boxed_new (&ac_piece_record);
  JsonObject *json = ac_record_to_readable_json (&ac_build_record, &character->build);
  JsonObject *skills = json_object_new ();

  for (guint i = 0; i < names->len; i++)
    json_object_set_int_member (skills, names->pdata[i], ac_character_skill (world, character, names->pdata[i]));
  json_object_set_member (json, "skill_points", json_object_dup_member (json, "skills"));
  json_object_set_object_member (json, "skills", skills);
  ac_json_set_id (json, "id", character->entity.id);
  json_object_set_string_member (json, "name", character->name);
  json_object_set_string_member (json, "side", ac_side_name (world, character->entity.side));
  json_object_set_string_member (json, "unit", unit ? unit->name : NULL);
  ac_character_counter (world, character, counter);
  json_object_set_string_member (json, "counter", counter->name);
  ac_json_set_number (json, "budget", points.budget);
  ac_json_set_number (json, "spent", points.spent);
  json_object_set_array_member (json, "warnings", describe_faults (view, character));
  json_object_set_object_member (json, "career", ac_record_to_readable_json (&ac_career_record, &character->career));
  if (ac_has_text (character->source))
    {
      g_autoptr (JsonObject) whole = ac_record_to_readable_json (&ac_character_kind.record, character);
      static const char *const imported[] = { "source", "worked_out", "left_behind" };

      for (gsize i = 0; i < G_N_ELEMENTS (imported); i++)
        json_object_set_member (json, imported[i], json_object_dup_member (whole, imported[i]));
    }
  return json;
}

void
ac_characters_describe (const AcView *view, JsonObject *json)
{
  AC_EACH_ENTITY (AcCharacter, character, view->world, &ac_character_kind)
    json_array_add_object_element (json_object_get_array_member (json, "characters"),
                                   describe_character (view, character));
}
