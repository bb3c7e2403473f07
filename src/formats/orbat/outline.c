/* A list with one unit a line, each indented under its formation: "Name - 450 men, and anything else". */
#include "formats/orbat/cells.h"
#include "formats/orbat/numbers.h"
#include "formats/orbat/vocabulary.h"
#include "formats/text.h"

#define MAX_STEP 16

typedef struct
{
  int number;
  int indent;
  bool tabbed;
  bool after_gap;
  char *text;
} Line;

/* The branches of a drawn tree count as indentation, and a bullet does not. */
static Line
read_line (char *text, int number)
{
  Line line = { number, .tabbed = *text == '\t' };
  gunichar c = 0;

  for (; (c = g_utf8_get_char (text)) && (g_unichar_isspace (c) || ac_is_among (c, "│├└─"));
       text = g_utf8_next_char (text))
    line.indent += !line.tabbed || c == '\t';
  if (ac_is_among (c, "-*+•◦▪‣·–") && g_unichar_isspace (g_utf8_get_char (g_utf8_next_char (text))))
    text = g_utf8_next_char (text);
  line.text = g_strstrip (text);
  return line;
}

static void
leave_out (AcCells *cells, const Line *line)
{
  g_autofree char *start = ac_quotable (line->text);

  ac_remark (cells->remarks, _ ("Row %d was left out as a title or a comment: “%s”."), line->number, start);
}

static bool
is_comment (const char *text)
{
  return *text == '!' || (*text == '#' && !g_ascii_isdigit (text[1])) || g_str_has_prefix (text, "//")
         || g_str_has_prefix (text, "```") || (strlen (text) >= 3 && !text[strspn (text, "-=_*")]);
}

static bool
split_lines (char *text, GArray *lines, AcCells *cells, GError **error)
{
  bool gap = false;

  for (int number = 1; text; number++)
    {
      char *end = strchr (text, '\n');

      if (end)
        *end = '\0';

      Line line = read_line (text, number);
      line.after_gap = gap;
      gap = !*line.text;
      if (is_comment (line.text))
        leave_out (cells, &line);
      else if (!gap)
        g_array_append_val (lines, line);
      if (lines->len + cells->remarks->len > AC_CELLS_MAX_ROWS)
        return ac_fail_file (error, _ ("It has more than the limit of %d rows."), AC_CELLS_MAX_ROWS);
      text = end ? end + 1 : NULL;
    }
  return true;
}

/* Lines that a gap parts from the first formation are its title, and so is a lone heading such as "Unit". */
static guint
count_titles (const GArray *lines)
{
  const Line *all = (const Line *) lines->data;
  guint titles = 0;

  for (guint i = 1; i < lines->len; i++)
    {
      if (all[i].indent > all[0].indent)
        return titles;
      if (all[i].after_gap)
        titles = i;
    }
  return lines->len > 1 && ac_heading_read (all[0].text).use == AC_USE_NAME && ac_heading_read (all[0].text).exact;
}

static int
usual_step (const GArray *lines)
{
  int seen[MAX_STEP + 1] = { 0 };
  int usual = 1;

  for (guint i = 1; i < lines->len; i++)
    seen[CLAMP (g_array_index (lines, Line, i).indent - g_array_index (lines, Line, i - 1).indent, 0, MAX_STEP)]++;
  for (int step = 2; step <= MAX_STEP; step++)
    if (seen[step] > 0 && seen[step] >= seen[usual])
      usual = step;
  return usual;
}

/* `open` holds the indentation of each formation that the line might be in. One space astray is forgiven. */
static bool
find_depth (const Line *line, GArray *open, int slack, GError **error)
{
  bool came_out = false;

  while (open->len > 0 && line->indent < g_array_index (open, int, open->len - 1) - slack)
    {
      g_array_set_size (open, open->len - 1);
      came_out = true;
    }
  if (open->len > 0 && line->indent <= g_array_index (open, int, open->len - 1) + slack)
    return true;
  if (came_out && open->len > 0)
    return ac_fail_file (error, _ ("Row %d lines up with none of the rows above it, so its formation is unclear."),
                         line->number);
  g_array_append_val (open, line->indent);
  return true;
}

/* Cuts the name off, and gives what follows it. */
static char *
cut_name (char *text)
{
  static const char *const marks[] = { "\t", " - ", " – ", " — ", ": " };
  char *cut = NULL;
  char *rest = text + strlen (text);

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      char *found = strstr (text, marks[i]);

      if (found && found > text && (!cut || found < cut))
        {
          cut = found;
          rest = found + strlen (marks[i]);
        }
    }

  /* "2nd Foot (450 men)" */
  char *bracket = strrchr (text, '(');
  if (!cut && bracket && bracket > text && rest[-1] == ')' && g_ascii_isdigit (bracket[1]))
    {
      g_autofree char *inside = g_strndup (bracket + 1, rest - bracket - 2);

      if (ac_count_length (inside) == strlen (inside))
        {
          rest[-1] = '\0';
          cut = bracket;
          rest = bracket + 1;
        }
    }
  /* "1st Brigade:" */
  if (!cut && rest > text + 1 && rest[-1] == ':')
    cut = rest - 1;
  if (cut)
    *cut = '\0';
  return g_strstrip (rest);
}

static bool
add_unit (AcCells *cells, const Line *line, guint depth, GError **error)
{
  const char *rest = cut_name (line->text);
  gsize counted = ac_count_length (rest);
  g_autofree char *level = g_strdup_printf ("%u", depth);
  g_autofree char *strength = g_strndup (rest, counted);
  const char *row[] = { line->text, level, strength, rest + counted + strspn (rest + counted, counted ? " ,;\t" : "") };

  return ac_cells_add_row (cells, line->number, row, G_N_ELEMENTS (row), error);
}

static bool
add_units (AcCells *cells, const GArray *lines, GError **error)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (int));
  guint titles = count_titles (lines);
  const Line *indented = NULL;
  int slack = usual_step (lines) > 1;

  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);

      if (i < titles)
        {
          leave_out (cells, line);
          continue;
        }
      if (line->indent > 0 && indented && indented->tabbed != line->tabbed)
        return ac_fail_file (error, _ ("Of rows %d and %d, one is indented with tabs and the other with spaces."),
                             indented->number, line->number);
      indented = line->indent > 0 ? line : indented;
      if (!find_depth (line, open, slack, error) || !add_unit (cells, line, open->len, error))
        return false;
    }
  return true;
}

static char *
with_plain_spaces (const char *text)
{
  GString *plain = g_string_sized_new (strlen (text));

  for (const char *c = text; *c; c = g_utf8_next_char (c))
    if (*c & 0x80 && g_unichar_isspace (g_utf8_get_char (c)))
      g_string_append_c (plain, ' ');
    else
      g_string_append_len (plain, c, g_utf8_next_char (c) - c);
  return g_string_free (plain, FALSE);
}

AcCells *
ac_cells_from_outline (const char *text, GError **error)
{
  const char *headings[] = { _ ("Name"), _ ("Depth"), _ ("Strength"), _ ("Notes") };
  g_autofree char *copy = with_plain_spaces (text);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_autoptr (AcCells) cells = ac_cells_new ();

  cells->made_up = true;
  return ac_cells_add_row (cells, 0, headings, G_N_ELEMENTS (headings), error)
                 && split_lines (copy, lines, cells, error) && add_units (cells, lines, error)
             ? g_steal_pointer (&cells)
             : NULL;
}
