/* Newer sheets store every level. For the older, levels are worked out as the fourth edition does it. */
#include "formats/gcs.h"

#include "formats/loose-json.h"
#include "formats/text.h"

#include <math.h>

#define NO_LEVEL (-1000)
#define MOST 1000

typedef struct
{
  JsonObject *feature;
  double amount;
} Bonus;

typedef struct
{
  JsonObject *root;
  GPtrArray *skills, *traits; /* JsonObject, out of their containers. */
  GArray *bonuses;            /* Bonus */
} Sheet;

static int
whole (double number)
{
  return (int) floor (CLAMP (number, -MOST, MOST));
}

static void
gather_bonuses (const Sheet *sheet, JsonObject *item, double levels)
{
  AC_EACH_OBJECT (feature, item, "features")
    {
      double each = ac_loose_number (feature, "amount", 0);
      Bonus bonus = { feature, whole (each) * (ac_loose_flag (feature, "per_level") ? whole (levels) : 1) };

      g_array_append_val (sheet->bonuses, bonus);
    }
  AC_EACH_OBJECT (modifier, item, "modifiers")
    if (!ac_loose_flag (modifier, "disabled"))
      gather_bonuses (sheet, modifier, ac_loose_number (modifier, "levels", levels));
}

static void
gather (const Sheet *sheet, JsonObject *holder, const char *list, GPtrArray *items)
{
  AC_EACH_OBJECT (item, holder, list)
    {
      if (ac_loose_flag (item, "disabled"))
        continue;
      gather_bonuses (sheet, item, ac_loose_number (item, "levels", 0));
      if (ac_loose_array (item, "children") || g_str_has_suffix (ac_loose_text (item, "type"), "_container"))
        gather (sheet, item, "children", items);
      else
        g_ptr_array_add (items, item);
    }
}

static int
count_items (JsonObject *holder, const char *list)
{
  int count = 0;

  AC_EACH_OBJECT (item, holder, list)
    count += ac_loose_array (item, "children") ? count_items (item, "children") : 1;
  return count;
}

static bool
same (const char *one, const char *other)
{
  return g_ascii_strcasecmp (one, other) == 0;
}

static double
attribute_bonus (const Sheet *sheet, const char *id)
{
  double total = 0;

  AC_EACH (Bonus, bonus, sheet->bonuses)
    {
      const char *limitation = ac_loose_text (bonus->feature, "limitation");
      const char *attribute = ac_loose_text (bonus->feature, "attribute");

      if (same (ac_loose_text (bonus->feature, "type"), "attribute_bonus")
          && (!*limitation || same (limitation, "none"))
          && (same (attribute, id) || (same (id, "per") && same (attribute, "perception"))))
        total += bonus->amount;
    }
  return total;
}

/* The first sheets give the four scores and offsets for the rest; later ones give an offset for each, and its value. */
static int
attribute (const Sheet *sheet, const char *id)
{
  static const char *const derived[][3] = { { "will", "iq", "will_adj" },
                                            { "per", "iq", "per_adj" },
                                            { "hp", "st", "HP_adj" } };
  g_autofree char *upper = g_ascii_strup (id, -1);
  double score = ac_loose_number (sheet->root, upper, NAN);
  double offset = NAN;

  AC_EACH_OBJECT (entry, sheet->root, "attributes")
    if (same (ac_loose_text (entry, "attr_id"), id))
      {
        double stored = ac_loose_number (ac_loose_object (entry, "calc"), "value", NAN);

        if (!isnan (stored))
          return whole (stored);
        offset = ac_loose_number (entry, "adj", 0);
        score = 10 + offset;
      }
  for (gsize i = 0; i < G_N_ELEMENTS (derived); i++)
    if (same (id, derived[i][0]))
      score = attribute (sheet, derived[i][1])
              + (isnan (offset) ? ac_loose_number (sheet->root, derived[i][2], 0) : offset);
  return isnan (score) ? NO_LEVEL : whole (score + attribute_bonus (sheet, id));
}

static bool
meets (JsonObject *criterion, const char *text)
{
  const char *compare = ac_loose_text (criterion, "compare");
  g_autofree char *wanted = g_ascii_strdown (ac_loose_text (criterion, "qualifier"), -1);
  g_autofree char *lower = g_ascii_strdown (text, -1);
  bool negated = strstr (compare, "not") != NULL;

  if (!*compare || strstr (compare, "any"))
    return true;
  if (strstr (compare, "contain"))
    return negated != (strstr (lower, wanted) != NULL);
  if (strstr (compare, "start"))
    return negated != g_str_has_prefix (lower, wanted);
  return negated != (strstr (compare, "end") ? g_str_has_suffix (lower, wanted) : g_str_equal (lower, wanted));
}

