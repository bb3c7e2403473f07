/* A character's leader counter, `size` pixels square. */
#pragma once

#include "rules/asl/characters/character.h"
#include "rules/asl/force.h"

#include <gtk/gtk.h>

GtkWidget *ac_counter_view_new (const AcWorld *world, const AcCharacter *character, int size);

/* As it was mustered for a battle. */
GtkWidget *ac_leader_counter_view_new (const AcWorld *world, AcId side, const AcPiece *counter, int size);
