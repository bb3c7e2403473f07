/* Writing results, as text for people or as JSON. Output is always UTF-8. */
#pragma once

#include "umpire/system.h"

/* Each takes what it is given, and writes it on one line or several. */
void ac_print_object (JsonObject *object, bool pretty);
void ac_print_array (JsonArray *array);

/* Says that something was done. Takes the message. */
void ac_print_done (bool json, char *message);

/* The card's result and trace. */
JsonObject *ac_card_json (const AcCard *card);
JsonObject *ac_entry_json (const AcEntry *entry);

void ac_print_card (const AcRulingType *type, const AcCard *card);
void ac_print_entry (const AcSystem *system, const AcEntry *entry);
