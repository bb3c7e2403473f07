/* Where a ruling's dice come from. The rules never know which source it is. */
#pragma once

#include "base/error.h"

typedef struct AcCup AcCup;

/* Dice come from `given` while it lasts; then keyed, if there is a `secret`; and otherwise they are stand-ins. */
struct AcCup
{
  const GArray *given; /* int */
  const char *secret;
  const char *key;
  int stand_in_percent; /* How high the stand-ins fall. */
  bool see_saw;         /* After each handful, they fall the opposite way. */

  /* If set, this throws instead. It is how the odds try every roll in turn. */
  void (*throw_all) (AcCup *cup, int count, int faces, int *values);

  guint thrown;
  int missing_faces; /* The size of the first die that had to be a stand-in. */
  int wrong_faces;   /* The size of the first die that was given a face that it lacks, */
  int wrong_value;   /* and that face. */
};

void ac_cup_throw (AcCup *cup, int count, int faces, int *values);

/* Refuses a face that its die lacks, and stand-ins unless they are allowed. */
bool ac_cup_check (const AcCup *cup, bool allow_stand_ins, GError **error);
