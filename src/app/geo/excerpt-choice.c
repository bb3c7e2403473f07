#include "app/forms/widgets.h"
#include "app/geo/geo-ui.h"
#include "app/map/map-view.h"
#include "app/panels/panel.h"
#include "model/overlay.h"

/* A drop-down is as wide as its words. */
#define LONGEST_NAME 18

enum
{
  THE_MAP,
  SHOWN_OVERLAYS,
  FIRST_OVERLAY
};

enum
{
  WHOLE_MAP,
  PART_IN_VIEW
};

typedef struct
{
  AcRoom *room;
  AcRect in_view;
  GArray *overlays; /* AcId, from FIRST_OVERLAY on. */
  GtkDropDown *what, *part;
} Choice;

static void
free_choice (gpointer data)
{
  Choice *self = data;

  g_object_unref (self->room);
  g_array_unref (self->overlays);
  g_free (self);
}

GtkWidget *
ac_append_captioned (GtkWidget *box, const char *caption, GtkWidget *control)
{
  GtkWidget *both = ac_append (box, ac_column (4, NULL));

  ac_append (both, ac_label (caption, "heading"));
  g_object_bind_property (control, "visible", both, "visible", G_BINDING_DEFAULT);
  return ac_append (both, ac_named (control, caption));
}

GArray *
ac_hidden_overlays (AcRoom *room)
{
  GArray *hidden = g_array_new (FALSE, FALSE, sizeof (AcId));

  AC_EACH_ENTITY (AcEntity, overlay, ac_room_world (room), &ac_overlay_kind)
    if (!ac_room_shows_overlay (room, overlay->id))
      g_array_append_vals (hidden, &overlay->id, 1);
  return hidden;
}

static AcMapView *
find_map_view (GtkWidget *widget)
{
  AcMapView *found = AC_IS_MAP_VIEW (widget) ? AC_MAP_VIEW (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_map_view (child);
  return found;
}

static GtkWidget *
list_subjects (Choice *self)
{
  GtkStringList *names =
      gtk_string_list_new ((const char *[]){ _ ("The map as shown"), _ ("Shown overlays alone"), NULL });

  AC_EACH_ENTITY (AcOverlay, overlay, ac_room_world (self->room), &ac_overlay_kind)
    {
      glong length = g_utf8_strlen (overlay->name, -1);
      g_autofree char *start = g_utf8_substring (overlay->name, 0, MIN (length, LONGEST_NAME));
      g_autofree char *name = g_strconcat (start, length > LONGEST_NAME ? "…" : "", NULL);

      gtk_string_list_take (names, g_strdup_printf (_ ("“%s” alone"), name));
      g_array_append_vals (self->overlays, &overlay->entity.id, 1);
    }
  return gtk_drop_down_new (G_LIST_MODEL (names), NULL);
}

GtkWidget *
ac_excerpt_choice_new (GtkWidget *page, GCallback changed, gpointer data)
{
  GtkWidget *box = ac_column (12, NULL);
  Choice *self = g_new (Choice, 1);

  *self = (Choice){ g_object_ref (ac_panel_room (page)), ac_map_view_area (find_map_view (page)),
                    g_array_new (FALSE, FALSE, sizeof (AcId)) };
  g_object_set_data_full (G_OBJECT (box), "choice", self, free_choice);
  self->what = GTK_DROP_DOWN (ac_append_captioned (box, _ ("Contents"), list_subjects (self)));
  self->part = GTK_DROP_DOWN (ac_append_captioned (
      box, _ ("Area"),
      gtk_drop_down_new_from_strings ((const char *[]){ _ ("The whole map"), _ ("The part in view"), NULL })));
  if (changed)
    {
      g_signal_connect_swapped (self->what, "notify::selected", changed, data);
      g_signal_connect_swapped (self->part, "notify::selected", changed, data);
    }
  return box;
}

void
ac_excerpt_choice_pick_overlay (GtkWidget *choice, AcId overlay)
{
  const Choice *self = g_object_get_data (G_OBJECT (choice), "choice");

  for (guint i = 0; i < self->overlays->len; i++)
    if (g_array_index (self->overlays, AcId, i) == overlay)
      gtk_drop_down_set_selected (self->what, FIRST_OVERLAY + i);
}

AcExcerpt *
ac_excerpt_choice_get (GtkWidget *choice, GError **error)
{
  const Choice *self = g_object_get_data (G_OBJECT (choice), "choice");
  AcRoom *room = self->room;
  guint what = gtk_drop_down_get_selected (self->what);
  AcRect area = gtk_drop_down_get_selected (self->part) == PART_IN_VIEW ? self->in_view : (AcRect){ 0 };

  if (what == THE_MAP)
    {
      g_autoptr (AcScene) scene = ac_room_plain_scene (room);

      return ac_office_map_excerpt (ac_room_system (room), ac_room_view (room), scene, area, error);
    }

  g_autoptr (GArray) hidden =
      what == SHOWN_OVERLAYS
          ? ac_hidden_overlays (room)
          : ac_other_overlays (ac_room_world (room), g_array_index (self->overlays, AcId, what - FIRST_OVERLAY));
  return ac_office_overlay_excerpt (ac_room_system (room), ac_room_view (room), hidden, area, error);
}

GtkWidget *
ac_excerpt_secrecy_new (AcRoom *room)
{
  g_autofree char *belief = g_strdup_printf (_ ("It will hold only what %s knows."), ac_room_reader_name (room));
  const char *truth =
      _ ("This is the referee’s view, with every secret. For a player, choose their side under Seen By first.");

  return ac_label (ac_room_is_referee (room) ? truth : belief, "dim-label");
}
