/* The "room" actions, which menus, buttons and shortcuts share:
 *
 *   undo, redo, import-map, set-scale, settings, add-side, remove-selected, print-latest
 *   ask (command, JSON), run (command, JSON)      through a dialog, or at once with an Undo toast
 *   decide (command, JSON)                        on the system's own screen for it, if it has one
 *   audience, orders, unit-details, place, add-element, add-formation      each takes an AcId
 *   print (sheet name), history, backups, branch, save-template
 *   house-rules (a table's name, or ""), import-rules, export-rules
 */
#pragma once

#include "app/room/room.h"

/* Dialogs open over `widget`, which must outlive the group. */
void ac_room_install_actions (AcRoom *room, GtkWidget *widget);
