/* Getting a map ready, and putting things on it. */
#pragma once

#include "app/room/room.h"

/* Asks for a picture, imports it with progress and Cancel, and goes on to its scale unless the file gave one. */
void ac_ask_for_map (AcRoom *room, GtkWidget *parent);

/* The same, but leaves it to `use` to deal with the request that would make the picture the map. */
typedef bool (*AcPictureFunc) (AcRoom *room, GtkWidget *parent, const AcRequest *request, GError **error);
void ac_ask_for_picture (AcRoom *room, GtkWidget *parent, AcPictureFunc use);

/* What that does once a file has been chosen. */
void ac_import_picture (AcRoom *room, GtkWidget *parent, const char *path, AcPictureFunc use);

void ac_begin_scaling (AcRoom *room);
void ac_begin_placing (AcRoom *room, AcId unit);

/* The gesture behind both dragging and placing. */
void ac_move_unit (AcRoom *room, AcId unit, AcVec to);
