/* The referee marks the terrain of hexes, over a picture of what is marked already. */
#include "app/asl/aftermath/loss-grid.h"
#include "app/asl/units/parts.h"
#include "app/map/instrument.h"
#include "app/upfront/ground/ground-ui.h"
#include "rules/upfront/ground/shown.h"

#include <math.h>

#define PICKED_RGB 0x3584e4U
#define OBSTACLE_RGB 0x5b3a29U
#define WATER_RGB 0x1c71d8U
#define HILL_RGB 0xe0a030U
#define ROAD_RGB 0xf5c211U
#define COVER_RGB 0x2e9d5bU

typedef struct
{
  AcInstrument brush;
  AcCell last;  /* Under the brush. */
  bool erasing; /* The stroke began on a hex that was picked already. */
  AcRoom *room;
  AcUfBoard *board;
  AcUfMarkArgs *args;
  GtkWidget *effects, *fault;
} Marking;

static void
free_marking (gpointer data)
{
  Marking *self = data;

  ac_uf_board_free (self->board);
  ac_boxed_free (self->args);
  g_free (self);
}

static void
refresh (Marking *self)
{
  const AcUfTerrainRow *row = ac_uf_terrain_named (self->board->world, self->args->terrain);
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autoptr (GArray) hexes = ac_uf_hexes_read (self->board, NULL, self->args->hexes, &error);
  g_autofree char *effects = row->impassable ? g_strdup (_ ("No group can enter it."))
                             : row->blocks   ? g_strdup_printf (_ ("Cover %+d. It blocks line of sight."), row->cover)
                             : row->road     ? g_strdup_printf (_ ("Cover %+d. It gives the road bonus."), row->cover)
                                             : g_strdup_printf (_ ("Cover %+d."), row->cover);

  g_autofree char *level = g_strdup_printf (_ ("It is at level %d."), row->level);
  g_autofree char *both = g_strjoin (" ", effects, row->level ? level : NULL, NULL);

  gtk_label_set_label (GTK_LABEL (self->effects), both);
  ac_fault_label_show (self->fault, error ? g_strdup (error->message) : NULL);
  ac_room_repaint (self->room);
}

/* Gives whether it was picked before. */
static bool
unpick (Marking *self, AcCell hex)
{
  GArray *points = self->args->at;

  for (guint i = 0; i < points->len; i++)
    if (ac_point_equal (g_array_index (points, AcPoint, i), ac_uf_hex_centre (self->board, hex)))
      {
        g_array_remove_index_fast (points, i);
        return true;
      }
  return false;
}

static void
brush_over (Marking *self, AcCell hex)
{
  unpick (self, hex);
  if (!self->erasing && ac_uf_hex_is_on_map (self->board, hex))
    *(AcPoint *) ac_array_grow (self->args->at) = ac_uf_hex_centre (self->board, hex);
  self->last = hex;
}

static void
picked (gpointer data, AcVec at)
{
  Marking *self = data;
  AcCell hex = ac_uf_hex (self->board, ac_vec_round (at));

  self->erasing = unpick (self, hex);
  brush_over (self, hex);
  ac_room_repaint (self->room);
}

static bool
press (AcInstrument *brush, AcTouch touch)
{
  picked (brush, touch.metres);
  return true;
}

/* A quick stroke skips hexes, so it fills in the line from the last. */
static void
drag (AcInstrument *brush, AcTouch touch)
{
  Marking *self = (Marking *) brush;
  AcCell to = ac_uf_hex (self->board, ac_vec_round (touch.metres));
  g_autoptr (GArray) line = ac_array_new (sizeof (AcCell), NULL);

  if (ac_uf_hex_equal (to, self->last) || ac_uf_range (self->board, self->last, to) > AC_UF_LONGEST_LINE)
    return;
  ac_uf_add_line (self->board, self->last, to, line);
  AC_EACH (AcCell, hex, line)
    brush_over (self, *hex);
  ac_room_repaint (self->room);
}

