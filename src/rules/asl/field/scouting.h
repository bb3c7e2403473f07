/* Reconnaissance by the players' characters, before an operation or as a patrol before a battle. */
#pragma once

#include "rules/asl/battle.h"
#include "rules/asl/characters/character.h"

/* The arguments of asl.gather-intelligence. */
typedef struct
{
  AcId side;
  AcRecon recon;
  GArray *scouts;  /* AcId: characters. */
  int stealth, iq; /* For a scout who is no character. */
  AcFieldcraft enemy;
  int recon_modifier;
  int modifier;
} AcGatherArgs;

/* The arguments of asl.patrol. */
typedef struct
{
  AcRecon attacker, defender;
  GArray *attacker_scouts, *defender_scouts;
} AcPatrolArgs;

typedef struct
{
  AcRecon how;
  const GArray *scouts;
  AcReconFacts facts; /* Its Stealth and IQ serve only if there are no `scouts`. */
  AcAbout about;
  AcId enemy_side;
  const AcPart *part; /* That sends a patrol; NULL before the operation. */
  AcId side;
} AcMission;

extern const AcField ac_scout_item;
extern const AcRulingType ac_interrogation_ruling;

/* The characters who may go: with a part, those who serve with it; without, the side's who are below major. */
GPtrArray *ac_possible_scouts (const AcWorld *world, AcId side, const AcPart *part);

/* The two figures that a character scouts with. */
AcReconFacts ac_scout_skills (const AcWorld *world, const AcCharacter *character);

/* Names the likeliest to succeed, if nobody is named yet. False if there is still nobody. */
bool ac_suggest_scout (const AcWorld *world, AcId side, const AcPart *part, GArray *scouts);

/* Rules on each scout and tells his career. The outcome is the best survivor's. */
bool ac_run_mission (AcUmpire *umpire, const AcMission *mission, AcRecon *outcome, GError **error);
