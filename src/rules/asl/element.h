/* A maneuver element: the ASL side of a unit. */
#pragma once

#include "rules/asl/force.h"
#include "rules/asl/rulings/posture-roll.h"
#include "rules/asl/rulings/recon.h"
#include "umpire/umpire.h"

/* Who they are and what they have. A battle keeps a copy. */
typedef struct
{
  char *commander;
  bool player; /* The commander is a player's character. */
  int tactics, stealth, iq;
  int strategy, leadership, aggressiveness, orienteering;
  int years; /* Of service. */
  int elr;
  bool motorised, partisan;
  AcFieldcraft fieldcraft;
  bool fought_before;
  AcLastBattle last_battle;
  bool short_of_ammunition;
  GArray *force; /* AcPiece */
} AcTroops;

typedef struct
{
  AcEntity entity;
  AcId unit;
  AcTroops troops;
  AcPoint dug_at; /* `days` counts only while the unit is still here. */
  int days;
} AcElement;

/* The arguments of asl.element. */
typedef struct
{
  AcTroops troops;
  AcId unit;
  int days;
} AcElementArgs;

extern const AcRecord ac_troops_record;
extern const AcKind ac_element_kind;
extern const AcCommand ac_asl_element, ac_asl_set_piece;

/* NULL for a formation. */
const AcElement *ac_element (const AcWorld *world, AcId unit);

/* The same, but it refuses a formation. */
const AcElement *ac_element_needed (const AcWorld *world, AcId unit, GError **error);
void ac_element_create (AcWorld *fork, AcId unit);

/* Call it after the referee has changed a force list, as against what a battle or a night does to one. */
void ac_element_recount (AcWorld *fork, const AcElement *element);

/* The element's troops as they would take the field, with the players' characters among them. */
void ac_element_muster (const AcWorld *world, const AcElement *element, AcTroops *troops);

int ac_element_days_in_position (const AcWorld *world, const AcElement *element);
void ac_element_set_days_in_position (AcWorld *fork, const AcElement *element, int days);
