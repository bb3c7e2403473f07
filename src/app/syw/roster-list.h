/* A side's commanders, and then its brigades by seniority, as a GtkListBox. */
#pragma once

#include "app/syw/setup-parts.h"

/* A line of the list is a brigade's id, or one of these. */
#define AC_SYW_CHIEF_LINE ((AcId) -1)
#define AC_SYW_CONTINGENT_LINE ((AcId) -2)

GtkWidget *ac_syw_roster_list_new (void);

/* Brings it into line with `world`. Rows are kept, so the selection and the focus stay where they are. */
void ac_syw_roster_list_show (GtkWidget *list, AcRoom *room, const AcWorld *world, AcId side);

/* NULL if there is no such line. */
GtkListBoxRow *ac_syw_roster_list_row (GtkWidget *list, AcId line);
AcId ac_syw_roster_line (GtkListBoxRow *row);
