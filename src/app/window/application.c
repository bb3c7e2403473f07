#include "app/window/application.h"

#include "app/forms/spoken-names.h"
#include "app/post/post-ui.h"
#include "app/window/claims.h"
#include "app/window/head-start.h"
#include "app/window/recent.h"
#include "app/window/window.h"
#include "config.h"
#include "formats/letter.h"
#include "office/files.h"
#include "rules/registry.h"

#include <malloc.h>
#include <stdio.h>

enum
{
  EXIT_USAGE = 2,
  CARRY_ON = -1
};

static bool
has_graphics_hardware (void)
{
  g_autoptr (GDir) devices = g_dir_open ("/dev/dri", 0, NULL);

  for (const char *name; devices && (name = g_dir_read_name (devices));)
    if (g_str_has_prefix (name, "renderD"))
      return true;
  return g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS);
}

/* With no GPU, GTK would emulate one, which is several times slower than drawing with cairo. */
static void
choose_renderer (void)
{
  if (has_graphics_hardware () || g_getenv ("GSK_RENDERER"))
    return;
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

/* The cairo renderer allocates a screenful for every frame. Left to itself, glibc maps each afresh, page by page. */
static void
keep_frames_in_the_heap (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 32 << 20);
  mallopt (M_TRIM_THRESHOLD, 128 << 20);

  /* Otherwise each thread that has drawn tiles keeps its own hoard of freed ones. */
  mallopt (M_ARENA_MAX, 1);
#endif
}

static int
on_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  const char *sample = NULL;
  const char *expected = g_object_get_data (G_OBJECT (application), "expected");

  if (g_variant_dict_contains (options, "version"))
    {
      puts ("Acetate " AC_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_lookup (options, "sample", "&s", &sample))
    g_object_set_data (G_OBJECT (application), "sample", (gpointer) ac_systems_find (ac_systems, sample, &error));
  if (error)
    {
      fprintf (stderr, "acetate: %s\n", error->message);
      return EXIT_USAGE;
    }
  if (gtk_init_check ())
    {
      if (expected)
        ac_head_start_open (expected);
      return CARRY_ON;
    }
  fprintf (stderr, "acetate: %s\n", _ ("There is no display to open a window on. acetate-cli works without one."));
  return EXIT_FAILURE;
}

/* With no compositor nothing is see-through, and a popover's shadow and round corners come out as a black frame. */
static void
on_startup (GApplication *application)
{
  GdkDisplay *display = gdk_display_get_default ();
  if (gdk_display_is_composited (display))
    return;

  g_autoptr (GtkCssProvider) opaque = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (opaque, "/org/acetate/Acetate/no-compositor.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (opaque),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
on_activate (GtkApplication *application)
{
  const AcSystem *sample = g_object_get_data (G_OBJECT (application), "sample");
  AcWindow *window = ac_window_new (application);

  if (!sample)
    ac_window_fall_back (window);
  gtk_window_present (GTK_WINDOW (window));
  if (sample)
    ac_window_open_sample (window, sample);
  ac_window_fall_back (window);
}

/* If the campaign, or the one that these orders are for, is on show already, that window gets the file. */
static bool
pass_to_its_window (GtkApplication *application, GFile *file)
{
  const char *path = g_file_peek_path (file);
  bool orders = path && g_str_has_suffix (path, AC_LETTER_SUFFIX);
  g_autoptr (AcEngine) addressee = orders ? ac_find_campaign_for_orders (path, NULL) : NULL;
  const char *campaign = addressee ? ac_engine_path (addressee) : path;
  GtkWindow *window = campaign ? ac_claiming_window (application, campaign) : NULL;

  if (!window)
    return campaign && ac_forward_to_claimant (application, campaign, file);
  gtk_window_present (window);
  if (orders)
    ac_take_orders_when_free (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)), path);
  return true;
}

static void
on_open (GtkApplication *application, GFile **files, int count)
{
  for (int i = 0; i < count; i++)
    {
      if (pass_to_its_window (application, files[i]))
        continue;

      g_autofree char *name = g_file_get_parse_name (files[i]);
      AcWindow *window = ac_window_new (application);

      gtk_window_present (GTK_WINDOW (window));
      ac_window_open (window, g_file_peek_path (files[i]) ? g_file_peek_path (files[i]) : name);
      ac_window_fall_back (window);
    }
  ac_head_start_drop ();
}

AdwApplication *
ac_application_new (void)
{
  ac_languages_init ();
  choose_renderer ();
  keep_frames_in_the_heap ();
  g_set_application_name ("Acetate");

  AdwApplication *self = adw_application_new (AC_APP_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE]"));
  g_application_add_main_option (application, "sample", 0, 0, G_OPTION_ARG_STRING,
                                 _ ("Open a fresh copy of a system’s sample"), _ ("SYSTEM"));
  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
  g_signal_connect (self, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_signal_connect (self, "startup", G_CALLBACK (ac_head_start_icons), NULL);
  g_signal_connect (self, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (self, "startup", G_CALLBACK (ac_name_controls_by_their_words), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (self, "open", G_CALLBACK (on_open), NULL);
  return self;
}

void
ac_application_expect (AdwApplication *application, const char *path)
{
  g_object_set_data (G_OBJECT (application), "expected", (gpointer) path);
}
