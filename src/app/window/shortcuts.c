/* GTK's own shortcuts window has a fixed size, which large text takes off a small screen. */
#include "app/window/shortcuts.h"

#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "base/language.h"

#define WIDTH 640

/* A line with no keys is a heading. */
static const struct
{
  const char *title;
  const char *keys;
} lines[] = {
  { N_ ("Getting About") },
  { N_ ("Go to the lists, the map or the turn’s steps"), "F6 <Shift>F6" },
  { N_ ("Next or previous control"), "Tab <Shift>Tab" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Menu for the selection"), "Menu <Shift>F10" },
  { N_ ("Leave a form, tool or dialog"), "Escape" },
  { N_ ("Help"), "F1" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },

  { N_ ("Campaign") },
  { N_ ("Next Step"), "<Control>Return" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Save as PDF, in the print preview"), "<Control>s" },
  { N_ ("Take in orders from the clipboard"), "<Control>v" },
  { N_ ("Timeline"), "<Control>t" },
  { N_ ("Backups and Bookmarks"), "<Control>b" },
  { N_ ("Rules Desk"), "<Control>d" },
  { N_ ("Characters, in an ASL campaign"), "<Control><Shift>c" },
  { N_ ("Campaign Settings"), "<Control>comma" },
  { N_ ("New Campaign"), "<Control>n" },
  { N_ ("Open a Campaign"), "<Control>o" },
  { N_ ("Close the campaign"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Counters") },
  { N_ ("Find a unit or a place"), "<Control>f" },
  { N_ ("Next or previous counter"), "Page_Down Page_Up" },
  { N_ ("Select every unit"), "<Control>a" },
  { N_ ("Give it orders, or edit it"), "Return" },
  { N_ ("Pick it up, to put it down elsewhere"), "space" },
  { N_ ("Nudge the selection; further with Shift"), "Left&Up&Down&Right" },
  { N_ ("Remove the selection"), "Delete" },

  { N_ ("Map") },
  { N_ ("Pan, with nothing selected"), "Left&Up&Down&Right" },
  { N_ ("Zoom in"), "plus" },
  { N_ ("Zoom out"), "minus" },
  { N_ ("Select"), "s" },
  { N_ ("Pencil"), "p" },
  { N_ ("Arrow"), "a" },
  { N_ ("Marks"), "m" },
  { N_ ("Text"), "t" },
  { N_ ("Eraser"), "e" },
  { N_ ("Ruler"), "r" },

  { N_ ("Picking Places and Drawing") },
  { N_ ("Move the crosshair; further with Shift"), "Left&Up&Down&Right" },
  { N_ ("Next or previous counter"), "Page_Down Page_Up" },
  { N_ ("Click at the crosshair"), "space" },
  { N_ ("Finish the order or the line"), "Return" },
  { N_ ("Take back a line’s last point"), "BackSpace" },

  { N_ ("Marks") },
  { N_ ("Next or previous mark"), "n <Shift>n" },
  { N_ ("Next or previous point of it"), "period comma" },
  { N_ ("Add a point"), "Insert" },
  { N_ ("Remove the point, or the mark"), "Delete" },

  { N_ ("Table Maps") },
  { N_ ("Next or previous table"), "Page_Down Page_Up" },
  { N_ ("Next piece of terrain"), "space" },
  { N_ ("Move it; resize it with Shift"), "Left&Up&Down&Right" },
  { N_ ("Remove the selection"), "Delete" },
};

static char *
spell_out (const char *keys)
{
  g_auto (GStrv) each = g_strsplit_set (keys, " &", -1);

  for (char **key = each; *key; key++)
    {
      guint value = 0;
      GdkModifierType modifiers = 0;

      gtk_accelerator_parse (*key, &value, &modifiers);
      g_free (*key);
      *key = gtk_accelerator_get_label (value, modifiers);
    }
  return g_strjoinv (", ", each);
}

static GtkWidget *
make_row (const char *title, const char *keys)
{
  GtkWidget *row = ac_named (ac_action_row (title, NULL), title);
  g_autofree char *spoken = spell_out (keys);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys, "valign",
                                                                 GTK_ALIGN_CENTER, NULL));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  return row;
}

void
ac_show_shortcuts (GtkWidget *parent)
{
  AcDialog *dialog = ac_dialog_new (parent, _ ("Keyboard Shortcuts"), NULL, NULL, NULL, NULL);
  GtkWidget *body = ac_styled (ac_dialog_body (dialog), "compact");
  GtkWidget *list = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i].keys)
      gtk_list_box_append (GTK_LIST_BOX (list), make_row (_ (lines[i].title), lines[i].keys));
    else
      {
        ac_append (body, ac_label (_ (lines[i].title), "heading"));
        list = ac_append (body, ac_named (ac_boxed_list (), _ (lines[i].title)));
      }
  gtk_window_set_default_size (GTK_WINDOW (dialog), WIDTH, -1);
  ac_dialog_present (dialog);
}
