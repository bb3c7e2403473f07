/* Guessing what each column is for: by its heading where that is familiar, and otherwise by what it holds. */
#include "formats/orbat/builder.h"

#define HEADING_ROWS 30
#define SAMPLED_ROWS 1000
#define LONGEST_HEADING 80

/* How many of a column's first cells are of each sort. */
typedef struct
{
  AcHeading heading;
  int filled, numbers, symbols, sizes;
  int ordinals; /* "19th" */
  int distinct;
  int runs;     /* Of equal cells. */
  int counting; /* Numbers that are one more than the last. */
} Profile;

typedef struct
{
  AcOrbatPlan *plan;
  guint width, first, last; /* The rows that are sampled. */
  Profile columns[AC_CELLS_MAX_COLUMNS];
} Guesser;

static int
count_numbers (const AcCells *cells, guint row)
{
  int numbers = 0;

  for (guint column = 0; column < ac_cells_row (cells, row)->width; column++)
    numbers += ac_is_number (ac_cell (cells, row, column));
  return numbers;
}

static int
count_known (const AcCells *cells, guint row)
{
  int known = 0;

  for (guint column = 0; column < ac_cells_row (cells, row)->width; column++)
    known += strlen (ac_cell (cells, row, column)) <= LONGEST_HEADING
             && ac_heading_read (ac_cell (cells, row, column)).exact;
  return known;
}

int
ac_orbat_find_headings (const AcCells *cells, int *known)
{
  guint searched = MIN (cells->rows->len, cells->made_up ? 1 : HEADING_ROWS);
  int best = AC_NO_HEADINGS;
  int most = 0;
  guint first_wide = 0;

  while (first_wide + 1 < searched && ac_cells_filled (cells, first_wide) < MIN (2, cells->width))
    first_wide++;

  /* A unit of type "Battery" and size "Company" has two familiar words too, but it has numbers or rows before it. */
  for (guint row = 0; row < searched; row++)
    {
      int count = count_known (cells, row);
      int numbers = count_numbers (cells, row);

      if (count > most && count > 2 * numbers && (count > 1 || row == first_wide))
        {
          most = count;
          best = (int) row;
        }
    }
  if (known)
    *known = most;
  if (best == AC_NO_HEADINGS && first_wide + 1 < cells->rows->len && count_numbers (cells, first_wide) == 0
      && count_numbers (cells, first_wide + 1) > 0 && ac_cells_filled (cells, first_wide) == cells->width)
    return (int) first_wide;
  return best;
}

static bool
is_ordinal (const char *text)
{
  gsize digits = strspn (text, "0123456789");

  return digits > 0 && strlen (text + digits) <= 3 && !strchr (text, ' ');
}

static Profile
profile_of (const Guesser *guesser, guint column)
{
  const AcOrbatPlan *plan = guesser->plan;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Profile profile = { 0 };
  const char *above = "";
  double last = -2;

  if (plan->headings >= 0)
    profile.heading = ac_heading_read (ac_cell (plan->cells, plan->headings, column));
  for (guint row = guesser->first; row < guesser->last; row++)
    {
      const char *text = ac_cell (plan->cells, row, column);
      double number = 0;

      if (ac_means_nothing (text) || ac_orbat_aside (plan, row))
        continue;
      profile.filled++;
      profile.ordinals += is_ordinal (text);
      profile.runs += !g_str_equal (text, above);
      profile.distinct += g_hash_table_add (seen, (gpointer) text);
      above = text;
      if (ac_number_read (text, AC_SMALL_NUMBERS, &number) == AC_NUMBER_READ)
        {
          profile.numbers++;
          profile.counting += number == last + 1;
          last = number;
        }
      else if (strlen (text) <= LONGEST_HEADING)
        {
          profile.symbols += !strpbrk (text, "0123456789") && ac_symbol_read (text, false, &(AcSymbol){ 0 });
          profile.sizes += !strchr (text, ' ') && ac_size_read (text, false, &(AcSize){ 0 });
        }
    }
  return profile;
}

static bool
mostly (const Profile *profile, int count)
{
  return count * 3 > profile->filled * 2;
}

