/* What a new campaign still lacks before its first turn can be played. */
#pragma once

#include "app/room/system-ui.h"

typedef struct
{
  const char *verb; /* NULL if nothing is lacking. */
  const char *prompt;
  const char *action;
  AcId target; /* For the action, if it takes one. */
} AcSetupStep;

/* Adds the checklist to `agenda`, and gives the step that is due. */
AcSetupStep ac_setup_plan (const AcView *view, const AcSystemUi *ui, AcAgenda *agenda);
