#include "app/asl/purchases/shop.h"
#include "app/asl/units/parts.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "rules/asl/army.h"

#define MOST_TO_A_ROW 12

typedef struct
{
  AcShop *shop;
  AcAsk ask;
  char *name;
  GtkWidget *badge, *note;
} Tile;

static void
on_tile (Tile *tile)
{
  AcShop *self = tile->shop;
  AcRequisition *asked = &self->buyer->args->requisition;
  const AcWorkRow *work =
      tile->ask == AC_ASK_WORKS ? ac_work_find (ac_room_world (self->buyer->room), tile->name) : NULL;

  if (tile->ask == AC_ASK_SAN)
    asked->san = MIN (asked->san + 1, AC_MOST_SAN_BOUGHT);
  else if (tile->ask == AC_ASK_MOL)
    asked->mol = MIN (asked->mol + 1, AC_MAX_COUNT);
  else
    ac_requisition_add (
        asked, tile->ask,
        (AcRequisitionLine){ tile->name, 1, self->group, work && work->pillbox ? self->arc : AC_USUAL_ARC });
  ac_buyer_changed (self->buyer, true);
}

static void
free_tile (gpointer tile)
{
  g_free (((Tile *) tile)->name);
  g_free (tile);
}

static GtkWidget *
centred_label (const char *text, const char *classes, int lines)
{
  return ac_styled (g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", lines > 1, "lines", lines, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 10, "justify", GTK_JUSTIFY_CENTER, NULL),
                    classes);
}

static char *
deed_of (AcAsk ask, const char *name)
{
  return g_strdup_printf (ask == AC_ASK_ATTACH         ? _ ("Attach %s")
                          : ask == AC_ASK_DETACH       ? _ ("Detach %s")
                          : ask == AC_ASK_EXCHANGE     ? _ ("Exchange %s")
                          : ask == AC_ASK_GUNS_FOR_OBA ? _ ("Give %s for OBA")
                          : ask == AC_ASK_WORKS        ? _ ("Build %s")
                                                       : _ ("Buy %s"),
                          name);
}

void
ac_shop_add_tile (AcShop *self, GtkWidget *shelf, AcAsk ask, const char *name, AcTileFace face)
{
  Tile *tile = g_memdup2 (&(Tile){ self, ask, g_strdup (name) }, sizeof (Tile));
  g_autofree char *deed = deed_of (ask, name);
  g_autofree char *tip =
      face.unverified ? g_strdup_printf (_ ("%s. Check its price against your rulebook."), deed) : NULL;
  GtkWidget *column = ac_column (2, NULL);
  GtkWidget *counter = ac_column (0, ask == AC_ASK_WORKS ? "counter-face earthwork" : "counter-face");
  GtkWidget *overlay =
      ac_append (column, g_object_new (GTK_TYPE_OVERLAY, "child", counter, "halign", GTK_ALIGN_CENTER, NULL));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", column, "tooltip-text", tip, "focus-on-click", FALSE, NULL);

  if (ask != AC_ASK_WORKS)
    gtk_style_context_add_provider (gtk_widget_get_style_context (counter), GTK_STYLE_PROVIDER (self->colour),
                                    GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  if (face.label)
    ac_append (counter, centred_label (face.label, "kind", 1));
  gtk_widget_set_vexpand (
      ac_append (counter, centred_label (face.name, g_utf8_strlen (face.name, -1) > 6 ? "name long" : "name", 2)),
      TRUE);
  gtk_widget_set_vexpand (counter, FALSE);
  tile->badge =
      ac_styled (g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL), "picked");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), tile->badge);
  tile->note = ac_append (
      column,
      ac_styled (g_object_new (GTK_TYPE_LABEL, "label", face.note, "justify", GTK_JUSTIFY_CENTER, NULL), "caption"));
  g_free (face.note);

  g_signal_connect_swapped (ac_named (ac_styled (button, "flat counter-tile"), deed), "clicked", G_CALLBACK (on_tile),
                            tile);
  gtk_flow_box_append (GTK_FLOW_BOX (shelf), button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  gtk_widget_show (gtk_widget_get_parent (shelf));
  g_ptr_array_add (self->tiles, tile);
}

