/* The editor for every rule table and deck, and their file. */
#pragma once

#include "app/room/room.h"

/* `table` names the one to start on, and may be empty. */
void ac_show_house_rules (AcRoom *room, GtkWidget *parent, const char *table);

/* `parent` is an AcPanel. */
void ac_ask_import_house_rules (GtkWidget *parent);
void ac_ask_export_house_rules (GtkWidget *parent);

typedef struct
{
  const AcWorld *world;
  void (*changed) (gpointer data); /* It may be NULL. */
  gpointer data;
} AcEditing;

/* It edits in place what must outlive it. A record has a form, and under that a grid for each list of records. */
GtkWidget *ac_record_editor_new (const AcRecord *record, void *value, AcEditing editing);
