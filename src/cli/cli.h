#pragma once

#include "engine/engine.h"
#include "render/page-set.h"

/* One run of acetate-cli. */
typedef struct
{
  const char *const *words; /* What follows the verb and the campaign file. */
  const char *path;
  AcEngine *engine; /* Open, for a verb that takes an existing campaign. */
  AcView *view;     /* As --as asks. */

  gboolean json, sample, batch, all_copies, reroll;
  char *system, *seed, *name, *dice, *as, *paper, *reason, *side, *turns, *template, *from, *to;

  /* For importing forces. */
  gboolean preview;
  char *sheet, *headings, *columns, *blanks;

  /* For exporting the map. */
  char *area, *scale, *across, *pixels;
} AcCli;

/* An error in this domain is wrong usage, and exits with 2. */
#define ac_cli_misuse(error, ...) (g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__), false)

typedef bool AcVerbFunc (AcCli *cli, GError **error);

AcVerbFunc ac_cli_new, ac_cli_do, ac_cli_script, ac_cli_advance, ac_cli_autoplay, ac_cli_overrule, ac_cli_undo,
    ac_cli_redo, ac_cli_check;
AcVerbFunc ac_cli_import, ac_cli_export;
AcVerbFunc ac_cli_import_forces, ac_cli_import_character, ac_cli_export_forces;
AcVerbFunc ac_cli_show, ac_cli_pending, ac_cli_journal, ac_cli_sheets, ac_cli_print, ac_cli_history;
AcVerbFunc ac_cli_dispatch, ac_cli_send, ac_cli_release;
AcVerbFunc ac_cli_backups, ac_cli_bookmark, ac_cli_restore, ac_cli_branch, ac_cli_template;
AcVerbFunc ac_cli_picture;
AcVerbFunc ac_cli_import_map, ac_cli_import_overlay, ac_cli_export_map, ac_cli_export_overlay;
AcVerbFunc ac_cli_rule, ac_cli_odds, ac_cli_describe;

/* Reads FIELD=VALUE words; a malformed one is wrong usage. */
JsonObject *ac_cli_fields (const char *const *words, GError **error);

/* Reads an option's `text`, if it was given. */
bool ac_cli_number (const char *option, const char *text, int *number, GError **error);

/* Puts --dice, if it was given, into a list of int. */
bool ac_cli_dice (const AcCli *cli, GArray **dice, GError **error);

/* As --paper asks, or else the locale's. */
bool ac_cli_paper (const AcCli *cli, AcPaper *paper, GError **error);

/* Each says what was done: the last step, or that a file was written. */
bool ac_cli_report_step (const AcCli *cli, GError **error);
bool ac_cli_report_written (const AcCli *cli, const char *path);

/* Takes the request, which is NULL if the reader failed; runs it and reports it. */
bool ac_cli_run_request (const AcCli *cli, AcRequest *request, GError **error);

/* Makes the backup that is due, if one is. */
void ac_cli_back_up (AcEngine *engine);

/* Says on standard error how to restore a file, if it has backups. */
void ac_cli_offer_backup (const char *path);
