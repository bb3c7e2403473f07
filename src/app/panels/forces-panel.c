/* The order of battle: sides, their formations and their elements. */
#include "app/forms/widgets.h"
#include "app/map/emblem-icon.h"
#include "app/panels/panel.h"
#include "app/panels/unit-line.h"
#include "app/room/ask.h"
#include "app/room/system-ui.h"
#include "rules/core/core.h"

#define INDENT 10
#define PAGE_OF_ROWS 50

G_DECLARE_FINAL_TYPE (AcForcesPanel, ac_forces_panel, AC, FORCES_PANEL, AcPanel)

struct _AcForcesPanel
{
  AcPanel parent;
  GtkWidget *search, *list, *empty_label, *import_button;
  AcId audience;
  GHashTable *folded; /* The ids of formations that are closed. */
  int pages;          /* Of each side, or of a search. */

  /* While the list is being brought up to date. */
  int position;
  int rows_left;
  char *key;
};

G_DEFINE_FINAL_TYPE (AcForcesPanel, ac_forces_panel, AC_TYPE_PANEL)

static void
on_secondary_click (GtkGesture *click, int presses, double x, double y, AcForcesPanel *self)
{
  GtkWidget *row = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));

  ac_panel_show_menu (self, ac_widget_id (row), row, (AcVec){ x, y });
}

static gboolean
on_menu_key (GtkWidget *self, GVariant *arguments, gpointer data)
{
  GtkWidget *row = gtk_widget_get_focus_child (AC_FORCES_PANEL (self)->list);

  if (ac_widget_id (row))
    ac_panel_show_menu (self, ac_widget_id (row), row, (AcVec){ 0, gtk_widget_get_height (row) });
  return ac_widget_id (row) != AC_NO_ID;
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, AcForcesPanel *self)
{
  AcRoom *room = ac_panel_room (self);
  AcId onto = ac_widget_id (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target)));
  const AcUnit *unit = ac_unit (ac_room_world (room), g_value_get_int64 (value));
  g_autoptr (JsonObject) args = ac_args_with_id ("unit", g_value_get_int64 (value));

  if (!unit || onto == unit->entity.id || (!ac_unit (ac_room_world (room), onto) && onto != unit->entity.side))
    return FALSE;
  ac_json_set_id (args, "parent", onto == unit->entity.side ? AC_NO_ID : onto);
  return ac_room_try (room, &ac_unit_edit, args);
}

/* Most steps change one row, and making them all again would be most of a step's cost. So the row in the next place
 * is kept if it has this key, which says all that it shows; and otherwise it is removed. */
static G_GNUC_PRINTF (3, 4) bool keep_row (AcForcesPanel *self, AcId id, const char *format, ...)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), self->position);
  va_list arguments;

  va_start (arguments, format);
  ac_take_text (&self->key, g_strdup_vprintf (format, arguments));
  va_end (arguments);
  if (row && ac_widget_id (row) == id && g_strcmp0 (g_object_get_data (G_OBJECT (row), "key"), self->key) == 0)
    {
      self->position++;
      return true;
    }
  if (row)
    gtk_list_box_remove (GTK_LIST_BOX (self->list), GTK_WIDGET (row));
  return false;
}

static void
insert_row (AcForcesPanel *self, GtkWidget *row)
{
  g_object_set_data_full (G_OBJECT (row), "key", g_steal_pointer (&self->key), g_free);
  gtk_list_box_insert (GTK_LIST_BOX (self->list), row, self->position++);
}

static void rebuild (AcPanel *panel);

static void
show_more (AcForcesPanel *self)
{
  self->pages++;
  rebuild (AC_PANEL (self));
}

static bool
has_room_for_row (AcForcesPanel *self)
{
  if (self->rows_left == 0 && !keep_row (self, AC_NO_ID, "more"))
    insert_row (self, ac_more_row (G_CALLBACK (show_more), self));
  return self->rows_left-- > 0;
}

