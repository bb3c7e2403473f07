/* It looks only in the scene, so what the map does not show cannot be found. */
#include "app/panels/map-search.h"

#include "app/forms/widgets.h"
#include "app/map/emblem-icon.h"
#include "rules/core/counters.h"

#define MOST_RESULTS 8

typedef struct
{
  AcId id;
  AcPoint at;
  const char *text;
  const AcEmblem *emblem; /* NULL for a name on the map. */
  int rank;
} Result;

typedef struct
{
  AcRoom *room;
  AcMapView *view;
  AcScene *scene;
  GArray *results;
  GtkWidget *popover, *entry, *list, *footer;
} Search;

static void
free_search (gpointer data)
{
  Search *self = data;

  ac_scene_unref (self->scene);
  g_array_unref (self->results);
  g_free (self);
}

static char *
plain (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *parted = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *bare = g_string_new (NULL);

  for (const char *c = parted; c && *c; c = g_utf8_next_char (c))
    if (!g_unichar_ismark (g_utf8_get_char (c)))
      g_string_append_unichar (bare, g_utf8_get_char (c));
  return g_string_free (bare, FALSE);
}

/* Every word must be there. The whole name comes first, and then names that start with what was typed. */
static void
consider (Search *self, const char *wanted, char **words, Result result)
{
  g_autofree char *name = plain (result.text ? result.text : "");

  for (char **word = words; *word; word++)
    if (!strstr (name, *word))
      return;
  result.rank = g_str_equal (name, wanted) ? 0 : g_str_has_prefix (name, wanted) ? 1 : 2;
  g_array_append_val (self->results, result);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return ((const Result *) a)->rank - ((const Result *) b)->rank;
}

static void
find (Search *self, const char *wanted)
{
  g_auto (GStrv) words = g_strsplit (wanted, " ", 0);

  AC_EACH (AcCounter, counter, self->scene->counters)
    if (ac_point_is_set (counter->at))
      consider (self, wanted, words, (Result){ counter->id, counter->at, counter->label, &counter->emblem });
  AC_EACH (AcCounter, formation, self->scene->formations)
    consider (self, wanted, words, (Result){ formation->id, AC_NOWHERE, formation->label, &formation->emblem });
  AC_EACH (AcLabel, label, self->scene->labels)
    if (label->kind != AC_LABEL_NOTE && ac_point_is_set (label->at))
      consider (self, wanted, words, (Result){ AC_NO_ID, label->at, label->text });
  g_array_sort (self->results, compare_ranks);
}

static void
add_row (Search *self, const Result *result)
{
  GtkWidget *line = ac_row (10, NULL);
  g_autofree char *where = ac_point_is_set (result->at) ? ac_message_render_take (ac_system_whereabouts (
                               ac_room_system (self->room), ac_room_world (self->room), result->at))
                                                        : g_strdup (_ ("Formation"));
  GtkWidget *icon =
      result->emblem ? ac_emblem_icon_new (*result->emblem) : gtk_image_new_from_icon_name ("ac-map-symbolic");

  gtk_widget_set_size_request (ac_append (line, icon), 36, 32);
  ac_append (line, ac_short_label (result->text, NULL));
  if (g_strcmp0 (where, result->text) != 0)
    ac_append (line, ac_styled (gtk_label_new (where), "caption dim-label"));
  gtk_list_box_append (
      GTK_LIST_BOX (self->list),
      ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "focusable", FALSE, NULL), result->text));
}

static void
on_typed (Search *self)
{
  g_autofree char *wanted = g_strstrip (plain (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  GtkListBox *list = GTK_LIST_BOX (self->list);

  g_array_set_size (self->results, 0);
  ac_clear_children (self->list);
  if (*wanted)
    find (self, wanted);
  for (guint i = 0; i < MIN (self->results->len, MOST_RESULTS); i++)
    add_row (self, &g_array_index (self->results, Result, i));
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, 0));

  guint more = self->results->len - MIN (self->results->len, MOST_RESULTS);
  g_autofree char *rest = g_strdup_printf (ngettext ("and %u more", "and %u more", more), more);
  gtk_label_set_label (GTK_LABEL (self->footer), more ? rest : _ ("Nothing on the map has such a name."));
  gtk_widget_set_visible (self->footer, *wanted && (more || self->results->len == 0));
  gtk_widget_set_visible (self->list, self->results->len > 0);
  gtk_widget_queue_resize (GTK_WIDGET (self->view));
}

static void
jump_to_formation (AcRoom *room, AcMapView *view, AcId formation)
{
  g_autoptr (GArray) ids = g_array_append_val (ac_array_new (sizeof (AcId), NULL), formation);
  g_autoptr (GArray) elements = ac_elements_among (ac_room_world (room), ids);

  ac_room_select_group (room, elements);
  if (elements->len > 0)
    ac_map_view_jump_to (view, ac_unit (ac_room_world (room), g_array_index (elements, AcId, 0))->at);
  else
    ac_room_notice (room, _ ("None of that formation is on the map."), false);
}

static void
jump (Search *self, GtkListBoxRow *row)
{
  if (!row)
    return;

  Result result = g_array_index (self->results, Result, gtk_list_box_row_get_index (row));

  gtk_popover_popdown (GTK_POPOVER (self->popover));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (!ac_point_is_set (result.at))
    {
      jump_to_formation (self->room, self->view, result.id);
      return;
    }
  ac_map_view_reveal (self->view, result.at);
  ac_room_select (self->room, result.id);
  ac_map_view_jump_to (self->view, result.at);
}

static void
on_enter (Search *self)
{
  jump (self, gtk_list_box_get_selected_row (GTK_LIST_BOX (self->list)));
}

static gboolean
on_key (Search *self, guint key)
{
  GtkListBox *list = GTK_LIST_BOX (self->list);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (list);
  int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  GtkListBoxRow *next =
      row ? gtk_list_box_get_row_at_index (list, MAX (gtk_list_box_row_get_index (row) + step, 0)) : NULL;

  if (next)
    gtk_list_box_select_row (list, next);
  return step != 0;
}

void
ac_map_search_open (AcRoom *room, AcMapView *view)
{
  Search *self = g_new (Search, 1);
  GtkWidget *column = ac_column (6, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (Search){ room, view, ac_room_scene (room), ac_array_new (sizeof (Result), NULL) };
  self->popover = g_object_new (GTK_TYPE_POPOVER, "child", column, "has-arrow", FALSE, NULL);
  self->entry = ac_append (column, g_object_new (GTK_TYPE_ENTRY, "primary-icon-name", "edit-find-symbolic",
                                                 "placeholder-text", _ ("Find a unit or a place"), "width-request", 360,
                                                 "max-length", AC_MAX_NAME, NULL));
  self->list = ac_append (column, ac_named (ac_styled (gtk_list_box_new (), "navigation-sidebar"), _ ("Found")));
  self->footer = ac_append (column, ac_styled (gtk_label_new (NULL), "caption dim-label"));
  ac_named (self->entry, _ ("Find on the map"));
  g_object_set_data_full (G_OBJECT (self->popover), "search", self, free_search);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->entry, keys);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (jump), self);

  /* What one audience found must not be left on show to the next. */
  g_signal_connect_object (room, "changed", G_CALLBACK (gtk_popover_popdown), self->popover, G_CONNECT_SWAPPED);
  on_typed (self);
  ac_pop_up (self->popover, GTK_WIDGET (view), (AcVec){ gtk_widget_get_width (GTK_WIDGET (view)) / 2.0, 12 });
}