GtkWidget *
ac_shop_add_shelf (GtkWidget *page, const char *heading, const char *hint)
{
  GtkWidget *section = ac_append (page, ac_column (2, NULL));

  gtk_widget_hide (section);
  if (heading)
    ac_append (section, ac_short_label (heading, "heading"));
  if (hint)
    ac_append (section, ac_label (hint, "caption dim-label"));
  return ac_append (section, g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                                           "max-children-per-line", MOST_TO_A_ROW, "halign", GTK_ALIGN_START, NULL));
}

GtkWidget *
ac_shop_add_page (AcShop *self, AcAsk ask, const char *title, GtkWidget *head)
{
  GtkWidget *frame = ac_column (8, NULL);
  GtkWidget *page = ac_column (8, NULL);

  if (head)
    ac_append (frame, head);
  ac_append (frame, ac_buyer_pane (page));
  ac_toggles_add (self->tabs, ask, title);
  gtk_stack_add_named (GTK_STACK (self->stack), frame, ac_ask_field (ask)->name);
  return page;
}

static void
on_tab (gpointer self, gint64 ask)
{
  gtk_stack_set_visible_child_name (GTK_STACK (((AcShop *) self)->stack), ac_ask_field ((AcAsk) ask)->name);
}

static int
count_picked (const Tile *tile)
{
  const AcRequisition *asked = &tile->shop->buyer->args->requisition;
  int count = 0;

  if (tile->ask >= AC_N_ASKED_LISTS)
    return tile->ask == AC_ASK_SAN ? asked->san : asked->mol;
  AC_EACH (AcRequisitionLine, line, ac_requisition_lines (asked, tile->ask))
    if (ac_same_name (line->name, tile->name) && (tile->ask != AC_ASK_ATTACH || line->group == tile->shop->group))
      count += line->count;
  return count;
}

void
ac_shop_refresh (AcShop *self)
{
  for (guint i = 0; i < self->tiles->len; i++)
    {
      const Tile *tile = self->tiles->pdata[i];
      const AcWorkRow *work =
          tile->ask == AC_ASK_WORKS ? ac_work_find (ac_room_world (self->buyer->room), tile->name) : NULL;
      int price = work ? ac_work_price (work, self->arc) : 0;
      g_autofree char *points = g_strdup_printf (ngettext ("%d point", "%d points", price), price);
      g_autofree char *count = g_strdup_printf ("%d", count_picked (tile));

      g_object_set (tile->badge, "label", count, "visible", count_picked (tile) > 0, NULL);
      if (work)
        gtk_label_set_label (GTK_LABEL (tile->note), points);
    }
}

static void
free_shop (gpointer data)
{
  AcShop *self = data;

  g_ptr_array_unref (self->tiles);
  g_object_unref (self->colour);
  g_free (self->nation);
  g_free (self);
}

GtkWidget *
ac_shop_new (AcBuyer *buyer)
{
  const AcWorld *world = ac_room_world (buyer->room);
  const AcPart *part = buyer->part;
  AcShop *self = buyer->shop = g_new0 (AcShop, 1);
  GtkWidget *column = ac_column (8, NULL);

  *self = (AcShop){ buyer, g_strdup (ac_nation_of (world, part->entity.side)), .colour = gtk_css_provider_new (),
                    .tiles = g_ptr_array_new_with_free_func (free_tile), .arc = AC_USUAL_ARC };
  g_object_set_data_full (G_OBJECT (column), "shop", self, free_shop);

  AcRgb colour = ac_nation_find (world, self->nation)->colour;
  g_autofree char *css = g_strdup_printf ("box { background: #%06x; color: #%06x; }", colour, ac_counter_ink (colour));
  gtk_css_provider_load_from_data (self->colour, css, -1);
  self->tabs = ac_append (column, ac_toggles_new (on_tab, self));
  self->stack = ac_append (column, gtk_stack_new ());
  ac_shop_add_pages (self);
  gtk_widget_set_hexpand (column, TRUE);
  return column;
}
