#include "formats/orbat/vocabulary.h"

const AcChoice ac_column_use_choices[] = {
  { "nothing", N_ ("Left out") },
  { "name", N_ ("Name") },
  { "rest-of-name", N_ ("Rest of the name") },
  { "side", N_ ("Side") },
  { "formation", N_ ("Formation") },
  { "army", N_ ("Army") },
  { "corps", N_ ("Corps") },
  { "division", N_ ("Division") },
  { "brigade", N_ ("Brigade") },
  { "regiment", N_ ("Regiment") },
  { "battalion", N_ ("Battalion") },
  { "company", N_ ("Company") },
  { "platoon", N_ ("Platoon") },
  { "parent", N_ ("Parent") },
  { "id", N_ ("ID") },
  { "depth", N_ ("Depth") },
  { "counts-as", N_ ("Counts as") },
  { "type", N_ ("Type") },
  { "size", N_ ("Size") },
  { "strength", N_ ("Strength") },
  { "full-strength", N_ ("Full strength") },
  { "x", N_ ("X") },
  { "y", N_ ("Y") },
  { "longitude", N_ ("Longitude") },
  { "latitude", N_ ("Latitude") },
  { "notes", N_ ("Notes") },
  { "count", N_ ("How many of these") },
  { NULL },
};
G_STATIC_ASSERT (G_N_ELEMENTS (ac_column_use_choices) == AC_USE_FIRST_OWN + 1);

/* The likeliest first. A question mark makes one weak. */
static const char *const headings[AC_USE_FIRST_OWN] = {
  [AC_USE_NAME] = "name|unit|units|element|label|designation|nom|unite|einheit|bezeichnung|nombre|unidad|troupe|"
                  "?title|?troops|battery|squad|squadron|section|ship",
  [AC_USE_REST_OF_NAME] = "restofthename|?state|?province",
  [AC_USE_SIDE] = "side|faction|allegiance|camp|seite|partei|bando|alliance|coalition|?team|?force|?nation|"
                  "?nationality|?country|?player|?owner",
  [AC_USE_FORMATION] = "formation|?group|?command|wing|?column|taskforce|battlegroup|kampfgruppe|commandgroup|verband|"
                       "subformation",
  [AC_USE_ARMY] = "army|armee|ejercito",
  [AC_USE_CORPS] = "corps|korps|cuerpo",
  [AC_USE_DIVISION] = "division|div",
  [AC_USE_BRIGADE] = "brigade|bde|brig|brigada",
  [AC_USE_REGIMENT] = "regiment|regt|rgt|regimiento",
  [AC_USE_BATTALION] = "battalion|bn|btn|bataillon|batallon",
  [AC_USE_COMPANY] = "company|coy|compagnie|kompanie",
  [AC_USE_PLATOON] = "platoon|plt|zug",
  [AC_USE_PARENT] = "parent|parentid|parentunit|parentformation|superior|reportsto|partof|attachedto|belongsto|"
                    "higherformation|higherhq|subordinateto|under|unterstellt",
  [AC_USE_ID] = "id|uid|key|code|ref|?no|?nr",
  [AC_USE_DEPTH] = "?depth|?level|?indent|?tier",
  [AC_USE_KIND] = "countsas",
  [AC_USE_SYMBOL] = "type|symbol|arm|branch|trooptype|typ|arme|waffengattung|tipo|?kind|?class|?category|?role",
  [AC_USE_SIZE] = "?size|echelon|?grosse|?taille",
  [AC_USE_STRENGTH] = "strength|currentstrength|str|men|effectives|effectif|effectifs|starke|staerke|hommes|mann|"
                      "personnel|manpower|soldiers|headcount|present|strengthpoints|sp|?total|?figures|?stands|?bases|"
                      "?steps|?combat|?number|?count",
  [AC_USE_FULL_STRENGTH] = "fullstrength|establishment|maxstrength|maximumstrength|paperstrength|authorisedstrength|"
                           "authorizedstrength|startingstrength|initialstrength|sollstarke|?full|?max",
  [AC_USE_X] = "?x",
  [AC_USE_Y] = "?y",
  [AC_USE_LONGITUDE] = "longitude|?lon|?lng|?long",
  [AC_USE_LATITUDE] = "latitude|?lat",
  [AC_USE_NOTES] = "notes|note|remarks|remark|comments|comment|description|bemerkung|bemerkungen|remarques|commander|"
                   "leader|general|co|cdr|colonel|kommandeur|commandant",
};

