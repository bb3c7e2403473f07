#include "formats/orbat/numbers.h"

#define DIGITS "0123456789"
#define LONGEST 40

/* A number with its spaces and apostrophes gone. */
typedef struct
{
  char text[LONGEST + 1];
  char decimal; /* The mark that is certainly its decimal one, or 0. */
  char doubtful;
} Figures;

static gsize
listed_prefix (const char *text, const char *const *words)
{
  for (; *words; words++)
    if (g_ascii_strncasecmp (text, *words, strlen (*words)) == 0)
      return strlen (*words);
  return 0;
}

static gsize
counted_noun (const char *text)
{
  static const char *const nouns[] = {
    "men",    "bases", "base",   "stands", "stand",    "figures", "figure", "figs",       "guns",   "gun",  "troops",
    "sabres", "tanks", "rifles", "steps",  "soldiers", "sp",      "strong", "effectives", "hommes", "mann", NULL,
  };
  gsize gap = strspn (text, " ");
  gsize length = listed_prefix (text + gap, nouns);

  return length && !g_ascii_isalpha (text[gap + length]) ? gap + length : 0;
}

/* A space or an apostrophe, with three digits after it. */
static gsize
grouping (const char *text)
{
  static const char *const marks[] = { " ", "'", "’", "\u00a0", "\u202f", "\u2009", NULL };
  gsize length = listed_prefix (text, marks);

  return length && strspn (text + length, DIGITS) == 3 ? length : 0;
}

/* Gives the end of the number, or NULL. */
static const char *
gather (const char *text, Figures *figures)
{
  static const char *const roughly[] = { "~", "≈", "about", "approx.", "ca.", "ca", "c.", NULL };
  gsize length = 0;

  text += g_ascii_isdigit (*text) ? 0 : listed_prefix (text, roughly);
  text += strspn (text, " ");
  if (*text == '-' || g_str_has_prefix (text, "−"))
    figures->text[length++] = '-';
  if (length || *text == '+')
    text = g_utf8_next_char (text);

  gsize start = length;
  while (length < LONGEST)
    if (g_ascii_isdigit (*text) || ((*text == '.' || *text == ',') && g_ascii_isdigit (text[1])))
      figures->text[length++] = *text++;
    else if (*text && length > start && grouping (text))
      text += grouping (text);
    else
      break;
  figures->text[length] = '\0';
  return length > start && length < LONGEST ? text : NULL;
}

/* Every mark but a decimal one must have three digits after it, and all of those must be alike. */
static bool
find_marks (Figures *figures)
{
  const char *digits = figures->text + (*figures->text == '-');
  const char *first = strpbrk (digits, ".,");
  const char *last = first;

  if (!first)
    return true;
  for (const char *next = strpbrk (last + 1, ".,"); next; next = strpbrk (last + 1, ".,"))
    {
      if (next - last != 4 || *last != *first)
        return false;
      last = next;
    }

  bool like_thousands = strlen (last + 1) == 3 && first > digits && first - digits <= 3 && *digits != '0';
  if (last != first && *last == *first)
    return like_thousands;
  if (last == first && like_thousands)
    figures->doubtful = *last;
  else
    figures->decimal = *last;
  return true;
}

/* A spreadsheet writes a wide number as 1.2E+04. */
static const char *
take_exponent (const char *text, Figures *figures, int *exponent)
{
  if (g_ascii_tolower (*text) != 'e')
    return text;

  const char *digits = text + 1 + (text[1] == '+' || text[1] == '-');
  gsize count = strspn (digits, DIGITS);
  if (count == 0 || count > 2)
    return text;
  *exponent = (int) g_ascii_strtoll (text + 1, NULL, 10);
  if (figures->doubtful)
    figures->decimal = figures->doubtful;
  figures->doubtful = 0;
  return digits + count;
}

