#pragma once

#include "app/asl/characters/builder.h"

/* Appends the skills that count toward one purpose, with what is wrong with them. It gives the row of buttons beneath,
 * which starts with one labelled `adding`. */
GtkWidget *ac_builder_add_skills (AcBuilder *self, GtkWidget *page, AcPurpose purpose, const char *adding);