/* Where a text has several, the first of these that it has wins: a tank destroyer is no tank. */
static const struct
{
  AcSymbol symbol;
  const char *words;
} arms[] = {
  { AC_SYMBOL_HEADQUARTERS, "hq|headquarters|qg|stab|staff|generaux|generals|quartier general|hauptquartier" },
  { AC_SYMBOL_TANK_DESTROYER, "tank destroyer|tank destroyers|td|panzerjager|jagdpanzer" },
  { AC_SYMBOL_ANTI_TANK, "antitank|anti tank|pak" },
  { AC_SYMBOL_ANTI_AIRCRAFT, "antiaircraft|anti aircraft|aa|flak|air defence|air defense" },
  { AC_SYMBOL_ASSAULT_GUN, "assault gun|assault guns|stug|sturmgeschutz" },
  { AC_SYMBOL_MACHINE_GUN, "machine gun|machine guns|machinegun|mg" },
  { AC_SYMBOL_SELF_PROPELLED_ARTILLERY, "self propelled|sp artillery" },
  { AC_SYMBOL_ROCKET_ARTILLERY, "rocket|rockets|nebelwerfer" },
  { AC_SYMBOL_MORTAR, "mortar|mortars" },
  { AC_SYMBOL_ARTILLERY, "artillery|artillerie|artilleria|arty|art|battery|batteries|batterie|bty|guns|howitzer|"
                         "howitzers|fa|rha" },
  { AC_SYMBOL_BRIDGING, "bridging|pontoon|pontoons|pontoniers" },
  { AC_SYMBOL_ENGINEER, "engineer|engineers|eng|engr|sapper|sappers|pioneer|pioneers|pionier|pioniere|genie" },
  { AC_SYMBOL_ARMOURED_RECON, "armoured car|armoured cars|armored car|armored cars|armoured recon|armored recon" },
  { AC_SYMBOL_MECHANISED_INFANTRY, "mechanised|mechanized|mech|panzergrenadier|panzergrenadiers|armoured infantry|"
                                   "armored infantry" },
  { AC_SYMBOL_MOTORISED_INFANTRY, "motorised|motorized|mot|motor" },
  { AC_SYMBOL_ARMOUR, "armour|armor|armoured|armored|tank|tanks|panzer|pz|blinde" },
  { AC_SYMBOL_CAVALRY, "cavalry|cav|horse|hussar|hussars|hussards|husaren|dragoon|dragoons|dragons|dragoner|"
                       "cuirassier|cuirassiers|kurassier|kurassiere|lancers|uhlans|ulanen|cossacks|cavalerie|"
                       "kavallerie|caballeria|cheval|recon|recce|reconnaissance|scouts" },
  { AC_SYMBOL_AIRBORNE, "airborne|parachute|para|paras|glider|fallschirmjager" },
  { AC_SYMBOL_MOUNTAIN, "mountain|gebirgsjager|alpini" },
  { AC_SYMBOL_MARINE, "marine|marines" },
  { AC_SYMBOL_BICYCLE, "bicycle|cyclist|cyclists" },
  { AC_SYMBOL_SIGNALS, "signal|signals" },
  { AC_SYMBOL_MEDICAL, "medical|ambulance|hospital" },
  { AC_SYMBOL_TRANSPORT, "transport|truck|trucks" },
  { AC_SYMBOL_SUPPLY, "supply|logistics|baggage|train" },
  { AC_SYMBOL_PARTISAN, "partisan|partisans|guerrilla|guerrillas" },
  { AC_SYMBOL_INFANTRY, "infantry|inf|infanterie|infanteria|foot|line|rifle|rifles|grenadier|grenadiers|fusilier|"
                        "fusiliers|musketeers|militia|jager|sharpshooters" },
};

/* Here the first in the text wins. The map marks count only as a whole cell, since they are numerals too. */
static const char *const sizes[][2] = {
  [AC_SIZE_TEAM] = { "team|crew", "o" },
  [AC_SIZE_SQUAD] = { "squad", "•" },
  [AC_SIZE_SECTION] = { "section", "••" },
  [AC_SIZE_PLATOON] = { "platoon|plt|troop|zug", "•••" },
  [AC_SIZE_COMPANY] = { "company|coy|battery|bty|batterie|squadron|sqn|compagnie|kompanie", "i" },
  [AC_SIZE_BATTALION] = { "battalion|bn|btn|bataillon|abteilung", "ii" },
  [AC_SIZE_REGIMENT] = { "regiment|regt|rgt|reg", "iii" },
  [AC_SIZE_BRIGADE] = { "brigade|bde", "x" },
  [AC_SIZE_DIVISION] = { "division|div", "xx" },
  [AC_SIZE_CORPS] = { "corps|korps", "xxx" },
  [AC_SIZE_ARMY] = { "army|armee", "xxxx" },
};