/* A bonus to a category of skills, or to a weapon, is not worked out. */
static int
skill_bonus (const Sheet *sheet, JsonObject *skill)
{
  double total = 0;

  AC_EACH (Bonus, bonus, sheet->bonuses)
    if (same (ac_loose_text (bonus->feature, "type"), "skill_bonus")
        && !strstr (ac_loose_text (bonus->feature, "selection_type"), "weapon")
        && meets (ac_loose_object (bonus->feature, "name"), ac_loose_text (skill, "name"))
        && meets (ac_loose_object (bonus->feature, "specialization"), ac_loose_text (skill, "specialization"))
        && meets (ac_loose_object (bonus->feature, "category"), ""))
      total += bonus->amount;
  return whole (total);
}

/* "e", "a", "h", "vh", or "w" for a wildcard. */
static const char *
hardness (JsonObject *skill)
{
  const char *difficulty = ac_loose_text (skill, "difficulty");

  return strchr (difficulty, '/') ? strchr (difficulty, '/') + 1 : difficulty;
}

static int
bought_level (const Sheet *sheet, JsonObject *skill)
{
  const char *difficulty = ac_loose_text (skill, "difficulty");
  const char *hard = hardness (skill);
  g_autofree char *id = g_strndup (difficulty, strcspn (difficulty, "/"));
  JsonObject *by_default = ac_loose_object (skill, "defaulted_from");
  int base = attribute (sheet, id);
  int points = whole (ac_loose_number (skill, "points", 0));
  int level = NO_LEVEL;

  /* A default from another skill is worth the points that its level would cost. */
  points = same (hard, "w") ? points / 3 : points + MAX (0, whole (ac_loose_number (by_default, "points", 0)));
  if (points > 0 && base != NO_LEVEL)
    level = base
            - (same (hard, "e")   ? 0
               : same (hard, "a") ? 1
               : same (hard, "h") ? 2
                                  : 3)
            + (points < 2 ? 0 : 1 + points / 4);
  level = MAX (level, whole (ac_loose_number (by_default, "adjusted_level", NO_LEVEL)));
  return level == NO_LEVEL ? NO_LEVEL : level + skill_bonus (sheet, skill);
}

static int
technique_level (const Sheet *sheet, JsonObject *technique)
{
  JsonObject *from = ac_loose_object (technique, "default");
  const char *specialty = ac_loose_text (from, "specialization");
  int base = same (ac_loose_text (from, "type"), "skill") ? NO_LEVEL : attribute (sheet, ac_loose_text (from, "type"));
  int points = whole (ac_loose_number (technique, "points", 0));

  for (guint i = 0; base == NO_LEVEL && i < sheet->skills->len; i++)
    if (same (ac_loose_text (sheet->skills->pdata[i], "name"), ac_loose_text (from, "name"))
        && (!*specialty || same (ac_loose_text (sheet->skills->pdata[i], "specialization"), specialty)))
      {
        base = bought_level (sheet, sheet->skills->pdata[i]);
        break;
      }

  int gained = whole (ac_loose_number (from, "modifier", 0)) + MAX (0, points - same (hardness (technique), "h"));
  return base == NO_LEVEL ? NO_LEVEL : base + MIN (gained, whole (ac_loose_number (technique, "limit", MOST)));
}