static bool
read_figures (const char *text, Figures *figures, int *exponent)
{
  /* Full-width digits become plain ones. */
  g_autofree char *plain = g_str_is_ascii (text) ? NULL : g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE);
  const char *end = gather (plain ? plain : text, figures);

  if (!end || !find_marks (figures))
    return false;
  end = take_exponent (end, figures, exponent);
  return !end[*end ? counted_noun (end) : 0] || g_str_equal (end, "°");
}

bool
ac_means_nothing (const char *text)
{
  static const char *const words[] = {
    "-", "--", "–", "—", "?", "n/a", "na", "n.a.", "#n/a", "null", "nan", "unknown"
  };

  for (gsize i = 0; *text && !g_ascii_isdigit (*text) && i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return true;
  return !*text;
}

AcNumberOutcome
ac_number_read (const char *text, AcNumberStyle style, double *number)
{
  Figures figures = { 0 };
  int exponent = 0;
  char plain[LONGEST + 16];
  gsize length = 0;

  if (ac_means_nothing (text) || g_ascii_strcasecmp (text, "none") == 0)
    return AC_NUMBER_MISSING;
  if (!read_figures (text, &figures, &exponent))
    return AC_NUMBER_BAD;

  AcMarkMeaning meaning = figures.doubtful == '.' ? style.point : style.comma;
  if (figures.doubtful && meaning == AC_MARKS_EITHER)
    return AC_NUMBER_UNCLEAR;
  if (figures.doubtful && meaning == AC_MARKS_DECIMALS)
    figures.decimal = figures.doubtful;
  for (const char *c = figures.text; *c; c++)
    if (*c == figures.decimal)
      plain[length++] = '.';
    else if (*c != '.' && *c != ',')
      plain[length++] = *c;
  plain[length] = '\0';
  if (exponent)
    g_snprintf (plain + length, sizeof plain - length, "e%d", exponent);
  *number = g_ascii_strtod (plain, NULL);
  return AC_NUMBER_READ;
}

bool
ac_is_number (const char *text)
{
  return ac_number_read (text, AC_SMALL_NUMBERS, &(double){ 0 }) == AC_NUMBER_READ;
}

/* What a column shows of one mark. */
typedef struct
{
  bool decimal;
  bool odd_thousands; /* Some number has other digits than 000 after it. */
} Evidence;

AcNumberStyle
ac_number_style (const AcCells *cells, guint first_row, guint column)
{
  Evidence point = { 0 };
  Evidence comma = { 0 };
  bool plain = false;
  bool long_plain = false;

  for (guint row = first_row; row < cells->rows->len; row++)
    {
      Figures figures = { 0 };

      if (!read_figures (ac_cell (cells, row, column), &figures, &(int){ 0 }))
        continue;
      if (figures.decimal)
        (figures.decimal == '.' ? &point : &comma)->decimal = true;
      else if (figures.doubtful)
        (figures.doubtful == '.' ? &point : &comma)->odd_thousands |= !g_str_has_suffix (figures.text, "000");
      else
        plain = true;
      long_plain |= strspn (figures.text, DIGITS) > 3 && figures.decimal;
    }

  /* "450.000" all the way down may be whole numbers shown with three decimals. */
  AcNumberStyle style = { plain || point.odd_thousands || comma.decimal ? AC_MARKS_THOUSANDS : AC_MARKS_EITHER };
  if (point.decimal)
    style.point = long_plain ? AC_MARKS_DECIMALS : AC_MARKS_EITHER;
  if (comma.decimal)
    style.comma = long_plain ? AC_MARKS_DECIMALS : AC_MARKS_EITHER;
  return style;
}

gsize
ac_count_length (const char *text)
{
  Figures figures = { 0 };
  const char *end = gather (text, &figures);

  if (!end || *figures.text == '-' || !find_marks (&figures))
    return 0;
  if (counted_noun (end))
    return end - text + counted_noun (end);
  return !*end || *end == ',' || *end == '\t' ? end - text : 0;
}
