/* The window of table maps: all of them, or one with the referee's tools beneath it. */
#include "app/forms/widgets.h"
#include "app/print/print-window.h"
#include "app/room/map-tasks.h"
#include "app/syw/battlefield-editor.h"
#include "app/syw/battlefield-overview.h"
#include "app/syw/battlefield-ui.h"
#include "office/sheets.h"
#include "rules/syw/battlefield/table-map.h"
#include "rules/syw/sheets/paper.h"

#define AC_TYPE_BATTLEFIELD_WINDOW (ac_battlefield_window_get_type ())
G_DECLARE_FINAL_TYPE (AcBattlefieldWindow, ac_battlefield_window, AC, BATTLEFIELD_WINDOW, AdwWindow)

struct _AcBattlefieldWindow
{
  AdwWindow parent;
  AcRoom *room;
  int square;       /* 0 for them all. */
  int done, undone; /* Undo and Redo reach only the changes made here. */

  AcBattlefieldEditor *editor;
  AdwWindowTitle *title;
  GtkStack *stack;
  AdwBin *overview, *table;
  GtkLabel *hint;
  GtkWidget *steps, *history, *tools;
  GtkMenuButton *add_button;
};

G_DEFINE_FINAL_TYPE (AcBattlefieldWindow, ac_battlefield_window, ADW_TYPE_WINDOW)

static void
enable (AcBattlefieldWindow *self, const char *action, bool enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

static void
show_hint (AcBattlefieldWindow *self)
{
  const AcSywPiece *piece = ac_battlefield_editor_picked (self->editor);
  const char *name = piece ? _ (ac_syw_terrain_choices[piece->terrain].label) : NULL;
  g_autofree char *hint = NULL;

  if (!piece)
    hint = g_strdup (ac_syw_battlefield_is_picture (ac_room_world (self->room), self->square)
                         ? _ ("The top of the picture is the edge that the arrow points to.")
                         : _ ("Click a piece, or press Space, to pick it up."));
  else if (ac_syw_runs (piece->terrain))
    hint = g_strdup_printf (_ ("%s: drag it or its bends. A bridge appears wherever a road crosses a river."), name);
  else
    hint =
        g_strdup_printf (_ ("%s, %d × %d in: drag it, its square grip to resize it, or its round grip to turn it. The "
                            "arrow keys do the same, alone or with Shift or Ctrl."),
                         name, piece->width, piece->depth);
  gtk_label_set_text (self->hint, hint);
  enable (self, "tables.remove", piece != NULL);
}

static void
show_table (AcBattlefieldWindow *self)
{
  const AcWorld *world = ac_room_world (self->room);
  AcSywTableMap map = ac_syw_table_map (ac_room_view (self->room), self->square);
  g_autofree char *title = ac_syw_table_map_title (&map);
  g_autofree char *caption = ac_syw_table_map_caption (&map);
  g_autofree char *subtitle = g_strdup_printf ("%s · %s", ac_syw_table_map_country (&map), caption);

  g_object_set (self->title, "title", title, "subtitle", subtitle, NULL);
  ac_battlefield_editor_show (self->editor, self->square);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button), !ac_syw_battlefield_is_picture (world, self->square));
  enable (self, "tables.reset", ac_syw_edited_battlefield (world, self->square) != NULL);
}

