#include "rules/upfront/cards/chart.h"

#include "base/list-text.h"
#include "rules/upfront/ground/ground.h"
#include "view/card-art.h"

#define PRINTED_HOURS 8
#define PRINTED_WIDTH 720
#define STEP_WIDTH 28.0
#define CELLS_TOP 16.0
#define NIGHT 0x2c3a66U

bool
ac_uf_is_known (const AcView *view, const AcUfActivity *activity)
{
  return !view->audience || view->audience == activity->entity.side;
}

static bool
is_night (const AcWorld *world, int step)
{
  const AcUfTable *table = ac_uf_table (world);
  int time = ac_uf_step_time (world, step);

  return table->dusk != AC_NO_CLOCK && table->dawn != AC_NO_CLOCK
         && ac_time_of_day (time - table->dusk) < ac_time_of_day (table->dawn - table->dusk);
}

static int
start_of_hour (const AcWorld *world)
{
  int step = ac_uf_step (world);

  while (!ac_uf_is_card_step (step))
    step--;
  return step;
}

/* What a Sniper has held up may be overdue. */
static int
shown_step (const AcWorld *world, const AcUfActivity *activity)
{
  return MAX (activity->due, ac_uf_step (world));
}

char *
ac_uf_due_text (const AcWorld *world, const AcUfActivity *activity)
{
  int time = ac_uf_step_time (world, shown_step (world, activity));
  int turn = ac_uf_battle_turn (world, activity->due);
  g_autofree char *date = ac_date_text (time);
  g_autofree char *due = ac_time_midnight (time) == ac_time_midnight (ac_campaign (world)->time)
                             ? g_strdup_printf (_ ("Due at %s"), ac_clock (time).text)
                             : g_strdup_printf (_ ("Due at %s on %s"), ac_clock (time).text, date);

  if (activity->sniped)
    return g_strdup_printf (_ ("%s, if the Sniper’s loss is made good"), due);
  return turn > 0 ? g_strdup_printf (_ ("%s, which is ASL turn %d"), due, turn) : g_steal_pointer (&due);
}

static char *
activity_text (const AcView *view, const AcUfActivity *activity)
{
  g_autofree char *what = ac_message_render_take (ac_uf_activity_message (view->world, activity));

  return view->audience ? g_steal_pointer (&what)
                        : g_strdup_printf (_ ("%s: %s"), ac_side_name (view->world, activity->entity.side), what);
}

/* An enemy's activities have no due step in a view, and so come first and in their own order. */
static int
compare_due (gconstpointer a, gconstpointer b)
{
  return (*(const AcUfActivity *const *) a)->due - (*(const AcUfActivity *const *) b)->due;
}

