/* A fight that is not worth the table, settled by a quick contest of Tactics. */
#pragma once

#include "rules/asl/battle.h"

typedef struct
{
  int attacker_tactics, defender_tactics;
  AcPosture attacker_posture, defender_posture;
  int attacker_bpv, defender_bpv;
  int modifier; /* To the attacker's skill. */
  char *attacker_name, *defender_name;
} AcFightFacts;

typedef struct
{
  bool attacker_wins;
  int margin;
  int attacker_loss, defender_loss; /* Per cent. */
} AcFight;

extern const AcKind ac_intensity_table;
extern const AcRulingType ac_off_screen_ruling;
extern const AcCommand ac_asl_off_screen;

/* Asks for one if the campaign has players' characters and none is in this fight; otherwise gives false. */
bool ac_plan_off_screen (const AcWorld *world, const AcBattle *battle, AcAgenda *agenda);
