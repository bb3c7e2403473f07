/* The widgets that the unit screens have in common. */
#pragma once

#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/room/room.h"
#include "rules/asl/army.h"

/* Black or white, whichever can be read on a counter of this colour. */
AcRgb ac_counter_ink (AcRgb colour);

/* A counter in its nation's colour, `size` pixels square. */
GtkWidget *ac_piece_tile (const AcWorld *world, const char *nation, const AcPiece *piece, int size);

/* A row with a piece's tile, name and summary. */
AdwActionRow *ac_piece_row (const AcWorld *world, const char *nation, const AcPiece *piece);

/* An icon button named by `format`, which holds one %s for `what`. */
#define ac_row_button(row, icon, format, what, clicked, data)                                                          \
  ac_row_take_button (row, icon, g_strdup_printf (format, what), G_CALLBACK (clicked), data)
GtkWidget *ac_row_take_button (AdwActionRow *row, const char *icon, char *name, GCallback clicked, gpointer data);

/* The place in its list of the row that holds a widget. */
guint ac_row_index (gpointer widget);

/* A nation's counters to click on, by type. */
typedef void (*AcPiecePickedFunc) (gpointer data, const AcPiece *piece);
GtkWidget *ac_palette_new (const AcWorld *world, const char *nation, AcPiecePickedFunc picked, gpointer data);

/* A pane of a fixed height that scrolls up and down. */
GtkWidget *ac_pane_new (GtkWidget *child, int height);

/* The names of a nation's counters of one type, and of the nations. */
GtkStringList *ac_counter_names (const AcWorld *world, const char *nation, AcPieceType type);
GtkStringList *ac_nation_names (const AcWorld *world);

/* Keeps `*value` at what a GtkDropDown or an AdwComboRow shows of `names`, which it takes. With `none`, that word comes
 * first and stands for no name. Gives the widget back. */
GtkWidget *ac_bind_names (GtkWidget *chooser, GtkStringList *names, const char *none, char **value);

/* The same, as a row for a list. */
GtkWidget *ac_name_row_new (const char *title, GtkStringList *names, const char *none, char **value);

/* Edits the list `field` of `record` in place. With a `nation`, text is picked from that nation's support weapons. */
GtkWidget *ac_row_grid_new (AcRoom *room, const AcField *field, void *record, const char *nation, const char *heading,
                            const char *add);
