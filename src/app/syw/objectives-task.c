/* A side's two secret objectives, picked on the map or from lists. */
#include "app/room/ask.h"
#include "app/syw/setup-parts.h"
#include "app/syw/setup-ui.h"
#include "rules/syw/scene.h"
#include "rules/syw/setup/setup.h"

typedef struct
{
  AcRoom *room;
  AcId side;
  int squares[AC_SYW_SECRET_OBJECTIVES]; /* 0 until chosen. */
  int older;                             /* The one that gives way to a third click. */
  bool picking;                          /* The first click replaces the whole proposal. */
  bool steering;                         /* The lists are being set by the program. */
  GArray *open;                          /* int: the squares that can be one of a legal pair. */
  GtkWidget *lists[AC_SYW_SECRET_OBJECTIVES], *fault;
} Objectives;

static GArray *
list_of (int first, int second)
{
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (int));

  if (first)
    g_array_append_val (squares, first);
  return second ? g_array_append_val (squares, second) : squares;
}

/* Either square may be 0. */
static bool
check (const Objectives *self, int first, int second, GError **error)
{
  g_autoptr (GArray) squares = list_of (first, second);

  return ac_syw_check_objectives (ac_room_world (self->room), self->side, squares, error);
}

static void
show_fault (Objectives *self, int first, int second)
{
  g_autoptr (GError) error = NULL;

  ac_syw_fault_line_show (self->fault, check (self, first, second, &error) ? NULL : error->message, NULL);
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
  self->steering = true;
  for (int i = 0; i < AC_SYW_SECRET_OBJECTIVES; i++)
    {
      guint line = self->open->len;
      while (line > 0 && g_array_index (self->open, int, line - 1) != self->squares[i])
        line--;
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->lists[i]), line);
    }
  self->steering = false;
  show_fault (self, self->squares[0], self->squares[1]);
  ac_room_repaint (self->room);
}

/* An empty place; or else the older, unless only replacing the newer leaves a legal pair. */
static int
place_for (const Objectives *self, int square)
{
  if (!is_complete (self))
    return self->squares[0] ? 1 : 0;
  return check (self, square, self->squares[1 - self->older], NULL) ? self->older : 1 - self->older;
}

static void
picked (gpointer data, AcVec at)
{
  Objectives *self = data;
  int square = ac_syw_square_at (ac_room_world (self->room), at);

  if (!ac_syw_squares_hold (self->open, square))
    {
      show_fault (self, square, 0);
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
  int lone = is_complete (self) ? 0 : self->squares[0] + self->squares[1];

  AC_EACH (int, square, self->open)
    {
      bool chosen = *square == self->squares[0] || *square == self->squares[1];
      const char *caption = counts_double (self, *square) ? _ ("objective ×2") : _ ("objective");

      if (chosen || check (self, lone, *square, NULL))
        ac_syw_light_square (scene, ac_room_world (self->room), *square, colour, chosen, chosen ? caption : NULL);
    }
}

static bool
confirm (gpointer data, GError **error)
{
  Objectives *self = data;
  g_autoptr (GArray) squares = list_of (self->squares[0], self->squares[1]);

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

  *self = (Objectives){ room, side, .open = ac_array_new (sizeof (int), NULL) };
  g_object_set_data_full (G_OBJECT (form), "task", self, free_objectives);
  for (guint i = 0; i < MIN (args->squares->len, AC_SYW_SECRET_OBJECTIVES); i++)
    self->squares[i] = g_array_index (args->squares, int, i);

  AC_SYW_EACH_SQUARE (square, ac_syw_grid (ac_room_world (room)))
    if (check (self, square, 0, NULL))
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
