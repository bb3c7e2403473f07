/* Prices a requisition and finds its faults. It reads only one part and the tables, so it works on a side's view. */
#pragma once

#include "rules/asl/battle.h"
#include "rules/asl/purchases/prices.h"

#define AC_WHOLE_FIELD (-1)

typedef struct
{
  AcAsk field;
  int line;   /* Or AC_WHOLE_FIELD. */
  bool fatal; /* The line can have no effect, so there is nothing for the referee to allow. */
  char *text; /* A message. */
} AcPurchaseFault;

/* So much used of so much. */
typedef struct
{
  int used, limit;
} AcTally;

typedef struct
{
  AcTally spending; /* Its limit counts what was exchanged. */
  AcTally debt, exchange, works;
  int group_bpv[AC_N_GROUPS], group_price[AC_N_GROUPS];
  int support_price;           /* Of OBA, SAN and MOL. */
  AcSnipers snipers;           /* Before the enemy has bought. */
  GArray *going;               /* AcPiece: the leaders, weapons and crews that leave without being asked for. */
  GArray *coming[AC_N_GROUPS]; /* AcPiece: those that come free. */
  AcPurchases purchases;       /* What it comes to, without any line that has a fatal fault. */
  GArray *faults;              /* AcPurchaseFault */
} AcAudit;

AcAudit *ac_audit_new (const AcWorld *world, const AcPart *part, const AcRequisition *requisition);
void ac_audit_free (AcAudit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcAudit, ac_audit_free)

/* The name by which a requisition sends away a line of its own force: the counter's, and a leader's own. */
char *ac_piece_call_name (const AcPiece *piece);

/* Whether a side may pick it to be detached or exchanged. */
bool ac_piece_can_be_sent (const AcPiece *piece);

/* Whether it has the range or the calibre to be exchanged for OBA. */
bool ac_piece_can_be_oba (const AcCatalogueRow *row);

/* All that a part's SAN hangs on but the enemy. A side's view lacks the national modifier. */
AcSniperFacts ac_part_sniper_facts (const AcWorld *world, const AcPart *part, const AcPurchases *purchases);

/* "2 × 4-6-7, 1 × LMG". Each is empty for an empty list. */
char *ac_pieces_text (const GArray *pieces);
char *ac_batteries_text (const GArray *batteries);
