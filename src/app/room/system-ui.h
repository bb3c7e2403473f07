/* A system's hand-built screens. Whatever is NULL falls back on a generated form, or is not offered. */
#pragma once

#include "app/room/room.h"

typedef struct
{
  const AcSystem *system;
  const AcCommand *settings;     /* One more section of Campaign Settings. */
  const AcCommand *side_details; /* It takes a `side`. */
  bool counts_strength;          /* The rules work out a unit's strength, so it is not typed in. */

  const char *unit_details_label;
  void (*edit_unit_details) (AcRoom *room, GtkWidget *parent, AcId unit);
  void (*write_orders) (AcRoom *room, AcId unit);

  /* A form on `args` that calls `changed` with `data`; or NULL for the generated one. */
  GtkWidget *(*decision_form) (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer),
                               gpointer data);
} AcSystemUi;

const AcSystemUi *ac_room_ui (AcRoom *room);