static bool
is_words (const Profile *profile)
{
  return profile->filled > 0 && !mostly (profile, profile->numbers);
}

static bool
lacks (const Guesser *guesser, AcColumnUse use)
{
  return ac_orbat_plan_find (guesser->plan, use) < 0;
}

static bool
suits_field (const Guesser *guesser, guint column, const AcField *field)
{
  int fitting = 0;

  for (guint row = guesser->first; row < guesser->last; row++)
    {
      const char *text = ac_cell (guesser->plan->cells, row, column);
      g_autofree char *value = NULL;

      fitting += !ac_means_nothing (text) && ac_own_value_read (field, text, &value, NULL);
    }
  return guesser->columns[column].filled == 0 || mostly (&guesser->columns[column], fitting);
}

/* A heading that is also a common one, such as "Type", is the system's only if its cells are. */
static void
guess_own (Guesser *guesser, guint column, const AcWorld *world, bool by_alias)
{
  AcOrbatPlan *plan = guesser->plan;
  const char *heading = ac_cell (plan->cells, plan->headings, column);

  for (guint i = 0; !plan->uses[column] && plan->scheme->columns[i].record; i++)
    {
      const AcOrbatColumn *own = &plan->scheme->columns[i];
      const char *label = ac_orbat_column_heading (own);
      bool named = by_alias
                       ? ac_heading_is (heading, own->aliases) || (!own->heading && ac_heading_is (heading, own->field))
                       : ac_heading_is (heading, label) || ac_heading_is (heading, _ (label));

      if (named && lacks (guesser, AC_USE_FIRST_OWN + i)
          && (!guesser->columns[column].heading.use || suits_field (guesser, column, ac_orbat_column_field (own))))
        plan->uses[column] = AC_USE_FIRST_OWN + i;
    }
  if (!plan->uses[column] && by_alias && *heading && plan->scheme->is_tallied
      && plan->scheme->is_tallied (world, heading))
    plan->uses[column] = AC_USE_TALLY;
}

/* What a heading comes to once its cells are looked at. */
static AcColumnUse
borne_out (const Profile *profile)
{
  AcColumnUse use = profile->heading.use;
  bool numbers = mostly (profile, profile->numbers);

  if (profile->filled == 0)
    return profile->heading.weak ? AC_USE_NOTHING : use;
  if (use == AC_USE_SIZE || use == AC_USE_DEPTH)
    return numbers                            ? (use == AC_USE_SIZE ? AC_USE_STRENGTH : AC_USE_DEPTH)
           : mostly (profile, profile->sizes) ? AC_USE_SIZE
           : profile->heading.weak            ? AC_USE_NOTHING
                                              : use;
  if (use == AC_USE_REST_OF_NAME)
    return profile->heading.weak ? AC_USE_NOTHING : use;
  if (!profile->heading.weak && profile->heading.exact)
    return use;
  if (use == AC_USE_SYMBOL)
    return mostly (profile, profile->symbols) ? use : AC_USE_NOTHING;
  if (use == AC_USE_NAME && numbers)
    return profile->heading.exact ? AC_USE_STRENGTH : AC_USE_NOTHING;

  /* One bad cell in a short column should be named, and not lose the rest. */
  if (use == AC_USE_ID || (use >= AC_USE_STRENGTH && use <= AC_USE_LATITUDE))
    return profile->numbers * 2 >= profile->filled ? use : AC_USE_NOTHING;
  return numbers ? AC_USE_NOTHING : use;
}

static int
rank_of (const Profile *profile)
{
  const int turned = 1000;

  return profile->heading.rank + (borne_out (profile) == profile->heading.use ? 0 : turned);
}

static void
guess_by_heading (Guesser *guesser, guint column)
{
  const Profile *profile = &guesser->columns[column];
  AcColumnUse use = borne_out (profile);
  int rival = ac_use_is_shared (use) ? -1 : ac_orbat_plan_find (guesser->plan, use);

  /* "Commander" is worth a note; "Commander's casualty" is not. */
  if (use == AC_USE_NOTES && profile->numbers > 0 && !profile->heading.exact)
    return;
  if (rival < 0 || rank_of (profile) < rank_of (&guesser->columns[rival]))
    ac_orbat_plan_set (guesser->plan, column, use);
}