static void
show_marked (const Marking *self, AcScene *scene, AcCell hex)
{
  const AcUfTerrainRow *row = ac_uf_terrain (self->board, hex);
  AcRgb colour = row->impassable ? WATER_RGB : row->blocks ? OBSTACLE_RGB : row->road ? ROAD_RGB : COVER_RGB;
  g_autofree char *cover = g_strdup_printf ("%+d", row->cover);

  if (row->impassable || row->blocks || row->road || row->cover != 0)
    ac_uf_show_hex (self->board, scene, hex, (AcPen){ { colour, 0.3 } }, 0.94);
  for (int level = 0; level < row->level; level++)
    ac_uf_show_hex (self->board, scene, hex, (AcPen){ { HILL_RGB, 0.35 }, AC_SOLID (OBSTACLE_RGB), 0.05 },
                    0.88 * pow (0.8, level));
  if (row->cover != 0)
    ac_uf_letter_hex (self->board, scene, hex, (AcHand){ 0.4, AC_SOLID (AC_RGB_INK) }, 0, cover);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Marking *self = data;
  g_autoptr (GArray) hexes = ac_uf_hexes_read (self->board, self->args->at, self->args->hexes, NULL);

  AC_EACH_ENTITY (AcUfMarked, marked, self->board->world, &ac_uf_marked_kind)
    if (marked->entity.map == ac_campaign (self->board->world)->entity.map)
      AC_EACH (AcPoint, at, marked->hexes)
        show_marked (self, scene, ac_uf_hex (self->board, *at));
  AC_EACH (AcCell, hex, hexes)
    ac_uf_show_hex (self->board, scene, *hex, (AcPen){ { PICKED_RGB, 0.45 }, AC_SOLID (PICKED_RGB), 0.08 }, 0.9);
}

/* There is usually more to mark, so it begins again. */
static bool
confirm (gpointer data, GError **error)
{
  Marking *self = data;
  AcRoom *room = self->room;
  ac_autoboxed AcUfMarkArgs *args = ac_boxed_dup (&ac_uf_mark.args, self->args);

  if (!ac_room_run (room, &ac_uf_mark, args, error))
    return false;
  ac_uf_begin_marking (room, args->terrain);
  return true;
}

void
ac_uf_begin_marking (AcRoom *room, const char *last_terrain)
{
  static const AcInstrumentClass brush = { press, drag };
  Marking *self = g_new (Marking, 1);
  GtkWidget *form = ac_column (10, "compact");
  GtkStringList *names = gtk_string_list_new (NULL);

  *self =
      (Marking){ { &brush }, .room = room, ac_uf_board_new (ac_room_world (room)), ac_boxed_new (&ac_uf_mark.args) };
  ac_set_text (&self->args->terrain, last_terrain);
  g_object_set_data_full (G_OBJECT (form), "task", self, free_marking);
  AC_EACH (AcUfTerrainRow, row, ac_table_rows (self->board->world, &ac_uf_terrain_table))
    {
      gtk_string_list_append (names, row->name);
      if (row->blocks && !ac_has_text (self->args->terrain))
        ac_set_text (&self->args->terrain, row->name);
    }

  GtkWidget *terrain = ac_name_row_new (_ ("Terrain"), names, NULL, &self->args->terrain);

  ac_append (form, ac_label (_ ("Terrain"), "title-4"));
  ac_append (form, ac_label (_ ("Cover and line of sight are worked out from these marks. Brown hexes block sight, and "
                                "hills have a ring for each level."),
                             "dim-label"));
  gtk_list_box_append (GTK_LIST_BOX (ac_append (form, ac_boxed_list ())), terrain);
  self->effects = ac_append (form, ac_label ("", "caption dim-label"));
  ac_append (form, ac_uf_hex_entry_new (&self->args->hexes, "K5-K9 L2:N4", G_CALLBACK (refresh), self));
  self->fault = ac_append (form, ac_fault_label_new ());
  g_signal_connect_swapped (terrain, "notify::selected", G_CALLBACK (refresh), self);
  refresh (self);
  ac_room_begin_task (room, (AcTask){ form, _ ("Click or drag over the hexes of one terrain"), _ ("Mark Them"), confirm,
                                      picked, sketch, .data = self, &self->brush });
}
