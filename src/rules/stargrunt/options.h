/* Which of the house rules are in play, and how the doubtful ones are read. */
#pragma once

#include "umpire/system.h"

typedef struct
{
  AcEntity entity;
  bool summed_dice;
  bool bail_out;
  bool major_impact;
  bool fighting_positions;
  bool snap_fire;
  bool overwatch, involuntary_trigger, sustained_fire;
  bool ip_reaction;
  bool sniper_identification, spotters, sniper_mobility;
  bool stealth, hidden_movement;

  bool floor_on_total;    /* A fighting position's least of 1 is on leadership and threat together. */
  bool book_final_fire;   /* Suppressed troops may test for final defensive fire. */
  bool suppression_halts; /* An interrupt that suppresses a unit also ends its move. */
} AcSgOptions;

extern const AcKind ac_sg_options_kind;
extern const AcCommand ac_sg_set_options;

const AcSgOptions *ac_sg_options (const AcWorld *world);