bool
ac_use_is_level (AcColumnUse use)
{
  return use >= AC_USE_FORMATION && use <= AC_USE_PLATOON;
}

AcSize
ac_use_size (AcColumnUse use)
{
  return use >= AC_USE_ARMY && use <= AC_USE_PLATOON ? AC_SIZE_ARMY - (use - AC_USE_ARMY) : AC_SIZE_NONE;
}

/* Lower-case words with one space between them, and no accents or punctuation. */
static char *
plain_words (const char *text)
{
  g_autofree char *lower = g_str_is_ascii (text) ? NULL : g_utf8_casefold (text, -1);
  g_autofree char *apart = lower ? g_utf8_normalize (lower, -1, G_NORMALIZE_ALL) : NULL;
  GString *words = g_string_sized_new (strlen (text));

  for (const char *at = apart ? apart : text; *at; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_ascii_isalnum (*at))
        g_string_append_c (words, g_ascii_tolower (*at));
      else if (c >= 0x80 && g_unichar_isalnum (c))
        g_string_append_unichar (words, c);
      else if (words->len && words->str[words->len - 1] != ' ' && !g_unichar_ismark (c))
        g_string_append_c (words, ' ');
    }
  return g_strchomp (g_string_free (words, FALSE));
}

static char *
squeezed (const char *text)
{
  char *words = plain_words (text);
  char *to = words;

  for (const char *from = words; *from; from++)
    if (*from != ' ')
      *to++ = *from;
  *to = '\0';
  return words;
}

bool
ac_heading_is (const char *text, const char *names)
{
  g_autofree char *key = squeezed (text);
  g_auto (GStrv) list = g_strsplit (names ? names : "", "|", -1);

  for (char **name = list; *key && *name; name++)
    {
      g_autofree char *other = squeezed (*name);

      if (g_str_equal (key, other))
        return true;
    }
  return false;
}

/* Each maps a word to one more than its number. */
typedef struct
{
  GHashTable *headings, *arms, *sizes, *size_marks;
} Index;

#define RANKS 100
#define WEAK (RANKS / 2)

static void
index_words (GHashTable *table, const char *words, int number, bool ranked)
{
  g_auto (GStrv) list = g_strsplit (words ? words : "", "|", -1);

  for (int i = 0; list[i]; i++)
    {
      bool weak = *list[i] == '?';
      int value = ranked ? number * RANKS + i + (weak ? WEAK : 0) : number;

      if (!g_hash_table_contains (table, list[i] + weak))
        g_hash_table_insert (table, g_strdup (list[i] + weak), GINT_TO_POINTER (value + 1));
    }
}

static gpointer
make_index (gpointer data)
{
  static Index index;
  GHashTable **tables[] = { &index.headings, &index.arms, &index.sizes, &index.size_marks };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    *tables[i] = g_hash_table_new (g_str_hash, g_str_equal);
  for (int use = 0; use < AC_USE_FIRST_OWN; use++)
    index_words (index.headings, headings[use], use, true);
  for (int use = AC_USE_NAME; use < AC_USE_TALLY; use++)
    {
      g_autofree char *translated = squeezed (_ (ac_column_use_choices[use].label));

      index_words (index.headings, translated, use, true);
    }
  for (int i = 0; i < (int) G_N_ELEMENTS (arms); i++)
    index_words (index.arms, arms[i].words, i, false);
  for (int size = AC_SIZE_TEAM; size <= AC_SIZE_ARMY; size++)
    {
      index_words (index.sizes, sizes[size][0], size, false);
      index_words (index.size_marks, sizes[size][1], size, false);
    }
  return &index;
}

static const Index *
the_index (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_index, NULL);
}

/* -1 if it is not there. */
static int
look_up (GHashTable *table, const char *word)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (table, word)) - 1;
}

static AcHeading
heading_of (char **words, guint from, guint to, bool exact)
{
  g_autoptr (GString) key = g_string_new (NULL);

  for (guint i = from; i < to; i++)
    g_string_append (key, words[i]);

  int found = look_up (the_index ()->headings, key->str);
  if (found < 0)
    return (AcHeading){ AC_USE_NOTHING };
  return (AcHeading){ found / RANKS, found % RANKS + (exact ? 0 : RANKS), exact, found % RANKS >= WEAK };
}