static GtkWidget *
add_row (AcForcesPanel *self, const AcEntity *entity, GtkWidget *content, int depth, bool holds_units)
{
  GtkWidget *row = ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", content, "selectable", !holds_units, NULL),
                             ac_entity_name (entity));
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  ac_widget_set_id (row, entity->id);
  gtk_widget_set_margin_start (content, depth * INDENT);
  g_signal_connect (click, "pressed", G_CALLBACK (on_secondary_click), self);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  if (holds_units && ac_room_is_referee (ac_panel_room (self)))
    {
      GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INT64, GDK_ACTION_COPY);
      g_signal_connect (target, "drop", G_CALLBACK (on_drop), self);
      gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
      ac_append (content, ac_panel_menu_button (self, entity->id));
    }
  insert_row (self, row);
  return row;
}

static void
on_drag_begin (GtkDragSource *source, GdkDrag *drag, AcForcesPanel *self)
{
  AcRoom *room = ac_panel_room (self);
  const AcUnit *unit =
      ac_unit (ac_room_world (room), ac_widget_id (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source))));

  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)),
                           ac_emblem_icon_new (ac_unit_emblem (ac_room_view (room), unit)));
}

static void
make_draggable (AcForcesPanel *self, GtkWidget *row)
{
  if (!ac_room_is_referee (ac_panel_room (self)))
    return;

  g_autoptr (GdkContentProvider) id = gdk_content_provider_new_typed (G_TYPE_INT64, ac_widget_id (row));
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", id, "actions", GDK_ACTION_COPY, NULL);

  g_signal_connect (source, "drag-begin", G_CALLBACK (on_drag_begin), self);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
}

static void
add_element (AcForcesPanel *self, const AcUnit *unit, int depth)
{
  AcRoom *room = ac_panel_room (self);
  g_autofree char *key = ac_unit_line_key (room, unit);

  if (keep_row (self, unit->entity.id, "%d %d %d %s", depth, unit->strength, unit->full_strength, key))
    return;

  GtkWidget *line = ac_unit_line_new (room, unit);
  g_autofree char *strength = g_strdup_printf ("%d", unit->strength);

  if (unit->full_strength > 0)
    gtk_widget_set_tooltip_text (ac_append (line, ac_styled (gtk_label_new (strength), "caption dim-label numeric")),
                                 _ ("Strength"));
  make_draggable (self, ac_styled (add_row (self, &unit->entity, line, depth, false), "element"));
}

static void
add_formation (AcForcesPanel *self, const AcUnit *unit, int depth, bool folded)
{
  if (keep_row (self, unit->entity.id, "%d %d %s", depth, folded, unit->name))
    return;

  GtkWidget *line = ac_row (4, NULL);

  ac_append (line, gtk_image_new_from_icon_name (folded ? "pan-end-symbolic" : "pan-down-symbolic"));
  ac_append (line, ac_short_label (unit->name, "caption-heading"));
  make_draggable (self, ac_styled (add_row (self, &unit->entity, line, depth, true), "formation"));
}

static void
add_branch (AcForcesPanel *self, const GPtrArray *units, AcId side, AcId parent, int depth)
{
  for (guint i = 0; i < units->len; i++)
    {
      const AcUnit *unit = units->pdata[i];
      if (unit->entity.side != side || unit->parent != parent)
        continue;
      if (!has_room_for_row (self))
        return;

      bool folded = g_hash_table_contains (self->folded, &unit->entity.id);
      if (unit->formation)
        add_formation (self, unit, depth, folded);
      else
        add_element (self, unit, depth);
      if (unit->formation && !folded)
        add_branch (self, units, side, unit->entity.id, depth + 1);
    }
}

static char *
adding_text (const AcUnitWords *words, const AcSide *side)
{
  GString *text = g_string_new (words ? _ (words->add_to) : _ ("Add an element to %s"));

  g_string_replace (text, "%s", side->name, 1);
  return g_string_free (text, FALSE);
}

static void
add_side (AcForcesPanel *self, const AcSide *side)
{
  if (keep_row (self, side->entity.id, "%d %s", side->colour, side->name))
    return;

  GtkWidget *line = ac_row (8, NULL);
  g_autofree char *name = adding_text (ac_room_ui (ac_panel_room (self))->unit_words, side);

  ac_append (line, ac_swatch (ac_colour_rgb (side->colour)));
  ac_append (line, ac_short_label (side->name, "heading"));
  if (ac_room_is_referee (ac_panel_room (self)))
    {
      GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "tooltip-text", name, "valign",
                                     GTK_ALIGN_CENTER, NULL);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (add), "x", side->entity.id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (add), "room.add-element");
      ac_append (line, ac_named (ac_styled (add, "flat"), name));
    }
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (ac_styled (add_row (self, &side->entity, line, 0, true), "side")),
                                    FALSE);
}

