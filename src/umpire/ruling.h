/* A ruling is a pure function of facts, rule tables and dice. It needs no campaign, so the same code serves commands,
 * the Rules Desk and the odds. */
#pragma once

#include "model/table.h"
#include "umpire/card.h"
#include "umpire/cup.h"

typedef struct AcRuling AcRuling;

typedef struct
{
  const char *name;
  const char *title;
  const char *summary;
  AcRecord facts;
  AcRecord result;
  void (*rule) (AcRuling *ruling, const void *facts, void *result);

  /* The result as a message. It is written from the result alone, so it stays true when that is overruled. */
  char *(*verdict) (const void *facts, const void *result);

  /* A coarser verdict for listing the odds, where there would be too many. May be NULL. */
  char *(*bracket) (const void *facts, const void *result);

  /* Refuses facts that their fields allow but that make no sense. May be NULL. */
  bool (*check) (const AcWorld *tables, const void *facts, GError **error);

  /* Works out again the fields that only follow from the others, once those have been overruled. May be NULL. */
  void (*conclude) (void *result);
} AcRulingType;

struct AcRuling
{
  const AcWorld *tables;
  AcCup *cup;
  const AcOverrule *overrule;
  AcCard *card;
};

bool ac_ruling_check (const AcRulingType *type, const AcWorld *tables, const void *facts, GError **error);

/* Rules on `facts`. `result` and `card` hold initial values and are filled in. `overrule` may be NULL. The caller
 * checks the cup afterwards. */
bool ac_ruling_run (const AcRulingType *type, const AcWorld *tables, const void *facts, AcCup *cup,
                    const AcOverrule *overrule, void *result, AcCard *card, GError **error);

/* For writing rules. A test is one sum or roll; each call adds to the test that was last begun. Labels are marked with
 * N_(); a heading is a message, or NULL. */
void ac_test_begin (AcRuling *ruling, const char *heading);

/* The figure that a test starts from. It is shown even if it is zero. */
void ac_test_base (AcRuling *ruling, const char *label, int value);
void ac_test_add (AcRuling *ruling, const char *label, int value);
void ac_test_add_if (AcRuling *ruling, bool applies, const char *label, int value);

/* The sum of the modifiers, as the referee has left them. Call it once, after the last. */
int ac_test_total (AcRuling *ruling);

/* The sum of `count` dice. */
int ac_test_roll (AcRuling *ruling, int count, int faces);

/* A figure that is used but not added in, and a closing remark. Both take what ac_message does. What the
 * dice decide belongs in the remark, which a rehearsal leaves out. */
#define ac_test_show(ruling, label, ...) ac_test_take_figure (ruling, label, ac_message (__VA_ARGS__))
#define ac_test_note(ruling, ...) ac_test_take_note (ruling, ac_message (__VA_ARGS__))
void ac_test_take_figure (AcRuling *ruling, const char *label, char *message);
void ac_test_take_note (AcRuling *ruling, char *message);

/* A choice's label as a message. */
const char *ac_choice_term (const AcChoice *choices, unsigned choice);
