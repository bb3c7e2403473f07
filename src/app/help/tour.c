#include "app/help/tour.h"

#include "app/forms/widgets.h"
#include "base/language.h"

#define TARGET_CLASS "tour-target"
#define WIDTH_CHARS 44

typedef struct
{
  GPtrArray *stops;
  guint at;
  GtkWidget *page, *card, *title, *text, *count, *back, *next;
  GtkWidget *target; /* Weak. */
} Tour;

static void
outline (Tour *self, const char *id)
{
  if (self->target)
    gtk_widget_remove_css_class (self->target, TARGET_CLASS);
  g_set_weak_pointer (&self->target,
                      id ? GTK_WIDGET (gtk_widget_get_template_child (self->page, G_OBJECT_TYPE (self->page), id))
                         : NULL);
  if (self->target)
    gtk_widget_add_css_class (self->target, TARGET_CLASS);
}

static bool
is_at_end (const Tour *self)
{
  return self->at + 1 == self->stops->len;
}

static void
show_stop (Tour *self)
{
  const AcTourStop *stop = self->stops->pdata[self->at];
  /* Translators: Which card of the tour this is, as in “2 of 5”. */
  g_autofree char *count = g_strdup_printf (C_ ("tour", "%u of %u"), self->at + 1, self->stops->len);

  gtk_label_set_label (GTK_LABEL (self->title), _ (stop->title));
  gtk_label_set_label (GTK_LABEL (self->text), _ (stop->text));
  gtk_label_set_label (GTK_LABEL (self->count), count);
  gtk_button_set_label (GTK_BUTTON (self->next), is_at_end (self) ? C_ ("tour", "Done") : C_ ("tour", "Next"));

  /* So that a screen reader, which follows the focus, reads each card. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (stop->text), -1);
  gtk_widget_set_visible (self->back, self->at > 0);
  outline (self, stop->target);
}

static void
end (Tour *self)
{
  GtkWidget *overlay = gtk_widget_get_parent (self->card);

  outline (self, NULL);
  g_object_set_data (G_OBJECT (overlay), "tour", NULL);
  gtk_overlay_remove_overlay (GTK_OVERLAY (overlay), self->card);
}

static void
go_on (Tour *self)
{
  if (is_at_end (self))
    {
      end (self);
      return;
    }
  self->at++;
  show_stop (self);
}

static void
go_back (Tour *self)
{
  if (--self->at == 0)
    gtk_widget_grab_focus (self->next);
  show_stop (self);
}

static gboolean
on_escape (GtkWidget *card, GVariant *arguments, gpointer self)
{
  end (self);
  return TRUE;
}

static void
free_tour (gpointer data)
{
  Tour *self = data;

  g_clear_weak_pointer (&self->target);
  g_ptr_array_unref (self->stops);
  g_free (self);
}

static void
make_card (Tour *self)
{
  self->card = ac_named (ac_column (6, "floating tour"), _ ("Tour"));
  g_object_set (self->card, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
  g_object_set_data_full (G_OBJECT (self->card), "tour", self, free_tour);
  ac_add_key (self->card, GDK_KEY_Escape, 0, gtk_callback_action_new (on_escape, self, NULL));

  GtkWidget *head = ac_append (self->card, ac_row (6, NULL));
  self->title = ac_append (head, ac_label ("", "title-4"));
  g_object_set (self->title, "hexpand", TRUE, "max-width-chars", 1, NULL);
  gtk_widget_set_valign (ac_append (head, ac_styled (ac_icon_button ("window-close-symbolic", _ ("Close the Tour"),
                                                                     G_CALLBACK (end), self),
                                                     "flat circular")),
                         GTK_ALIGN_START);
  self->text = ac_append (self->card, ac_label ("", NULL));
  g_object_set (self->text, "width-chars", WIDTH_CHARS / 2, "max-width-chars", WIDTH_CHARS, NULL);

  GtkWidget *foot = ac_append (self->card, ac_row (6, "tour-foot"));
  self->count = ac_append (foot, ac_label ("", "caption dim-label"));
  gtk_widget_set_hexpand (self->count, TRUE);
  self->back = ac_append (foot, ac_button (C_ ("tour", "Back"), "flat", G_CALLBACK (go_back), self));
  self->next = ac_append (foot, ac_button ("", NULL, G_CALLBACK (go_on), self));
}

void
ac_tour_start (GtkOverlay *overlay, GtkWidget *page, const char *system)
{
  Tour *running = g_object_get_data (G_OBJECT (overlay), "tour");
  Tour *self = g_new (Tour, 1);

  if (running)
    end (running);
  *self = (Tour){ .stops = ac_tour_stops (system), .page = page };
  make_card (self);
  show_stop (self);
  gtk_overlay_add_overlay (overlay, self->card);
  g_object_set_data (G_OBJECT (overlay), "tour", self);
  gtk_widget_grab_focus (self->next);
}

bool
ac_tour_claim_first (const char *system)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "acetate", NULL);
  g_autofree char *path = g_build_filename (folder, "tours.ini", NULL);
  g_autoptr (GKeyFile) tours = g_key_file_new ();

  /* If the file cannot be read or written, the worst is a tour too many. */
  g_key_file_load_from_file (tours, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  if (g_key_file_get_boolean (tours, "Seen", "all", NULL) || g_key_file_get_boolean (tours, "Seen", system, NULL))
    return false;
  g_key_file_set_boolean (tours, "Seen", system, TRUE);
  g_mkdir_with_parents (folder, 0700);
  g_key_file_save_to_file (tours, path, NULL);
  return true;
}
