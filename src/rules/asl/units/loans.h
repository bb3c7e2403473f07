/* Attachment for a whole operation. The counters stand in the borrower's force list as AC_LENT_PIECE, and the loan
 * remembers whose they are. */
#pragma once

#include "rules/asl/element.h"

typedef struct
{
  AcEntity entity;
  AcId from, to;      /* Units. AC_NO_ID is higher headquarters. */
  GArray *pieces;     /* AcPiece, as they left. */
  GArray *characters; /* AcId: those who went with them. */
} AcLoan;

extern const AcKind ac_loan_kind;

/* One line of what is to be lent. */
typedef struct
{
  char *counter;
  char *label; /* Tells apart lines with one counter, such as a named leader's. */
  int count;
} AcLoanLine;

typedef struct
{
  AcId from, to;
  GArray *counters;   /* AcLoanLine */
  GArray *characters; /* AcId */
} AcCrossAttachArgs;

typedef struct
{
  AcId from, to;
  int losses_percent;
} AcTakeBackArgs;

extern const AcField ac_lent_character_item;
extern const AcRecord ac_loan_line_record;
extern const AcCommand ac_asl_cross_attach, ac_asl_take_back;

/* There is at most one between two parties; or NULL. */
const AcLoan *ac_loan_between (const AcWorld *world, AcId from, AcId to);

/* Recounts a lender whose list has lost (-1) or regained (+1) a loan, and moves its establishment by what was lent. So
 * it draws no replacements for what is away, and a refit makes good what did not come back. */
void ac_lender_recount (AcWorld *fork, const AcElement *lender, const GArray *lent, int sign);

/* What would go home now. A force that is away with higher headquarters has lost `percent` of each line. */
GArray *ac_loan_survivors (const AcWorld *world, const AcLoan *loan, int percent);

/* The share of its full strength that the lender has lost, which is what such a force loses unless the referee says. */
int ac_loan_usual_losses (const AcWorld *world, const AcLoan *loan);

void ac_loan_return (AcUmpire *umpire, const AcLoan *loan, int percent);

/* At the end of an operation, the survivors of every loan go home. */
void ac_return_loans (AcUmpire *umpire);

/* A message: a unit's name, or higher headquarters. */
const char *ac_loan_party (const AcWorld *world, AcId unit);
