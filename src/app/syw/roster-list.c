#include "app/syw/roster-list.h"

#include "app/map/emblem-icon.h"

typedef struct
{
  AcId line;
  int place;
  const char *section;
  GtkWidget *emblem, *title, *subtitle, *wear;
} Row;

static Row *
parts_of (gpointer row)
{
  return g_object_get_data (row, "parts");
}

AcId
ac_syw_roster_line (GtkListBoxRow *row)
{
  return parts_of (row)->line;
}

GtkListBoxRow *
ac_syw_roster_list_row (GtkWidget *list, AcId line)
{
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), i)); i++)
    if (parts_of (row)->line == line)
      break;
  return row;
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer data)
{
  return parts_of (a)->place - parts_of (b)->place;
}

static void
head_section (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *section = parts_of (row)->section;
  bool first = !before || g_strcmp0 (section, parts_of (before)->section) != 0;

  gtk_list_box_row_set_header (row, first ? ac_label (section, "caption-heading dim-label section") : NULL);
}

GtkWidget *
ac_syw_roster_list_new (void)
{
  GtkWidget *list = ac_styled (g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL),
                               "navigation-sidebar roster");

  gtk_list_box_set_sort_func (GTK_LIST_BOX (list), compare_rows, NULL, NULL);
  gtk_list_box_set_header_func (GTK_LIST_BOX (list), head_section, NULL, NULL);
  return ac_named (list, _ ("Order of battle"));
}

static GtkListBoxRow *
add_row (GtkWidget *list, AcId line, AcEmblem emblem)
{
  Row *parts = g_new0 (Row, 1);
  GtkWidget *box = ac_row (8, NULL);
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  parts->line = line;
  parts->emblem = ac_append (box, ac_emblem_icon_new (emblem));

  GtkWidget *words = ac_append (box, ac_column (0, NULL));
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  parts->title = ac_append (words, ac_short_label ("", NULL));
  parts->subtitle = ac_append (words, ac_short_label ("", "caption dim-label"));
  parts->wear = ac_append (box, ac_styled (gtk_label_new (""), "attention numeric"));
  g_object_set_data_full (G_OBJECT (row), "parts", parts, g_free);
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (row));
  return row;
}

static Row *
show_row (GtkWidget *list, AcId line, AcEmblem emblem, const char *title, const char *subtitle)
{
  GtkListBoxRow *row = ac_syw_roster_list_row (list, line);
  Row *parts = parts_of (ac_named (GTK_WIDGET (row ? row : add_row (list, line, emblem)), title));

  ac_emblem_icon_set (AC_EMBLEM_ICON (parts->emblem), emblem);
  gtk_label_set_label (GTK_LABEL (parts->title), title);
  gtk_label_set_label (GTK_LABEL (parts->subtitle), subtitle);
  return parts;
}

static void
show_chief (GtkWidget *list, AcRoom *room, AcId side, bool contingent)
{
  const AcSywChief *chief = ac_syw_chief (ac_room_world (room), side, contingent);
  if (contingent && !chief && !ac_room_is_referee (room))
    return;

  g_autofree char *who = chief ? ac_syw_commander_text ((AcSywCommander){ chief->name, chief->rating }) : NULL;
  Row *row = show_row (list, contingent ? AC_SYW_CONTINGENT_LINE : AC_SYW_CHIEF_LINE,
                       (AcEmblem){ "headquarters", .colour = ac_side_rgb (ac_room_view (room), side) },
                       contingent ? _ ("Allied Contingent") : _ ("Commander-in-Chief"), who ? who : _ ("None"));

  row->place = contingent;
  row->section = _ ("Command");
}

void
ac_syw_roster_list_show (GtkWidget *list, AcRoom *room, const AcWorld *world, AcId side)
{
  GtkListBoxRow *old = NULL;
  int place = 2;

  for (int i = 0; (old = gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), i));)
    if (parts_of (old)->line > 0 && !ac_syw_brigade (world, parts_of (old)->line))
      gtk_list_box_remove (GTK_LIST_BOX (list), GTK_WIDGET (old));
    else
      i++;

  show_chief (list, room, side, false);
  show_chief (list, room, side, true);
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, side))
    {
      int penalty = brigade->casualties + brigade->tired;
      g_autofree char *nature = ac_message_render_take (ac_syw_nature_message (brigade->regiments));
      g_autofree char *allied = brigade->contingent ? g_strdup_printf (_ ("Allied · %s"), nature) : NULL;
      g_autofree char *total = penalty ? g_strdup_printf ("−%d", penalty) : g_strdup ("");
      g_autofree char *wear = ac_syw_wear_text (brigade->casualties, brigade->tired);
      Row *row = show_row (list, brigade->entity.id, ac_syw_arm_emblem (room, brigade), brigade->name,
                           allied ? allied : nature);

      g_object_set (row->wear, "label", total, "tooltip-text", wear, NULL);
      row->place = place++;
      row->section = ac_syw_is_cavalry (world, brigade) ? _ ("Cavalry") : _ ("Infantry");
    }
  gtk_list_box_invalidate_sort (GTK_LIST_BOX (list));
  gtk_list_box_invalidate_headers (GTK_LIST_BOX (list));
}
