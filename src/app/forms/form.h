/* A form made from a field table. It edits a record in place, and emits "changed". Points are left to
 * hand-built forms, and so as a rule are lists and parts. */
#pragma once

#include "model/world.h"

#include <adwaita.h>

typedef struct
{
  const char *const *only; /* The fields to show, ending with NULL; or NULL for every listed one. */
  JsonObject *settled;     /* Fields to leave off, or NULL. */
  const AcWorld *world;    /* Where references are chosen from. It is used only while the form is being made. */
  AcId side;               /* Whose formations to offer. */
  bool in_full;            /* Parts are shown too, and a list of text, numbers or choices is one typed line. */
} AcFormOptions;

#define AC_FIELDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

#define AC_TYPE_FORM (ac_form_get_type ())
G_DECLARE_FINAL_TYPE (AcForm, ac_form, AC, FORM, AdwBin)

/* `value` must outlive the form. A form with no rows is hidden. */
GtkWidget *ac_form_new (const AcRecord *record, void *value, AcFormOptions options);

/* Fails if any form at or under `widget` holds something that cannot be read. */
bool ac_forms_check (GtkWidget *widget, GError **error);
