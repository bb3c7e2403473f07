/* Writing the players' files into a folder. */
#include "office/dispatch.h"

#include "engine/player-file.h"
#include "office/files.h"
#include "office/sheets.h"

#include <errno.h>
#include <glib/gstdio.h>

typedef struct
{
  const AcEngine *engine;
  AcTileCache *tiles;
  AcPaper paper;
  bool insisted;
  AcPress *press;
} Printing;

AcLetterhead *
ac_dispatch_letterhead (const AcDispatch *dispatch)
{
  AcLetterhead *head = ac_boxed_new (&ac_letterhead_record);

  ac_set_text (&head->campaign, dispatch->campaign);
  ac_set_text (&head->title, ac_campaign (dispatch->view->world)->name);
  ac_set_text (&head->player, dispatch->player->name);
  ac_set_text (&head->token, dispatch->token);
  head->turn = ac_campaign (dispatch->view->world)->turn;
  head->revision = dispatch->player->revision + 1;
  return head;
}

static bool
is_in_canada (void)
{
  for (const char *const *name = g_get_language_names_with_category ("LC_PAPER"); *name; name++)
    if (strstr (*name, "_CA"))
      return true;
  return false;
}

/* English is read on either paper, and so is French in Canada. */
AcPaper
ac_dispatch_paper (const AcDispatch *dispatch, AcPaper usual)
{
  AcLanguage language = dispatch->player->language;

  return language == AC_GERMAN || (language == AC_FRENCH && !is_in_canada ()) ? AC_PAPER_A4 : usual;
}

static char *
label_of (const AcWorld *world, const AcPlayer *player)
{
  g_autofree char *name = ac_office_safe_name (player->name);
  g_autofree char *side = ac_office_safe_name (ac_side_name (world, player->entity.side));

  return g_strdup_printf ("%s (%s)", name, side);
}

/* Some file systems ignore case, and how an accent is composed. */
static char *
folded_label (const AcWorld *world, const AcPlayer *player)
{
  g_autofree char *label = label_of (world, player);
  g_autofree char *plain = g_utf8_normalize (label, -1, G_NORMALIZE_ALL);

  return g_utf8_casefold (plain, -1);
}

static char *
stem_of (const AcWorld *world, const AcPlayer *player)
{
  g_autofree char *label = label_of (world, player);
  g_autofree char *folded = folded_label (world, player);
  int namesakes = 0;

  AC_EACH_ENTITY (AcPlayer, other, world, &ac_player_kind)
    {
      g_autofree char *theirs = folded_label (world, other);
      namesakes += other->entity.id < player->entity.id && g_str_equal (theirs, folded);
    }
  if (namesakes > 0)
    return g_strdup_printf (_ ("%s %d - turn %d"), label, namesakes + 1, ac_campaign (world)->turn);
  return g_strdup_printf (_ ("%s - turn %d"), label, ac_campaign (world)->turn);
}

char *
ac_dispatch_stem (const AcDispatch *dispatch)
{
  return stem_of (dispatch->view->world, dispatch->player);
}

GPtrArray *
ac_office_dispatches (const AcEngine *engine, AcId audience, GError **error)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (GPtrArray) dispatches = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_dispatch_free);

  if (ac_engine_desk_player (engine))
    {
      g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                   _ ("This is a player’s file. Dispatches come from the referee’s."));
      return NULL;
    }
  AC_EACH_ENTITY (AcEntity, player, truth->world, &ac_player_kind)
    {
      if (audience && audience != player->id && audience != player->side)
        continue;

      AcDispatch *dispatch = ac_engine_dispatch (engine, player->id, error);
      if (!dispatch)
        return NULL;
      g_ptr_array_add (dispatches, dispatch);
    }
  if (dispatches->len > 0)
    return g_steal_pointer (&dispatches);
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
               audience ? _ ("That side has no player. Add one first (player.add).")
                        : _ ("The campaign has no players. Add one first (player.add)."));
  return NULL;
}

static char *
path_for (const char *folder, const AcDispatch *dispatch, const char *suffix)
{
  g_autofree char *stem = ac_dispatch_stem (dispatch);
  g_autofree char *name = g_strconcat (stem, suffix, NULL);

  return g_build_filename (folder, name, NULL);
}

static bool
may_replace_desk (const AcEngine *engine, const char *path, GError **error)
{
  const AcSystem *const systems[] = { ac_engine_system (engine), NULL };
  g_autoptr (AcEngine) old = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? ac_engine_open (path, systems, NULL) : NULL;
  g_autofree char *drafted = old ? ac_engine_undo_label (old) : NULL;
  g_autofree char *name = g_filename_display_basename (path);

  if (!old || !ac_engine_desk_player (old))
    return ac_office_may_write (path, error);
  return !drafted
         || ac_refuse (
             error, _ ("“%s” has orders drafted in it, and will not be written over. Move it out of the folder first."),
             name);
}