/* Beside "Officers" and "Men", the strength is their "Total". */
static void
prefer_total (Guesser *guesser)
{
  AcOrbatPlan *plan = guesser->plan;
  int men = ac_orbat_plan_find (plan, AC_USE_STRENGTH);
  guint total = 0;

  while (total < guesser->width && !ac_heading_is (ac_cell (plan->cells, plan->headings, total), "total"))
    total++;
  if (men < 0 || total == guesser->width || plan->uses[total]
      || !ac_heading_is (ac_cell (plan->cells, plan->headings, men), "men"))
    return;

  AcNumberStyle style = { AC_MARKS_THOUSANDS, AC_MARKS_THOUSANDS };
  for (guint row = guesser->first; row < guesser->last; row++)
    {
      double part = 0;
      double whole = 0;

      if (ac_number_read (ac_cell (plan->cells, row, men), style, &part) == AC_NUMBER_READ
          && ac_number_read (ac_cell (plan->cells, row, total), style, &whole) == AC_NUMBER_READ && whole < part)
        return;
    }
  ac_orbat_plan_set (plan, total, AC_USE_STRENGTH);
}

/* Whether the second column changes just where the first does, but for a slip or two. */
static bool
go_together (const Guesser *guesser, guint one, guint other)
{
  const AcCells *cells = guesser->plan->cells;
  int together = 0;
  int apart = 0;

  for (guint row = guesser->first + 1; row < guesser->last; row++)
    {
      bool first = g_ascii_strcasecmp (ac_cell (cells, row, one), ac_cell (cells, row - 1, one)) != 0;
      bool second = g_ascii_strcasecmp (ac_cell (cells, row, other), ac_cell (cells, row - 1, other)) != 0;

      together += first && second;
      apart += first != second;
    }
  return together > 0 && apart <= MIN (2, (int) (guesser->last - guesser->first) / 10)
         && guesser->columns[other].distinct <= guesser->columns[one].distinct + 1;
}

/* Where sides are numbered, another column may name them. */
static void
name_the_sides (Guesser *guesser)
{
  int side = ac_orbat_plan_find (guesser->plan, AC_USE_SIDE);

  for (guint column = 0; side >= 0 && !is_words (&guesser->columns[side]) && column < guesser->width; column++)
    if (!guesser->plan->uses[column] && is_words (&guesser->columns[column]) && go_together (guesser, side, column))
      {
        ac_orbat_plan_set (guesser->plan, column, AC_USE_SIDE);
        return;
      }
}

static int
count_levels (const Guesser *guesser)
{
  guint levels[AC_CELLS_MAX_COLUMNS];

  return (int) ac_orbat_levels (guesser->plan, levels);
}

/* The smallest formation that has a column, or else the words that differ most. */
static void
guess_name (Guesser *guesser)
{
  AcOrbatPlan *plan = guesser->plan;
  guint levels[AC_CELLS_MAX_COLUMNS];
  guint count = ac_orbat_levels (plan, levels);
  int best = -1;

  for (guint column = 0; column < guesser->width; column++)
    if (!plan->uses[column] && is_words (&guesser->columns[column])
        && (best < 0 || guesser->columns[column].distinct > guesser->columns[best].distinct))
      best = (int) column;

  /* "Brigade", with the same one all the way down, is not the name of each row. */
  const Profile *smallest = count ? &guesser->columns[levels[count - 1]] : NULL;
  if (smallest && (best < 0 || smallest->runs * 3 > smallest->filled * 2))
    best = (int) levels[count - 1];
  if (best >= 0)
    plan->uses[best] = AC_USE_NAME;
}

static void
guess_by_cells (Guesser *guesser, guint column)
{
  const Profile *profile = &guesser->columns[column];
  AcColumnUse *use = &guesser->plan->uses[column];

  if (lacks (guesser, AC_USE_SIZE) && mostly (profile, profile->sizes) && !profile->heading.use
      && profile->distinct * 2 <= profile->filled)
    *use = AC_USE_SIZE;
  else if (lacks (guesser, AC_USE_SYMBOL) && mostly (profile, profile->symbols))
    *use = AC_USE_SYMBOL;
}

