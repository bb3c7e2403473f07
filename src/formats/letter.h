/* A player's orders as text that a person can read, and type. Nothing in it is trusted. */
#pragma once

#include "umpire/system.h"

#define AC_LETTER_SUFFIX ".orders"
#define AC_MAX_LETTER_BYTES (1024L * 1024)

typedef struct
{
  char *campaign; /* Its id, in capitals and digits. */
  char *title;    /* The campaign's name. This and the next are for people, and prove nothing. */
  char *player;
  int turn;
  int revision; /* 0 if it is not given. */
  char *token;  /* In capitals and digits. */
} AcLetterhead;

extern const AcRecord ac_letterhead_record;

typedef struct
{
  AcLetterhead head;
  GPtrArray *lines; /* Text: those between the head and the end, without their quoting. */
} AcLetter;

/* One command read from a letter. */
typedef struct
{
  const AcCommand *command;
  JsonObject *args; /* Only the fields that were written, with each reference as an id. */
  char *quote;      /* The line that began it. */
} AcLetterOrder;

/* Finds a whole letter among whatever else was pasted or saved with it, in any common encoding. */
AcLetter *ac_letter_read (GBytes *bytes, GError **error);
void ac_letter_free (AcLetter *letter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcLetter, ac_letter_free)

/* Of AcLetterOrder. It reads only commands that are `by_post`, looks names up in `view`, and checks each value's type
 * but no rule. A line that cannot be read is quoted in the error. */
GArray *ac_letter_orders (const AcLetter *letter, const AcSystem *system, const AcView *view, GError **error);

/* A letter holding these commands, which are AcDraft. Reading it back gives the same. */
char *ac_letter_write (const AcLetterhead *head, const AcView *view, const GArray *drafts);

/* The same for a player to change by hand, with a remark on what each field may hold. */
char *ac_letter_template (const AcLetterhead *head, const AcView *view, const GArray *drafts);

/* One order, as it would stand in a letter. */
char *ac_letter_order (const AcView *view, const AcDraft *draft);
