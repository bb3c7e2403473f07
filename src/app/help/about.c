#include "app/help/help.h"
#include "base/language.h"
#include "config.h"

/* Under each work's own title, which is not translated. A longer heading would be cut short. */
static void
credit_the_rules (AdwAboutWindow *about)
{
  const char *unnamed[] = { _ ("Its author is not named"), NULL };

  adw_about_window_add_credit_section (about, "A Seven Years War Grid Campaign",
                                       (const char *[]){ "James Roach", NULL });
  adw_about_window_add_credit_section (about, "The Gauntlet 15 (Piquet)",
                                       (const char *[]){ _ ("Eric (the notes give no surname)"), "Tim Kellogg",
                                                         "Neil Stokes", "Peter Anderson", "Andrew Palmer", NULL });
  adw_about_window_add_credit_section (about, "SG2 Thoughts or Ideas (Stargrunt)",
                                       (const char *[]){ "Thomas Barclay", NULL });
  adw_about_window_add_credit_section (about, "Draft ASL Campaign System", unnamed);
  adw_about_window_add_credit_section (about, "ASL - Up Front Campaign Game System", unnamed);
}

void
ac_show_about (GtkWindow *parent)
{
  const char *games = _ ("You need the published games to play: Advanced Squad Leader, Up Front, GURPS, Piquet or "
                         "Stargrunt II. Acetate is not affiliated with their publishers, and the names belong to their "
                         "owners.");
  g_autofree char *comments = g_markup_printf_escaped (
      "%s\n\n%s\n\n%s", _ ("A map room for wargame campaigns."), games,
      _ ("The sample maps, forces and symbols are our own. The translations were made by machine."));
  g_autofree char *notice = g_markup_escape_text (games, -1);
  AdwAboutWindow *about =
      g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", "Acetate", "application-icon",
                    AC_APP_ID, "version", AC_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments", comments, NULL);

  credit_the_rules (about);
  adw_about_window_add_legal_section (about, _ ("The Published Games"), NULL, GTK_LICENSE_CUSTOM, notice);
  gtk_window_present (GTK_WINDOW (about));
}
