/* A side's two secret objectives, picked on the map or from lists. */
#include "app/room/ask.h"
#include "app/syw/setup-parts.h"
#include "app/syw/setup-ui.h"
#include "rules/syw/scene.h"

#define OBJECTIVES 2

typedef struct
{
  AcRoom *room;
  AcId side;
  int squares[OBJECTIVES]; /* 0 until chosen. */
  int older;               /* The one that gives way to a third click. */
  bool picking;            /* The first click replaces the whole proposal. */
  bool steering;           /* The lists are being set by the program. */
  GArray *open;            /* int: the squares that can be one of a legal pair. */
  GArray *lit;             /* int: those that can be clicked now. */
  GtkWidget *lists[OBJECTIVES], *fault;
} Objectives;

static char *
fault_in (const Objectives *self, int first, int second)
{
  g_autoptr (GArray) squares = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_vals (squares, (int[]){ first, second }, OBJECTIVES);
  return ac_syw_fault (self->room, &ac_syw_place_objectives, &(AcSywObjectivesArgs){ self->side, squares });
}

static bool
is_legal (const Objectives *self, int first, int second)
{
  g_autofree char *fault = fault_in (self, first, second);

  return !fault;
}

static bool
is_complete (const Objectives *self)
{
  return self->squares[0] && self->squares[1];
}

static bool
counts_double (const Objectives *self, int square)
{
  const AcWorld *world = ac_room_world (self->room);

  return ac_syw_depth (ac_syw_grid (world), ac_syw_other_end (ac_syw_power (world, self->side)->end), square) == 0;
}

static void
changed (Objectives *self)
{
  int lone = is_complete (self) ? 0 : self->squares[0] + self->squares[1];
  g_autofree char *fault = is_complete (self) ? fault_in (self, self->squares[0], self->squares[1]) : NULL;

  g_array_set_size (self->lit, 0);
  AC_EACH (int, square, self->open)
    if (!lone || *square == lone || is_legal (self, lone, *square))
      g_array_append_vals (self->lit, square, 1);

  self->steering = true;
  for (int i = 0; i < OBJECTIVES; i++)
    {
      guint line = self->open->len;
      while (line > 0 && g_array_index (self->open, int, line - 1) != self->squares[i])
        line--;
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->lists[i]), line);
    }
  self->steering = false;
  ac_syw_fault_line_show (self->fault, fault, NULL);
  ac_room_repaint (self->room);
}

/* An empty place; or else the older, unless only replacing the newer leaves a legal pair. */
static int
place_for (const Objectives *self, int square)
{
  if (!is_complete (self))
    return self->squares[0] ? 1 : 0;
  return is_legal (self, square, self->squares[1 - self->older]) ? self->older : 1 - self->older;
}

static void
picked (gpointer data, AcVec at)
{
  Objectives *self = data;
  int square = ac_syw_square_at (ac_room_world (self->room), at);

  if (!ac_syw_squares_hold (self->open, square))
    {
      g_autofree char *fault = self->open->len ? fault_in (self, square, g_array_index (self->open, int, 0)) : NULL;

      ac_syw_fault_line_show (self->fault, fault, NULL);
      return;
    }
  if (!self->picking)
    self->squares[0] = self->squares[1] = 0;
  self->picking = true;

  if (square == self->squares[0] || square == self->squares[1])
    self->squares[square == self->squares[1]] = 0;
  else
    {
      int place = place_for (self, square);
      self->squares[place] = square;
      self->older = 1 - place;
    }
  changed (self);
}

static void
on_listed (GtkDropDown *list, GParamSpec *property, Objectives *self)
{
  guint line = gtk_drop_down_get_selected (list);

  if (self->steering || line > self->open->len)
    return;
  self->picking = true;
  self->squares[GTK_WIDGET (list) == self->lists[1]] = line ? g_array_index (self->open, int, line - 1) : 0;
  changed (self);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Objectives *self = data;
  AcRgb colour = ac_side_rgb (ac_room_view (self->room), self->side);

  AC_EACH (int, square, self->open)
    {
      bool chosen = *square == self->squares[0] || *square == self->squares[1];
      const char *caption = counts_double (self, *square) ? _ ("objective ×2") : _ ("objective");

      if (chosen || ac_syw_squares_hold (self->lit, *square))
        ac_syw_light_square (scene, ac_room_world (self->room), *square, colour, chosen, chosen ? caption : NULL);
    }
}

static bool
confirm (gpointer data, GError **error)
{
  Objectives *self = data;
  g_autoptr (GArray) squares = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < OBJECTIVES; i++)
    if (self->squares[i])
      g_array_append_val (squares, self->squares[i]);
  return ac_room_run (self->room, &ac_syw_place_objectives, &(AcSywObjectivesArgs){ self->side, squares }, error);
}

static void
add_list (Objectives *self, GtkWidget *form, int place, const char *name)
{
  GtkStringList *labels = gtk_string_list_new ((const char *[]){ _ ("Not chosen"), NULL });

  AC_EACH (int, square, self->open)
    gtk_string_list_take (
        labels,
        g_strdup_printf (counts_double (self, *square) ? _ ("Square %d, worth double") : _ ("Square %d"), *square));
  ac_append (form, ac_label (name, "heading"));
  self->lists[place] = ac_append (form, ac_named (gtk_drop_down_new (G_LIST_MODEL (labels), NULL), name));
  g_signal_connect (self->lists[place], "notify::selected", G_CALLBACK (on_listed), self);
}

static void
free_objectives (gpointer data)
{
  Objectives *self = data;

  g_array_unref (self->open);
  g_array_unref (self->lit);
  g_free (self);
}

void
ac_syw_ask_objectives (AcRoom *room, AcId side)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("side", side);
  ac_autoboxed AcSywObjectivesArgs *args =
      ac_command_args (&ac_syw_place_objectives, ac_room_world (room), given, NULL);
  if (!args)
    return;

  Objectives *self = g_new (Objectives, 1);
  GtkWidget *form = ac_column (10, "compact");

  *self =
      (Objectives){ room, side, .open = ac_array_new (sizeof (int), NULL), .lit = ac_array_new (sizeof (int), NULL) };
  g_object_set_data_full (G_OBJECT (form), "task", self, free_objectives);
  for (guint i = 0; i < MIN (args->squares->len, OBJECTIVES); i++)
    self->squares[i] = g_array_index (args->squares, int, i);

  /* The proposal's two are in different rows, so any square that can be used at all goes with one of them. */
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (ac_room_world (room)))
  if (is_legal (self, square, self->squares[0]) || is_legal (self, square, self->squares[1]))
    g_array_append_val (self->open, square);

  ac_append (form, ac_label (_ ("Secret Objectives"), "title-4"));
  ac_append (form, ac_label (ac_side_name (ac_room_world (room), side), "dim-label"));
  ac_append (form, ac_label (_ ("Choose two squares of the enemy’s homeland, in different rows. Taking one costs the "
                                "enemy extra National Will, and only then is it revealed."),
                             NULL));
  add_list (self, form, 0, _ ("First objective"));
  add_list (self, form, 1, _ ("Second objective"));
  ac_append (form, ac_label (_ ("An objective on the enemy’s baseline counts double."), "dim-label"));
  self->fault = ac_append (form, ac_syw_fault_line_new ());

  ac_room_begin_task (room, (AcTask){ form, _ ("Click two of the lit squares"), _ ("Place Objectives"), confirm, picked,
                                      sketch, AC_NO_ID, self });
  changed (self);
}