/* With no heading to go by, formations are the columns beside the name whose cells come in runs. */
static void
guess_levels (Guesser *guesser, int name, int step)
{
  for (int column = name + step; column >= 0 && column < (int) guesser->width; column += step)
    {
      const Profile *profile = &guesser->columns[column];

      if (guesser->plan->uses[column] || !is_words (profile) || profile->runs >= guesser->columns[name].filled
          || profile->runs > guesser->columns[column - step].runs + (column - step == name ? SAMPLED_ROWS : 0))
        return;
      guesser->plan->uses[column] = AC_USE_FORMATION;
    }
}

static void
guess_strength (Guesser *guesser)
{
  for (guint column = 0; column < guesser->width && lacks (guesser, AC_USE_STRENGTH); column++)
    {
      const Profile *profile = &guesser->columns[column];

      if (!guesser->plan->uses[column] && mostly (profile, profile->numbers) && profile->counting * 2 < profile->filled)
        guesser->plan->uses[column] = AC_USE_STRENGTH;
    }
}

/* "19th" needs its "Indiana". */
static void
guess_rest_of_name (Guesser *guesser, guint name)
{
  if (guesser->columns[name].ordinals * 3 < guesser->columns[name].filled)
    return;
  for (guint column = 0; column < guesser->width && lacks (guesser, AC_USE_REST_OF_NAME); column++)
    if (!guesser->plan->uses[column] && guesser->columns[column].heading.use == AC_USE_REST_OF_NAME)
      guesser->plan->uses[column] = AC_USE_REST_OF_NAME;
}

/* With no side given, the armies are the sides. */
static void
guess_side (Guesser *guesser, bool unfamiliar)
{
  AcOrbatPlan *plan = guesser->plan;
  guint levels[AC_CELLS_MAX_COLUMNS];
  int side = ac_orbat_plan_find (plan, AC_USE_SIDE);

  if (side >= 0 && plan->side && guesser->columns[side].heading.weak)
    plan->uses[side] = AC_USE_NOTES;
  if (side < 0 && !plan->side && ac_orbat_levels (plan, levels) > 0
      && (unfamiliar || plan->uses[levels[0]] == AC_USE_ARMY))
    plan->uses[levels[0]] = AC_USE_SIDE;
}

static void
guess_from_headings (Guesser *guesser, const AcWorld *world)
{
  for (int by_alias = 0; by_alias <= 1; by_alias++)
    for (guint column = 0; column < guesser->width; column++)
      guess_own (guesser, column, world, by_alias);
  for (guint column = 0; column < guesser->width; column++)
    if (!guesser->plan->uses[column])
      guess_by_heading (guesser, column);
  prefer_total (guesser);
  name_the_sides (guesser);
}

void
ac_orbat_guess (AcOrbatPlan *plan, const AcWorld *world)
{
  g_autofree Guesser *guesser = g_new0 (Guesser, 1);

  guesser->plan = plan;
  guesser->width = plan->cells->width;
  guesser->first = plan->headings + 1;
  guesser->last = MIN (plan->cells->rows->len, guesser->first + SAMPLED_ROWS);
  memset (plan->uses, 0, sizeof plan->uses);
  for (guint column = 0; column < guesser->width; column++)
    guesser->columns[column] = profile_of (guesser, column);
  if (plan->headings >= 0)
    guess_from_headings (guesser, world);

  bool unfamiliar = lacks (guesser, AC_USE_NAME) && count_levels (guesser) == 0;
  if (lacks (guesser, AC_USE_NAME))
    guess_name (guesser);
  for (guint column = 0; column < guesser->width; column++)
    if (!plan->uses[column])
      guess_by_cells (guesser, column);

  int name = ac_orbat_plan_find (plan, AC_USE_NAME);
  if (name >= 0 && unfamiliar && lacks (guesser, AC_USE_PARENT))
    {
      guess_levels (guesser, name, -1);
      if (count_levels (guesser) == 0)
        guess_levels (guesser, name, 1);
      guess_strength (guesser);
    }
  if (name >= 0)
    guess_rest_of_name (guesser, name);
  guess_side (guesser, unfamiliar);
}
