/* One player's dispatch, made just as it will be sent. */
#include "app/forms/widgets.h"
#include "app/post/post-ui.h"
#include "app/print/page-preview.h"
#include "app/print/print-job.h"
#include "office/dispatch.h"

#include <glib/gstdio.h>

typedef struct
{
  AcRoom *room;
  GtkWidget *window, *preview;
  AcDispatch *dispatch;
  AcPageSet *pages;
  char *page_path; /* Of the web page, once it has been looked at. */
} Preview;

static void
free_preview (gpointer data)
{
  Preview *self = data;

  if (self->page_path)
    g_unlink (self->page_path);
  g_free (self->page_path);
  ac_page_set_free (self->pages);
  ac_dispatch_free (self->dispatch);
  g_object_unref (self->room);
  g_free (self);
}

static bool
write_page (Preview *self, GError **error)
{
  g_autoptr (AcPress) press = ac_press_new (ac_room_tiles (self->room));
  g_autoptr (GBytes) page = ac_dispatch_page (press, self->dispatch, error);
  int file = page ? g_file_open_tmp ("acetate-XXXXXX.html", &self->page_path, error) : -1;

  return file >= 0 && g_close (file, error)
         && g_file_set_contents_full (self->page_path, g_bytes_get_data (page, NULL), (gssize) g_bytes_get_size (page),
                                      G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static void
open_page (Preview *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->page_path && !write_page (self, &error))
    {
      ac_show_error (self->window, _ ("The Page Was Not Made"), error);
      return;
    }

  g_autofree char *uri = g_filename_to_uri (self->page_path, NULL, NULL);
  gtk_show_uri (GTK_WINDOW (self->window), uri, GDK_CURRENT_TIME);
}

static GtkWidget *
scrolled (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "vexpand", TRUE, NULL);
}

static GtkWidget *
make_text (const AcDispatch *dispatch)
{
  g_autofree char *text = ac_dispatch_text (dispatch);
  GtkWidget *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                    "left-margin", 18, "right-margin", 18, "top-margin", 14, "bottom-margin", 14, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
  return ac_named (view, _ ("The report as text"));
}

void
ac_preview_dispatch (AcRoom *room, GtkWidget *parent, AcId player)
{
  g_autoptr (GError) error = NULL;
  AcDispatch *dispatch = ac_engine_dispatch (ac_room_engine (room), player, &error);

  if (!dispatch)
    {
      ac_show_error (parent, _ ("The Dispatch Was Not Made"), error);
      return;
    }

  g_autoptr (GPtrArray) papers = ac_dispatch_papers (dispatch);
  g_autofree char *title = g_strdup_printf (_ ("Dispatch for %s"), dispatch->player->name);
  AcPaper paper = ac_dispatch_paper (dispatch, ac_default_paper ());
  Preview *self = g_new0 (Preview, 1);
  GtkWidget *box = ac_column (0, NULL);
  AdwHeaderBar *header = ADW_HEADER_BAR (ac_append (box, adw_header_bar_new ()));
  GtkStack *stack = GTK_STACK (ac_append (box, gtk_stack_new ()));

  *self = (Preview){ g_object_ref (room),
                     g_object_new (ADW_TYPE_WINDOW, "title", title, "transient-for", gtk_widget_get_root (parent),
                                   "modal", TRUE, "destroy-with-parent", TRUE, "default-width", 900, "default-height",
                                   680, "content", box, NULL),
                     g_object_new (AC_TYPE_PAGE_PREVIEW, NULL), dispatch,
                     ac_page_set_new (papers, paper, ac_room_tiles (room)) };
  g_object_set_data_full (G_OBJECT (self->preview), "preview", self, free_preview);
  ac_page_preview_set_pages (AC_PAGE_PREVIEW (self->preview), self->pages, paper);
  gtk_stack_add_titled (stack, scrolled (self->preview), NULL, _ ("PDF"));
  gtk_stack_add_titled (stack, scrolled (make_text (dispatch)), NULL, _ ("Text"));
  adw_header_bar_pack_start (header, g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL));
  adw_header_bar_pack_end (header, ac_button (_ ("Open the Web Page"), NULL, G_CALLBACK (open_page), self));
  ac_add_key (self->window, GDK_KEY_Escape, 0, gtk_named_action_new ("window.close"));
  gtk_window_present (GTK_WINDOW (self->window));
}
