#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/piquet/piquet-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/piquet/roads/network.h"
#include "rules/piquet/weather/sky.h"

typedef struct
{
  AcRoom *room;
  AcPqWeatherTableArgs *args;
} Editor;

static void
free_editor (gpointer data)
{
  Editor *self = data;

  ac_boxed_free (self->args);
  g_object_unref (self->room);
  g_free (self);
}

static bool
apply (gpointer data, GError **error)
{
  Editor *self = data;

  return ac_room_run (self->room, &ac_pq_edit_weather_table, self->args, error);
}

static void
tint (GtkWidget *cell, AcPqWeather weather)
{
  for (int i = 0; i < AC_PQ_N_WEATHERS; i++)
    ac_set_class (cell, ac_pq_weather_choices[i].name, i == (int) weather);
}

static void
on_chosen (GtkDropDown *cell, GParamSpec *property, AcPqWeather *weather)
{
  *weather = MIN (gtk_drop_down_get_selected (cell), AC_PQ_N_WEATHERS - 1);
  tint (GTK_WIDGET (cell), *weather);
}

static GtkWidget *
make_cell (GtkStringList *names, const AcPqWeatherRow *row, int face)
{
  AcPqWeather *weather = &g_array_index (row->rolls, AcPqWeather, face);
  GtkWidget *cell = g_object_new (GTK_TYPE_DROP_DOWN, "model", names, "show-arrow", FALSE, NULL);
  g_autofree char *name =
      g_strdup_printf (_ ("%s, roll of %d"), _ (ac_pq_weather_row_choices[row->month].label), face + 1);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (cell), *weather);
  tint (cell, *weather);
  g_signal_connect (cell, "notify::selected", G_CALLBACK (on_chosen), weather);
  return ac_named (cell, name);
}

static GtkWidget *
make_grid (const GArray *rows)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "column-homogeneous", TRUE, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int line = 1;

  for (int i = 0; i < AC_PQ_N_WEATHERS; i++)
    gtk_string_list_append (names, _ (ac_pq_weather_choices[i].label));
  for (int face = 1; face <= AC_PQ_WEATHER_FACES; face++)
    {
      g_autofree char *number = g_strdup_printf ("%d", face);
      gtk_grid_attach (grid, ac_styled (gtk_label_new (number), "heading"), face, 0, 1, 1);
    }
  AC_EACH (AcPqWeatherRow, row, rows)
    {
      gtk_grid_attach (grid, ac_label (_ (ac_pq_weather_row_choices[row->month].label), "heading"), 0, line, 1, 1);
      for (int face = 0; face < AC_PQ_WEATHER_FACES; face++)
        gtk_grid_attach (grid, make_cell (names, row, face), face + 1, line, 1, 1);
      line++;
    }
  return ac_styled (GTK_WIDGET (grid), "weather-table");
}

/* It shows the table that the campaign uses. */
static void
edit_table (AcRoom *room, GtkWidget *parent)
{
  const AcWorld *world = ac_room_world (room);
  bool simple = ac_pq_options (world)->weather == AC_PQ_WEATHER_SIMPLE;
  Editor *self = g_new (Editor, 1);

  *self = (Editor){ g_object_ref (room), ac_boxed_new (&ac_pq_edit_weather_table.args) };
  AC_EACH (AcPqWeatherRow, row, ac_table_rows (world, &ac_pq_weather_table))
    if ((row->month == 0) == simple)
      ac_record_copy (&ac_pq_weather_row_record, ac_records_add (&self->args->rows, &ac_pq_weather_row_record), row);

  AcDialog *dialog = ac_dialog_new (parent, _ ("Weather Table"), _ ("Apply"), apply, self, free_editor);
  ac_append (ac_dialog_body (dialog),
             ac_label (simple ? _ ("Kellogg’s table, rolled on a D10. Click a cell to change it.")
                              : _ ("Anderson’s table for central Europe, rolled on a D10. Click a cell to change it."),
                       "dim-label"));
  ac_append (ac_dialog_body (dialog), make_grid (self->args->rows));
  gtk_window_set_default_size (GTK_WINDOW (dialog), 1100, -1);
  ac_dialog_present (dialog);
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  if (command == &ac_pq_edit_weather_table)
    edit_table (room, parent);
  return command == &ac_pq_edit_weather_table;
}

static void
ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  const AcWorld *world = ac_room_world (room);
  const AcPqPontoon *pontoon = ac_pq_pontoon_at (world, ac_pq_aim (world, at).at);

  if (pontoon)
    ac_menu_add_command (ac_menu_add_section (menu), _ (ac_pq_remove_pontoon.title), "room.run", &ac_pq_remove_pontoon,
                         ac_args_with_id ("pontoon", pontoon->entity.id));
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  if (!ac_room_is_referee (room))
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  ac_menu_add_command (menu, _ ("Set the Weather…"), "room.ask", &ac_pq_set_weather, json_object_new ());
  ac_menu_add_command (menu, _ ("Weather Table…"), "room.decide", &ac_pq_edit_weather_table, json_object_new ());
  ac_menu_add_command (menu, _ ("Weather Rules…"), "room.ask", &ac_pq_set_weather_rules, json_object_new ());
  g_menu_append_submenu (section, _ ("Weather"), G_MENU_MODEL (menu));
}

const AcPqScreens ac_pq_weather_screens = { .decide = decide,
                                            .ground_items = ground_items,
                                            .campaign_items = campaign_items };
