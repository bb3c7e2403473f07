/* Replacing the scan. The old and the new stand side by side, so that two landmarks can be picked on each. */
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/geo/geo-ui.h"
#include "app/map/map-view.h"
#include "app/panels/panel.h"
#include "app/room/map-tasks.h"
#include "office/import.h"

#define DIALOG_WIDTH 1100
#define VIEW_HEIGHT 470

/* Positions are whole metres, so a pane's scan is given a scale at which that is finer than a pixel. */
#define PANE_METRES_PER_PIXEL 4

typedef struct
{
  AcGround ground;
  AcMapView *view;
  GArray *landmarks; /* AcPoint, in pixels. */
} Pane;

typedef struct
{
  AcRoom *room;
  AcRequest *request;
  Pane old, new;
  bool needs_landmarks;
} Matching;

static void
show_pane (Pane *pane)
{
  static const AcColour colours[] = { AC_RED, AC_BLUE };
  g_autoptr (AcScene) scene = ac_scene_new (&pane->ground);

  for (guint i = 0; i < MIN (pane->landmarks->len, G_N_ELEMENTS (colours)); i++)
    {
      AcPoint at =
          ac_vec_round (ac_ground_to_metres (&pane->ground, ac_vec (g_array_index (pane->landmarks, AcPoint, i))));

      ac_scene_add_shape (scene, AC_SHAPE_TARGET, ac_colour_rgb (colours[i]), &at, 1);
      ac_scene_add_label (scene, AC_LABEL_NOTE, ac_colour_rgb (colours[i]), at,
                          i ? _ ("Second place") : _ ("First place"));
    }
  ac_map_view_set_scene (pane->view, scene);
}

static void
on_picked (Pane *pane, double x, double y)
{
  g_array_set_size (pane->landmarks, pane->landmarks->len % 2);
  *(AcPoint *) ac_array_grow (pane->landmarks) = ac_vec_round (ac_ground_to_pixel (&pane->ground, (AcVec){ x, y }));
  show_pane (pane);
}

static void
add_pane (GtkWidget *row, AcRoom *room, Pane *pane, const char *name, AcGround ground)
{
  GtkWidget *column = ac_append (row, ac_column (6, NULL));
  g_autofree char *size = g_strdup_printf (_ ("%s: %d × %d pixels"), name, ground.width_px, ground.height_px);

  ground.picture = g_strdup (ground.picture);
  ground.grid = false;
  *pane =
      (Pane){ ground,
              g_object_new (AC_TYPE_MAP_VIEW, "height-request", VIEW_HEIGHT, "hexpand", TRUE, "vexpand", TRUE, NULL),
              ac_array_new (sizeof (AcPoint), NULL) };
  ac_append (column, ac_label (size, "heading"));
  ac_append (column, g_object_new (GTK_TYPE_FRAME, "child", ac_named (GTK_WIDGET (pane->view), name), NULL));
  ac_map_view_set_tiles (pane->view, ac_room_tiles (room));
  ac_map_view_set_tool (pane->view, AC_TOOL_PICK);
  g_signal_connect_swapped (pane->view, "point-picked", G_CALLBACK (on_picked), pane);
  show_pane (pane);
}

static bool
replace (gpointer data, GError **error)
{
  Matching *self = data;
  guint picked = self->old.landmarks->len + self->new.landmarks->len;

  if (picked < 4 && (picked > 0 || self->needs_landmarks))
    return ac_refuse (error, _ ("Click two landmarks on the old scan, and the same two, in order, on the new one."));
  ac_picture_request_amend (self->request, &(AcPictureArgs){ .from = self->old.landmarks, .to = self->new.landmarks });
  if (!ac_room_run_request (self->room, self->request, error))
    return false;
  ac_say_last_step (self->room);
  return true;
}

/* Any sooner, and the scans would move between one click and the next. */
static void
hide_refusal_once_answered (Matching *self)
{
  if (self->old.landmarks->len + self->new.landmarks->len == 4)
    ac_dialog_hide_refusal (AC_DIALOG (gtk_widget_get_root (GTK_WIDGET (self->old.view))));
}

static void
free_matching (gpointer data)
{
  Matching *self = data;

  g_free (self->old.ground.picture);
  g_free (self->new.ground.picture);
  g_array_unref (self->old.landmarks);
  g_array_unref (self->new.landmarks);
  ac_boxed_free (self->request);
  g_object_unref (self->room);
  g_free (self);
}

static bool
match (AcRoom *room, GtkWidget *parent, const AcRequest *request, GError **error)
{
  const AcMap *map = ac_current_map (ac_room_world (room));
  ac_autoboxed AcPictureArgs *args = ac_picture_request_args (request);
  bool both_placed = map->fix.projection != AC_PROJECTION_NONE && args->fix.projection != AC_PROJECTION_NONE;
  bool same_shape = ac_is_same_sheet (&map->ground, args->width_px, args->height_px);
  Matching *self = g_new0 (Matching, 1);
  AcDialog *dialog = ac_dialog_new (parent, _ ("Replace the Scan"), _ ("Replace"), replace, self, free_matching);

  self->room = g_object_ref (room);
  self->request = ac_boxed_dup (&ac_request_record, request);
  self->needs_landmarks = !both_placed && !same_shape;
  ac_append (
      ac_dialog_body (dialog),
      ac_label (both_placed  ? _ ("Both scans know their place, so everything will keep its latitude and longitude.")
                : same_shape ? _ ("The scans have the same shape. If they are cropped or turned differently all the "
                                  "same, click two landmarks on one and the same two on the other.")
                             : _ ("Click two landmarks that are far apart on the old scan, then the same two on the "
                                  "new one. Scroll to zoom in."),
                NULL));

  GtkWidget *row = ac_append (ac_dialog_body (dialog), ac_row (12, NULL));
  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  add_pane (row, room, &self->old, _ ("Old scan"), map->ground);
  add_pane (row, room, &self->new, _ ("New scan"),
            (AcGround){ args->picture, args->width_px, args->height_px, PANE_METRES_PER_PIXEL });
  g_signal_connect_swapped (self->old.view, "point-picked", G_CALLBACK (hide_refusal_once_answered), self);
  g_signal_connect_swapped (self->new.view, "point-picked", G_CALLBACK (hide_refusal_once_answered), self);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
  return true;
}

void
ac_ask_for_scan (GtkWidget *page)
{
  ac_ask_for_picture (ac_panel_room (page), page, match);
}
