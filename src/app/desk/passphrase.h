/* The referee's passphrase for an open campaign. Only a salted hash is kept, and only in memory. */
#pragma once

#include "app/room/room.h"

bool ac_passphrase_is_set (AcRoom *room);
void ac_passphrase_set (AcRoom *room, const char *text);
bool ac_passphrase_matches (AcRoom *room, const char *text);

/* `name` is also what it shows while it is empty. */
GtkWidget *ac_passphrase_entry_new (const char *name);