/* "Brigade name" is a brigade and "Unit type" is a type, but "Brigade commander" is a commander. */
AcHeading
ac_heading_read (const char *text)
{
  static const char *const labels[] = { "name", "no", "nr", "number", NULL };
  g_autofree char *unbracketed = g_strndup (text, strcspn (text, "(["));
  g_autofree char *plain = plain_words (unbracketed);
  g_auto (GStrv) words = g_strsplit (plain, " ", -1);
  guint count = g_strv_length (words);
  AcHeading heading = heading_of (words, 0, count, true);

  if (heading.use || count < 2)
    return heading;
  if (count == 2 && g_str_equal (words[0], "level") && g_ascii_isdigit (*words[1]))
    return (AcHeading){ AC_USE_FORMATION, .exact = true };
  if (g_str_equal (words[0], "unit"))
    heading = heading_of (words, 1, count, true);
  if (!heading.use && g_strv_contains (labels, words[count - 1]))
    return heading_of (words, 0, count - 1, true);
  if (!heading.use && (strchr (text, '/') || g_str_equal (words[1], "or")))
    heading = heading_of (words, 0, 1, false);
  if (!heading.use)
    heading = heading_of (words, count - 1, count, false);
  return heading.weak && !heading.exact ? (AcHeading){ AC_USE_NOTHING } : heading;
}

/* The least number that any word, or pair of words, has in a table; or the first word's. */
static int
find_word (GHashTable *table, const char *text, bool first)
{
  g_autofree char *words = plain_words (text);
  int best = -1;

  for (char *word = words; *word && !(first && best >= 0);)
    {
      char *end = word + strcspn (word, " ");
      char *ends[] = { end, *end ? end + 1 + strcspn (end + 1, " ") : NULL };

      for (int i = 0; i < 2 && ends[i]; i++)
        {
          char after = *ends[i];

          *ends[i] = '\0';
          int found = look_up (table, word);
          *ends[i] = after;
          if (found >= 0 && (best < 0 || found < best))
            best = found;
        }
      word = end + (*end != '\0');
    }
  return best;
}

static int
exact_choice (const AcChoice *choices, const char *text)
{
  for (int i = 0; choices[i].name; i++)
    if (g_ascii_strcasecmp (text, choices[i].name) == 0 || g_ascii_strcasecmp (text, choices[i].label) == 0)
      return i;
  return -1;
}

bool
ac_symbol_read (const char *text, bool from_name, AcSymbol *symbol)
{
  int exact = from_name ? -1 : exact_choice (ac_symbol_choices, text);
  int arm = exact < 0 ? find_word (the_index ()->arms, text, false) : -1;

  if (exact >= 0 || arm >= 0)
    *symbol = exact >= 0 ? (AcSymbol) exact : arms[arm].symbol;
  return exact >= 0 || arm >= 0;
}

bool
ac_size_read (const char *text, bool from_name, AcSize *size)
{
  g_autofree char *lower = from_name ? NULL : g_ascii_strdown (text, -1);
  int found = from_name ? -1 : exact_choice (ac_size_choices, text);

  if (found < 0 && !from_name)
    found = look_up (the_index ()->size_marks, lower);
  if (found < 0)
    found = find_word (the_index ()->sizes, text, true);
  if (found >= 0)
    *size = found;
  return found >= 0;
}

static char *
singular (const char *text)
{
  char *key = squeezed (text);
  gsize length = strlen (key);

  if (length > 2 && key[length - 1] == 's')
    key[length - 1] = '\0';
  return key;
}

bool
ac_choice_read (const AcChoice *choices, const char *text, int *choice)
{
  int found = exact_choice (choices, text);
  g_autofree char *key = found < 0 ? singular (text) : NULL;
  int begun = -1;
  int begin = 0;

  for (int i = 0; found < 0 && *key && choices[i].name; i++)
    {
      g_autofree char *name = singular (choices[i].name);
      g_autofree char *label = singular (choices[i].label);
      g_autofree char *translated = singular (_ (choices[i].label));
      bool die = *name == 'd' && g_ascii_isdigit (*key) && g_str_equal (name + 1, key);

      if (die || g_str_equal (key, name) || g_str_equal (key, label) || g_str_equal (key, translated))
        found = i;
      else if (strlen (key) >= 3 && (g_str_has_prefix (name, key) || g_str_has_prefix (label, key)) && ++begin)
        begun = i;
    }
  if (found >= 0 || begin == 1)
    *choice = found >= 0 ? found : begun;
  return found >= 0 || begin == 1;
}

bool
ac_flag_read (const char *text, bool *flag)
{
  *flag = ac_heading_is (text, "yes|y|true|1|x|ja|wahr|oui|vrai") || g_str_equal (text, "✓");
  return *flag || ac_heading_is (text, "no|n|false|0|nein|falsch|non|faux");
}
