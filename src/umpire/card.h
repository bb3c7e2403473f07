/* The record of a ruling, and of the journal line that it belongs to. All wording is kept as messages. */
#pragma once

#include "base/json.h"

/* A named modifier; or, if it has `text`, a figure that is shown but not added in. */
typedef struct
{
  char *label;
  int value;
  char *text;
  bool base; /* The figure that the test starts from. */
  bool struck;
  bool added; /* By the referee. */
} AcLine;

typedef struct
{
  int faces, value;
} AcDie;

/* One sum or roll within a ruling. */
typedef struct
{
  char *heading;
  GArray *lines; /* AcLine */
  bool summed;   /* Its modifiers count for something, so the referee may change them. */
  GArray *dice;  /* AcDie */
  char *note;
} AcTest;

/* Strikes out the modifier with this label, or adds a new one. */
typedef struct
{
  int test;
  char *label;
  int value;
  bool strike;
} AcAdjustment;

/* All that a referee can say about one ruling before it takes effect. */
typedef struct
{
  char *key; /* Which ruling: its turn, name and subject. The dice are keyed on it too. */
  char *reason;
  GArray *dice; /* int: faces rolled on the table. */
  int rerolls;
  GArray *adjustments; /* AcAdjustment */
  char *result;        /* JSON: fields of the result to replace. */
} AcOverrule;

typedef struct
{
  char *ruling;
  char *subject;
  AcId side;     /* The subject's. */
  char *facts;   /* JSON */
  GArray *tests; /* AcTest */
  char *result;  /* JSON */
  char *verdict;
  char *computed; /* The verdict that the rules gave, if the referee has changed it. */
  AcOverrule overrule;
  bool aside; /* Nothing came of it, so it is not worth stopping the referee for. */
} AcCard;

/* One line of what happened, where a journal entry's own cannot say it all. */
typedef struct
{
  char *text;
  bool heading; /* The lines after it belong to it. */
  bool aside;   /* It happened by the way, and is not worth stopping the referee for. */
} AcDetail;

typedef struct
{
  AcId side;      /* Who is told; AC_NO_ID for the referee. */
  AcId about;     /* A unit or a player, if it is not for all of that side's players. */
  bool personal;  /* It is a player. */
  AcId topic;     /* For a sighting: its report, or whatever else the system goes by. */
  int revised_on; /* If it takes the place of earlier lines on that topic: the turn on which the referee changed it. */
  bool withdraws; /* Then it stands only in place of a line that the rules told, and only if it has text. */
  int turn;
  int time;
  char *text;
  GArray *details; /* AcDetail */
  GArray *cards;   /* AcCard */
  gint64 step; /* Of history. It is no field, so that it is never stored or sent: it would count the enemy's steps. */
} AcEntry;

extern const AcRecord ac_line_record, ac_die_record, ac_test_record, ac_adjustment_record, ac_overrule_record,
    ac_card_record, ac_entry_record;

/* A list of faces as rolled, and one of its items. */
extern const AcField ac_faces_field, ac_face_item;

/* Lists that free their items. */
GArray *ac_entries_new (void);
GArray *ac_cards_new (void);

/* Every die on the card, as AcDie, in the order rolled. */
GArray *ac_card_dice (const AcCard *card);

/* In the user's language: "13", "+2" or the line's own text. */
char *ac_line_value (const AcLine *line);

/* In the user's language: what the referee has done to a card and why. It is empty if they have done nothing. */
char *ac_overruling_text (const AcCard *card);

/* Asks for fresh dice, in place of those rolled or typed in and of any result put in their place. */
void ac_overrule_roll_again (AcOverrule *overrule);

/* For a card made on stand-ins: keeps the modifiers and which dice will be thrown, but nothing that they decided. */
void ac_card_blank_dice (AcCard *card);