GStrv
ac_uf_pending_lines (const AcView *view)
{
  g_autoptr (GPtrArray) all = ac_world_list (view->world, &ac_uf_activity_kind);
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  GPtrArray *lines = g_ptr_array_new ();

  g_ptr_array_extend (sorted, all, NULL, NULL);
  g_ptr_array_sort (sorted, compare_due);
  for (guint i = 0; i < sorted->len; i++)
    {
      const AcUfActivity *activity = sorted->pdata[i];
      g_autofree char *what = activity_text (view, activity);
      g_autofree char *due = ac_uf_due_text (view->world, activity);

      g_ptr_array_add (lines, ac_uf_is_known (view, activity)
                                  ? g_strdup_printf (_ ("Activity %s. %s. %s."), activity->name, what, due)
                                  : g_strdup_printf (_ ("Activity %s is the enemy’s."), activity->name));
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

void
ac_uf_add_pending (const AcView *view, GPtrArray *blocks)
{
  g_auto (GStrv) lines = ac_uf_pending_lines (view);

  if (!lines[0])
    ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("Nothing is under way."));
  for (char **line = lines; *line; line++)
    ac_blocks_add_paragraph (blocks, NULL, "%s", *line);
}

static void
draw_pin (AcDrawing *drawing, const AcView *view, const AcUfActivity *activity, AcVec centre, double size)
{
  static const char *const pins[] = {
    [AC_UF_ATTACK] =
        "C 50 0 61 27 88 14 74 41 100 52 73 61 85 88 59 74 48 100 39 73 12 85 26 58 0 48 27 38 15 12 41 26",
    [AC_UF_REINFORCEMENT] = "C 2 34 50 34 50 8 98 50 50 92 50 66 2 66",
    [AC_UF_WORKS] = "C 6 86 6 18 26 18 26 38 40 38 40 18 60 18 60 38 74 38 74 18 94 18 94 86",
  };

  ac_draw_figures (drawing, pins[activity->type], ac_side_rgb (view, activity->entity.side),
                   (AcVec){ centre.x - size / 2, centre.y - size / 2 }, size);
}

/* Up to four share a cell. The last cell takes whatever is due after it too. */
static void
draw_pins (AcDrawing *drawing, const AcView *view, int step, bool onwards, AcRect cell)
{
  g_autoptr (GPtrArray) due = g_ptr_array_new ();
  AcVec middle = { cell.x + cell.width / 2, cell.y + cell.height / 2 };

  AC_EACH_ENTITY (AcUfActivity, activity, view->world, &ac_uf_activity_kind)
    if (ac_uf_is_known (view, activity)
        && (shown_step (view->world, activity) == step || (onwards && activity->due > step)))
      g_ptr_array_add (due, (gpointer) activity);
  if (due->len == 1)
    draw_pin (drawing, view, due->pdata[0], middle, 21);
  for (guint i = 0; due->len > 1 && i < MIN (due->len, 4); i++)
    draw_pin (drawing, view, due->pdata[i],
              (AcVec){ middle.x + (i == 0 || i == 3 ? -6.5 : 6.5), middle.y + (i % 2 ? 7.5 : -7.5) }, 13);
}

AcDrawing *
ac_uf_draw_strip (const AcView *view, double width, int later, int hours)
{
  const AcWorld *world = view->world;
  AcDrawing *drawing = ac_drawing_new (width, AC_UF_STRIP_HEIGHT);
  int fitting = CLAMP ((int) (width / STEP_WIDTH - 1) / AC_UF_STEPS_AN_HOUR, 1, 24);
  int cells = hours ? hours * AC_UF_STEPS_AN_HOUR : fitting * AC_UF_STEPS_AN_HOUR + 1;
  int first = start_of_hour (world) + later * AC_UF_STEPS_AN_HOUR, now = ac_uf_step (world);
  AcHand hand = { 10.5, AC_SOLID (AC_RGB_INK), .bold = true };

  ac_draw_box (drawing, (AcPen){ AC_SOLID (AC_RGB_CARD), { AC_RGB_INK, 0.3 }, 1 },
               (AcRect){ 0.5, 0.5, width - 1, AC_UF_STRIP_HEIGHT - 1 });
  for (int i = 0; i < cells; i++)
    {
      int step = first + i;
      bool last = !hours && i == cells - 1, hour = ac_uf_is_card_step (step);
      AcRect cell = { i * width / cells, CELLS_TOP, width / cells, AC_UF_STRIP_HEIGHT - CELLS_TOP };
      AcPaint tint = step == now  ? (AcPaint){ 0xe8b22e, 0.55 }
                     : step < now ? (AcPaint){ AC_RGB_INK, 0.16 }
                                  : (AcPaint){ NIGHT, !last && is_night (world, step) ? 0.22 : 0 };

      ac_draw_box (drawing, (AcPen){ tint, { AC_RGB_INK, 0.14 }, 1 }, cell);
      if (hour)
        {
          ac_draw_line (drawing, (AcPen){ .line = { AC_RGB_INK, 0.55 }, .width = 1 }, (AcVec){ cell.x, 0 },
                        (AcVec){ cell.x, AC_UF_STRIP_HEIGHT });
          ac_draw_text (drawing, hand, (AcVec){ cell.x + 4, 12 }, "%s",
                        last ? "→" : ac_clock (ac_uf_step_time (world, step)).text);
        }
      draw_pins (drawing, view, step, last, cell);
    }
  return drawing;
}

static void
add_cell (AcBlock *table, const AcView *view, int step)
{
  const AcWorld *world = view->world;
  g_autoptr (GString) notes = g_string_new (NULL);
  int turn = step > ac_uf_step (world) ? ac_uf_battle_turn (world, step) : 0;

  if (step == ac_uf_step (world))
    ac_list_take (notes, "\n", g_strdup (ac_uf_battle_is_on (world) ? _ ("Now: battle") : _ ("Now")));
  if (is_night (world, step) != is_night (world, step - 1))
    ac_list_take (notes, "\n", g_strdup (is_night (world, step) ? _ ("Dusk") : _ ("Dawn")));
  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    if (ac_uf_is_known (view, activity) && shown_step (world, activity) == step)
      {
        g_autofree char *what = activity_text (view, activity);

        ac_list_take (notes, "\n", turn > 0 ? g_strdup_printf (_ ("%s (ASL turn %d)"), what, turn) : g_strdup (what));
      }
  AC_EACH_ENTITY (AcUfHand, hand, world, &ac_uf_hand_kind)
    if (hand->boost_until == step && step > ac_uf_step (world))
      ac_list_take (notes, "\n", g_strdup_printf (_ ("%s: Rally All ends"), ac_side_name (world, hand->entity.side)));
  ac_block_add_item (table, NULL, "%s", notes->str);
}

static void
list_chart (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_uf_day_sheet, g_strdup ("day-chart"), g_strdup (_ ("Day Chart")), AC_NO_ID);
}

static void
build_chart (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcWorld *world = view->world;
  const AcCampaign *campaign = ac_campaign (world);
  int first = start_of_hour (world);
  g_autofree char *date = ac_date_text (ac_uf_step_time (world, first));

  for (int later = 0; later < 24; later += PRINTED_HOURS)
    ac_blocks_add_figure (document->blocks, ac_uf_draw_strip (view, PRINTED_WIDTH, later, PRINTED_HOURS));

  AcBlock *table = ac_blocks_add (document->blocks, AC_BLOCK_TABLE, NULL);
  document->time = campaign->time;
  document->subtitle =
      g_strdup_printf (_ ("24 hours from %s on %s"), ac_clock (ac_uf_step_time (world, first)).text, date);
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign->name, campaign->turn);
  ac_block_add_column (table, _ ("Hour"), 1, true);
  ac_block_add_column (table, _ ("On the hour"), 4, false);
  ac_block_add_column (table, _ ("20 minutes on"), 4, false);
  ac_block_add_column (table, _ ("40 minutes on"), 4, false);
  for (int step = first; step < first + AC_UF_STEPS_A_DAY; step++)
    {
      if (ac_uf_is_card_step (step))
        ac_block_add_item (table, NULL, "%s", ac_clock (ac_uf_step_time (world, step)).text);
      add_cell (table, view, step);
    }
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("Under way"));
  ac_uf_add_pending (view, document->blocks);
}

const AcSheetType ac_uf_day_sheet = { "day-chart", list_chart, build_chart };