static void
refocus (AcPanel *panel)
{
  GtkListBox *list = GTK_LIST_BOX (AC_FORCES_PANEL (panel)->list);
  GtkListBoxRow *row = NULL;

  for (int i = 0; ac_room_selected (ac_panel_room (panel)) && (row = gtk_list_box_get_row_at_index (list, i))
                  && ac_widget_id (row) != ac_room_selected (ac_panel_room (panel));)
    i++;
  gtk_list_box_select_row (list, row);
}

static void
rebuild (AcPanel *panel)
{
  AcForcesPanel *self = AC_FORCES_PANEL (panel);
  const AcView *view = ac_room_view (ac_panel_room (self));
  const char *wanted = gtk_editable_get_text (GTK_EDITABLE (self->search));
  g_autoptr (GPtrArray) units = ac_world_list (view->world, &ac_unit_kind);

  self->position = 0;
  self->rows_left = self->pages * PAGE_OF_ROWS;
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    if (!*wanted && (view->audience == AC_REFEREE || view->audience == side->entity.id))
      {
        self->rows_left = self->pages * PAGE_OF_ROWS;
        add_side (self, side);
        add_branch (self, units, side->entity.id, AC_NO_ID, 0);
      }
  for (guint i = 0; *wanted && i < units->len && self->rows_left >= 0; i++)
    {
      const AcUnit *unit = units->pdata[i];

      if (!unit->formation && g_str_match_string (wanted, unit->name, TRUE) && has_room_for_row (self))
        add_element (self, unit, 0);
    }
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), self->position));)
    gtk_list_box_remove (GTK_LIST_BOX (self->list), GTK_WIDGET (row));
  gtk_label_set_label (GTK_LABEL (self->empty_label), *wanted ? _ ("No element has such a name.")
                                                              : _ ("There are no forces yet. Start by adding a side."));
  gtk_widget_set_visible (self->import_button,
                          units->len == 0 && view->audience == AC_REFEREE && !ac_room_past (ac_panel_room (self)));
  refocus (panel);
}

/* A search for an enemy's name must not be left on show to a side. */
static void
on_changed (AcPanel *panel)
{
  AcForcesPanel *self = AC_FORCES_PANEL (panel);

  if (self->audience != ac_view_reader (ac_room_view (ac_panel_room (self))))
    {
      gtk_editable_set_text (GTK_EDITABLE (self->search), "");
      ac_clear_children (self->list);
      self->pages = 1;
    }
  self->audience = ac_view_reader (ac_room_view (ac_panel_room (self)));
  rebuild (panel);
}

static void
on_row_activated (AcForcesPanel *self, GtkListBoxRow *row)
{
  AcRoom *room = ac_panel_room (self);
  AcId id = ac_widget_id (row);

  if (!ac_unit (ac_room_world (room), id)->formation)
    {
      ac_room_reveal (room, id);
      return;
    }
  if (!g_hash_table_remove (self->folded, &id))
    g_hash_table_add (self->folded, g_memdup2 (&id, sizeof id));
  rebuild (AC_PANEL (self));
}

static void
ac_forces_panel_finalize (GObject *object)
{
  g_free (AC_FORCES_PANEL (object)->key);
  g_hash_table_unref (AC_FORCES_PANEL (object)->folded);
  G_OBJECT_CLASS (ac_forces_panel_parent_class)->finalize (object);
}

static void
ac_forces_panel_class_init (AcForcesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ac_forces_panel_finalize;
  AC_PANEL_CLASS (klass)->rebuild = on_changed;
  AC_PANEL_CLASS (klass)->refocus = refocus;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "room.remove-selected", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/forces-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AcForcesPanel, search);
  gtk_widget_class_bind_template_child (widget_class, AcForcesPanel, list);
  gtk_widget_class_bind_template_child (widget_class, AcForcesPanel, empty_label);
  gtk_widget_class_bind_template_child (widget_class, AcForcesPanel, import_button);
  gtk_widget_class_bind_template_callback (widget_class, rebuild);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
ac_forces_panel_init (AcForcesPanel *self)
{
  self->folded = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->pages = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
}
