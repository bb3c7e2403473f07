/* An element's strength through the campaign, for the window and for paper. Text is in the reader's language. */
#pragma once

#include "rules/asl/aftermath/accounts.h"
#include "umpire/system.h"

/* One counter's place in the establishment. */
typedef struct
{
  AcPiece piece; /* Its count is how many are present. */
  int establishment;
} AcMusterLine;

extern const AcSheetType ac_strength_sheet;

/* Of AcReturn, oldest first. */
GPtrArray *ac_returns_of (const AcWorld *world, AcId unit);

/* BPV against days, with battles marked. Its size is in points. */
AcDrawing *ac_strength_chart (const AcView *view, AcId unit, double width, double height);

/* Of AcMusterLine, by type. Characters, attachments and captures have lines of their own. */
GArray *ac_muster_roll (const AcWorld *world, AcId unit);

/* What a line is, such as "1st line" or "Tank · Captured". */
char *ac_muster_line_text (const AcPiece *piece);

/* The battle's title, or else the reason; and the change, such as "−3½ squads, −1 leader". */
const char *ac_return_title (const AcReturn *filed);
char *ac_return_change_text (const AcReturn *filed);

/* "Supplies for 3 days", and whether it is cut off. */
char *ac_supply_summary (const AcWorld *world, AcId unit);

/* The sheet, which is listed only once there is a battle to show, at any time. */
AcDocument *ac_strength_document (const AcView *view, AcId unit);
