/* A letter's lines, put together again where a writer or a mailer has broken them. */
#pragma once

#include "formats/wording.h"

#define AC_LETTER_OPENING "ACETATE ORDERS"
#define AC_LETTER_CLOSING "END OF ORDERS"
#define AC_LETTER_NOTHING "none"

typedef struct
{
  char *text;
  char *key;         /* What stands before its colon, or NULL if it is no `field: value` line. */
  const char *value; /* In `text`: what follows the colon, or the words “Orders for”. */
  bool heading;      /* It starts with those words. */
  bool dashed;       /* It starts a record of a list. */
  bool unclosed;     /* It opens a quote that never closes. */
} AcStatement;

/* Whether a line that might carry on from `so_far` stands alone instead. */
typedef bool (*AcStandsAloneFunc) (const AcStatement *so_far, const char *line, gpointer data);

/* Reads the next statement from line `*at`, past blanks and remarks, and moves on. False if there is none. */
bool ac_statement_read (AcStatement *statement, const GPtrArray *lines, guint *at, AcStandsAloneFunc stands_alone,
                        gpointer data);
void ac_statement_clear (AcStatement *statement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AcStatement, ac_statement_clear)

/* Puts the statement before the reason that `error` already holds. Gives false. */
bool ac_statement_blame (const AcStatement *statement, GError **error);