/* It is made beside its place and then moved, so that a failure leaves the old one. */
static bool
write_desk (const AcEngine *engine, const AcDispatch *dispatch, const char *path, GError **error)
{
  g_autofree char *draft = g_strdup_printf ("%s.%08x", path, g_random_int ());
  g_autofree char *name = g_filename_display_name (path);

  if (!ac_player_file_write (engine, dispatch, draft, error))
    return false;
  if (g_rename (draft, path) == 0)
    return true;
  g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("“%s” cannot be written: %s."), name, g_strerror (errno));
  g_unlink (draft);
  return false;
}

static bool
write_papers (const Printing *printing, const AcDispatch *dispatch, const char *folder, GError **error)
{
  g_autofree char *path = path_for (folder, dispatch, ".pdf");
  g_autoptr (GPtrArray) papers = ac_dispatch_papers (dispatch);
  AcPaper paper = printing->insisted ? printing->paper : ac_dispatch_paper (dispatch, printing->paper);
  g_autoptr (AcPageSet) pages = ac_page_set_new (papers, paper, printing->tiles);
  g_autoptr (GBytes) pdf = ac_page_set_to_pdf (pages, error);

  return pdf && ac_office_write (path, pdf, error);
}

static bool
write_text (const AcDispatch *dispatch, const char *folder, GError **error)
{
  g_autofree char *path = path_for (folder, dispatch, ".txt");
  g_autofree char *text = ac_dispatch_text (dispatch);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return ac_office_write (path, bytes, error);
}

static bool
write_page (const Printing *printing, const AcDispatch *dispatch, const char *folder, GError **error)
{
  g_autofree char *path = path_for (folder, dispatch, ".html");
  g_autoptr (GBytes) page = ac_dispatch_page (printing->press, dispatch, error);

  return page && ac_office_write (path, page, error);
}

static bool
write_files (const Printing *printing, const AcDispatch *dispatch, const char *folder, GError **error)
{
  g_autofree char *desk = path_for (folder, dispatch, AC_CAMPAIGN_SUFFIX);

  return write_desk (printing->engine, dispatch, desk, error) && write_papers (printing, dispatch, folder, error)
         && write_text (dispatch, folder, error) && write_page (printing, dispatch, folder, error);
}

bool
ac_office_write_dispatches (const AcEngine *engine, const GPtrArray *dispatches, const char *folder, AcPaper paper,
                            bool insisted, GError **error)
{
  g_autoptr (AcTileCache) tiles = ac_office_open_tiles (engine, error);
  g_autofree char *name = g_filename_display_name (folder);
  g_autoptr (AcPress) press = tiles ? ac_press_new (tiles) : NULL;
  Printing printing = { engine, tiles, paper, insisted, press };

  if (!tiles)
    return false;
  if (g_mkdir_with_parents (folder, 0777) != 0)
    return ac_fail_file (error, _ ("The folder “%s” cannot be made: %s."), name, g_strerror (errno));
  for (guint i = 0; i < dispatches->len; i++)
    {
      g_autofree char *desk = path_for (folder, dispatches->pdata[i], AC_CAMPAIGN_SUFFIX);
      if (!may_replace_desk (engine, desk, error))
        return false;
    }
  for (guint i = 0; i < dispatches->len; i++)
    if (!write_files (&printing, dispatches->pdata[i], folder, error))
      return false;
  return true;
}

static bool
is_left_over (const AcWorld *world, const char *stem)
{
  g_autofree char *pattern = g_strdup_printf (_ ("%s - turn %d"), "* (*)*", ac_campaign (world)->turn);

  AC_EACH_ENTITY (AcPlayer, player, world, &ac_player_kind)
    {
      g_autofree char *own = stem_of (world, player);
      if (g_str_equal (own, stem))
        return false;
    }
  return g_pattern_match_simple (pattern, stem);
}

char *
ac_office_leftovers_warning (const AcEngine *engine, const char *folder)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) stems = g_string_new (NULL);

  for (const char *file; files && (file = g_dir_read_name (files));)
    {
      char *stem = g_filename_display_name (file);
      char *dot = strrchr (stem, '.');

      if (dot)
        *dot = '\0';
      if (g_hash_table_add (seen, stem) && is_left_over (truth->world, stem))
        g_string_append_printf (stems, "\n• %s", stem);
    }
  return stems->len ? g_strconcat (_ ("The folder also holds files for somebody who is no longer a player. They hold "
                                      "that side’s secrets, so do not send them:"),
                                   stems->str, NULL)
                    : NULL;
}