static void
refresh (AcBattlefieldWindow *self)
{
  const AcSywGrid *grid = ac_syw_grid (ac_room_world (self->room));
  bool referee = ac_room_is_referee (self->room);

  if (!ac_syw_is_square (grid, self->square))
    self->square = 0;
  if (self->square > 0)
    show_table (self);
  else
    g_object_set (self->title, "title", _ ("Table Maps"), "subtitle",
                  _ ("In the order of the squares on the campaign map"), NULL);
  if (self->square == 0 && !adw_bin_get_child (self->overview))
    adw_bin_set_child (self->overview, ac_battlefield_overview_new (self->room, "tables.show"));
  gtk_stack_set_visible_child_name (self->stack, self->square > 0 ? "one" : "all");
  gtk_widget_set_visible (self->steps, self->square > 0);
  gtk_widget_set_visible (self->history, referee && self->square > 0);
  gtk_widget_set_visible (self->tools, referee);
  enable (self, "tables.print", !ac_room_is_handed_over (self->room));
  enable (self, "tables.previous", self->square > 1);
  enable (self, "tables.next", self->square > 0 && ac_syw_is_square (grid, self->square + 1));
  enable (self, "tables.undo", self->done > 0);
  enable (self, "tables.redo", self->undone > 0);
}

static void
on_changed (AcBattlefieldWindow *self)
{
  adw_bin_set_child (self->overview, NULL);
  refresh (self);
}

static bool
run (AcBattlefieldWindow *self, const AcCommand *command, AcSywBattlefield args, GError **error)
{
  args.square = self->square;

  bool ok = ac_room_run (self->room, command, &args, error);
  self->done += ok;
  self->undone = ok ? 0 : self->undone;
  refresh (self);
  return ok;
}

static void
change (AcBattlefieldWindow *self, const AcCommand *command, GArray *pieces)
{
  g_autoptr (GError) error = NULL;

  if (!run (self, command, (AcSywBattlefield){ .pieces = pieces }, &error))
    ac_show_error (GTK_WIDGET (self), _ ("The Table Map Was Not Changed"), error);
}

static void
on_edited (AcBattlefieldWindow *self, GArray *pieces)
{
  change (self, &ac_syw_lay_battlefield, pieces);
}

static void
go (GtkWidget *widget, const char *action, GVariant *square)
{
  AcBattlefieldWindow *self = AC_BATTLEFIELD_WINDOW (widget);

  self->square = square ? g_variant_get_int32 (square) : self->square + (g_str_equal (action, "tables.next") ? 1 : -1);
  refresh (self);
  if (square && self->square > 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->editor));
}

static void
travel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AcBattlefieldWindow *self = AC_BATTLEFIELD_WINDOW (widget);
  bool forward = g_str_equal (action, "tables.redo");

  self->done += forward ? 1 : -1;
  self->undone -= forward ? 1 : -1;
  ac_battlefield_editor_drop (self->editor);
  ac_room_travel (self->room, forward);
}

static void
add (GtkWidget *widget, const char *action, GVariant *target)
{
  int terrain = 0;
  int levels = 1;

  g_variant_get (target, "(ii)", &terrain, &levels);
  ac_battlefield_editor_add (AC_BATTLEFIELD_WINDOW (widget)->editor, terrain, levels);
}

static void
remove_piece (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ac_battlefield_editor_remove (AC_BATTLEFIELD_WINDOW (widget)->editor);
}

static void
replace (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AcBattlefieldWindow *self = AC_BATTLEFIELD_WINDOW (widget);

  ac_battlefield_editor_drop (self->editor);
  change (self, g_str_equal (action, "tables.reset") ? &ac_syw_reset_battlefield : &ac_syw_vary_battlefield, NULL);
}

static bool
use_picture (AcRoom *room, GtkWidget *parent, const AcRequest *request, GError **error)
{
  g_autoptr (JsonNode) node = json_from_string (request->args, NULL);
  JsonObject *picture = json_node_get_object (node);
  g_autofree char *name = g_strdup (json_object_get_string_member (picture, "picture"));

  return run (AC_BATTLEFIELD_WINDOW (parent), &ac_syw_picture_battlefield,
              (AcSywBattlefield){ .picture = name,
                                  .width_px = (int) json_object_get_int_member (picture, "width_px"),
                                  .height_px = (int) json_object_get_int_member (picture, "height_px") },
              error);
}

static void
choose_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ac_ask_for_picture (AC_BATTLEFIELD_WINDOW (widget)->room, widget, use_picture);
}

