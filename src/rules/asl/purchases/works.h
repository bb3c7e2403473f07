/* Fortifications, and the position in which they stand from one battle to the next. */
#pragma once

#include "umpire/umpire.h"

#define AC_USUAL_ARC 60
#define AC_WIDEST_ARC 180

typedef struct
{
  char *name;
  int arc; /* A pillbox's covered arc in degrees, and 0 for anything else. */
  int count;
  int bpv; /* Each, with the arc paid for. */
} AcWork;

typedef struct
{
  AcEntity entity;
  AcId unit;
  AcPoint at;
  GArray *works; /* AcWork */
} AcPosition;

extern const AcRecord ac_work_record;
extern const AcKind ac_position_kind;

/* An empty list that owns its lines. */
GArray *ac_works_new (void);

/* Replaces the works that an element holds with these, which stand until it moves. */
void ac_works_keep (AcWorld *fork, AcId unit, const GArray *works);

/* After a battle, an element keeps as many of its own works as are among the survivors, whose counts go down. */
void ac_works_reclaim (AcWorld *fork, AcId unit, GArray *survivors);

/* Those that an element holds from earlier battles, or NULL. */
const GArray *ac_works_standing (const AcWorld *world, AcId unit);

/* Does away with the works of every element that has moved. */
void ac_works_abandon (AcUmpire *umpire);

/* Adds to the line with the same name, arc and price, if there is one. */
void ac_works_add (GArray **works, const AcWork *like, int count);
int ac_works_bpv (const GArray *works);

/* In the reader's language: its name, and any arc. */
char *ac_work_title (const AcWork *work);

/* "2 × Wire; 1 × Trench". It is empty for an empty list. */
char *ac_works_text (const GArray *works);