/* One line, of a length that a name may have. */
static void
set_name (JsonObject *object, const char *name, const char *specialty)
{
  g_autofree char *head = g_strstrip (g_strdup (name));
  g_autofree char *tail = g_strstrip (g_strdup (specialty));
  g_autofree char *full = *tail ? g_strdup_printf ("%s (%s)", head, tail) : g_strdup (head);
  g_autofree char *cut = g_utf8_substring (full, 0, MIN (g_utf8_strlen (full, -1), AC_MAX_NAME));

  for (char *c = cut; *c; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  json_object_set_string_member (object, "name", *g_strstrip (cut) ? cut : _ ("Unnamed"));
}

/* The nearest of the third edition's kinds. */
static char *
difficulty_name (JsonObject *skill)
{
  const char *hard = hardness (skill);
  const char *difficulty = ac_loose_text (skill, "difficulty");
  bool physical = g_ascii_strncasecmp (difficulty, "dx", 2) == 0 || hard == difficulty;

  return g_strconcat (physical ? "physical-" : "mental-",
                      same (hard, "e")               ? "easy"
                      : same (hard, "a")             ? "average"
                      : same (hard, "h") || physical ? "hard"
                                                     : "very-hard",
                      NULL);
}

static JsonObject *
describe_skill (const Sheet *sheet, JsonObject *skill)
{
  double stored = ac_loose_number (ac_loose_object (skill, "calc"), "level", NAN);
  int level = !isnan (stored)                      ? whole (stored)
              : ac_loose_object (skill, "default") ? technique_level (sheet, skill)
                                                   : bought_level (sheet, skill);
  g_autofree char *difficulty = difficulty_name (skill);
  JsonObject *object = json_object_new ();

  set_name (object, ac_loose_text (skill, "name"), ac_loose_text (skill, "specialization"));
  json_object_set_int_member (object, "level", CLAMP (level, 0, MOST));
  json_object_set_string_member (object, "difficulty", difficulty);
  json_object_set_boolean_member (object, "worked_out", isnan (stored));
  return object;
}

static JsonObject *
describe (const Sheet *sheet)
{
  static const char *const scores[] = { "st", "dx", "iq", "ht", "will", "hp" };
  JsonObject *character = json_object_new ();
  JsonArray *skills = json_array_new ();
  JsonArray *traits = json_array_new ();
  double points = ac_loose_number (sheet->root, "total_points", 0);

  set_name (character, ac_loose_text (ac_loose_object (sheet->root, "profile"), "name"), "");
  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++)
    json_object_set_int_member (character, scores[i], attribute (sheet, scores[i]));
  json_object_set_int_member (character, "points", (int) CLAMP (points, -100000, 100000));
  json_object_set_int_member (character, "spells", count_items (sheet->root, "spells"));
  json_object_set_int_member (character, "equipment",
                              count_items (sheet->root, "equipment") + count_items (sheet->root, "other_equipment"));
  for (guint i = 0; i < sheet->skills->len; i++)
    json_array_add_object_element (skills, describe_skill (sheet, sheet->skills->pdata[i]));
  for (guint i = 0; i < sheet->traits->len; i++)
    {
      JsonObject *trait = json_object_new ();

      set_name (trait, ac_loose_text (sheet->traits->pdata[i], "name"), "");
      json_object_set_int_member (trait, "levels",
                                  MAX (0, whole (ac_loose_number (sheet->traits->pdata[i], "levels", 0))));
      json_array_add_object_element (traits, trait);
    }
  json_object_set_array_member (character, "skills", skills);
  json_object_set_array_member (character, "traits", traits);
  return character;
}

static bool
check_sheet (const Sheet *sheet, GError **error)
{
  static const char *const scores[] = { "ST", "DX", "IQ", "HT" };
  const char *type = ac_loose_text (sheet->root, "type");
  JsonArray *attributes = ac_loose_array (sheet->root, "attributes");

  if ((*type && !same (type, "character")) || (!attributes && !json_object_has_member (sheet->root, "ST")))
    return ac_fail_file (error, _ ("It is not a character sheet from GCS."));
  if (sheet->skills->len > AC_GCS_MAX_ITEMS || sheet->traits->len > AC_GCS_MAX_ITEMS
      || sheet->bonuses->len > AC_GCS_MAX_ITEMS
      || (attributes && json_array_get_length (attributes) > AC_GCS_MAX_ITEMS))
    return ac_fail_file (error, _ ("It has more than the limit of %d skills, traits or bonuses."), AC_GCS_MAX_ITEMS);
  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++)
    if (attribute (sheet, scores[i]) == NO_LEVEL)
      return ac_fail_file (error, _ ("It gives no score for %s."), scores[i]);
  return true;
}

static JsonObject *
parse (GBytes *bytes, GError **error)
{
  g_autofree char *text = ac_text_decode (bytes);
  const char *start = ac_text_unwrap (text);

  if (*start == '{')
    return ac_json_parse_object (start, error);
  if (*start != '<')
    {
      (void) ac_fail_file (error, _ ("It is not a character sheet from GCS."));
      return NULL;
    }

  /* An editor that saved it again may have left the old encoding in its declaration. */
  if (g_str_has_prefix (start, "<?xml") && strstr (start, "?>"))
    start = strstr (start, "?>") + 2;

  g_autoptr (GBytes) plain = g_bytes_new_static (start, strlen (start));
  return ac_gcs_from_xml (plain, error);
}

JsonObject *
ac_gcs_read (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) root = parse (bytes, error);
  g_autoptr (GPtrArray) skills = g_ptr_array_new ();
  g_autoptr (GPtrArray) traits = g_ptr_array_new ();
  g_autoptr (GArray) bonuses = g_array_new (FALSE, FALSE, sizeof (Bonus));
  Sheet sheet = { root, skills, traits, bonuses };

  if (!root)
    return NULL;
  gather (&sheet, root, "skills", skills);
  gather (&sheet, root, "advantages", traits);
  gather (&sheet, root, "traits", traits);
  return check_sheet (&sheet, error) ? describe (&sheet) : NULL;
}