static GPtrArray *
list_documents (AcBattlefieldWindow *self, GError **error)
{
  const AcView *view = ac_room_view (self->room);

  if (self->square == 0)
    return ac_room_is_referee (self->room) ? ac_office_all_copies (ac_room_engine (self->room), "atlas", error)
                                           : ac_office_copy (ac_room_engine (self->room), view, "atlas", error);

  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_document_free);
  g_ptr_array_add (documents, ac_syw_table_document (view, self->square));
  return documents;
}

static void
print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AcBattlefieldWindow *self = AC_BATTLEFIELD_WINDOW (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) documents = list_documents (self, &error);

  if (documents)
    gtk_window_present (ac_print_window_new (GTK_WINDOW (self), documents, ac_room_tiles (self->room)));
  else
    ac_show_error (widget, _ ("Could Not Print"), error);
}

static void
ac_battlefield_window_dispose (GObject *object)
{
  AcBattlefieldWindow *self = AC_BATTLEFIELD_WINDOW (object);

  if (self->room)
    g_signal_handlers_disconnect_by_data (self->room, self);
  G_OBJECT_CLASS (ac_battlefield_window_parent_class)->dispose (object);
  g_clear_object (&self->room);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name, *parameter;
    GtkWidgetActionActivateFunc activate;
    guint key;
    GdkModifierType modifiers;
  } actions[] = {
    { "tables.show", "i", go },
    { "tables.previous", NULL, go, GDK_KEY_Page_Up },
    { "tables.next", NULL, go, GDK_KEY_Page_Down },
    { "tables.undo", NULL, travel, GDK_KEY_z, GDK_CONTROL_MASK },
    { "tables.redo", NULL, travel, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
    { "tables.print", NULL, print, GDK_KEY_p, GDK_CONTROL_MASK },
    { "tables.add", "(ii)", add },
    { "tables.remove", NULL, remove_piece },
    { "tables.generate", NULL, replace },
    { "tables.reset", NULL, replace },
    { "tables.picture", NULL, choose_picture },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter, actions[i].activate);
      if (actions[i].key)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers, actions[i].name, NULL);
    }
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
ac_battlefield_window_class_init (AcBattlefieldWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ac_battlefield_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/battlefield-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, title);
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, overview);
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, table);
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, hint);
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, steps);
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, history);
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, tools);
  gtk_widget_class_bind_template_child (widget_class, AcBattlefieldWindow, add_button);
  install_actions (widget_class);
}

static void
ac_battlefield_window_init (AcBattlefieldWindow *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (AcSywTerrain terrain = 0; terrain < AC_SYW_N_TERRAINS; terrain++)
    for (int levels = 1; levels <= (terrain == AC_SYW_HILL ? AC_SYW_MAX_LEVELS : 1); levels++)
      {
        g_autofree char *label = levels > 1 ? g_strdup_printf (_ ("Hill of %d Levels"), levels)
                                            : g_strdup (_ (ac_syw_terrain_choices[terrain].label));
        ac_menu_add (menu, label, "tables.add", g_variant_new ("(ii)", terrain, levels));
      }
  gtk_menu_button_set_menu_model (self->add_button, G_MENU_MODEL (menu));
  ac_named (GTK_WIDGET (self->add_button), _ ("Add Terrain"));
}

void
ac_syw_show_battlefields (AcRoom *room, GtkWidget *parent, int square)
{
  AcBattlefieldWindow *self =
      g_object_new (AC_TYPE_BATTLEFIELD_WINDOW, "transient-for", gtk_widget_get_root (parent), NULL);

  self->room = g_object_ref (room);
  self->square = square;
  self->editor = ac_battlefield_editor_new (room);
  adw_bin_set_child (self->table, GTK_WIDGET (self->editor));
  g_signal_connect_swapped (self->editor, "picked", G_CALLBACK (show_hint), self);
  g_signal_connect_swapped (self->editor, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (room, "changed", G_CALLBACK (on_changed), self);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
}
