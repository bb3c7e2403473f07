/* What the rest of the campaign tells the players' characters' careers. */
#pragma once

#include "rules/asl/characters/character.h"
#include "rules/asl/rulings/recon.h"

/* What became of his counter. */
typedef enum
{
  AC_UNHURT,
  AC_WOUNDED,
  AC_ELIMINATED,
  AC_CAPTURED
} AcFate;

typedef struct
{
  const char *title; /* Of the battle. */
  AcId part;
  AcFate fate;
  bool commander, objectives_met, light_losses, inflicted_more;
} AcBattleService;

extern const AcChoice ac_fate_choices[];
extern const AcModule ac_career_module;

/* His wound or capture, his Distinction and his character points. */
void ac_career_after_battle (AcUmpire *umpire, AcId character, const AcBattleService *service);

/* A success is rewarded at once. A lost scout stays where he is until the referee confirms his fate. */
void ac_career_after_recon (AcUmpire *umpire, AcId character, AcRecon outcome, bool operational);

/* Those who rested today may heal, and those who are whole again leave hospital. */
void ac_careers_pass_night (AcUmpire *umpire);

/* One character who is on his way to an element joins it. False if there is none. */
bool ac_career_bring_up (AcUmpire *umpire, AcId unit);

void ac_careers_end_operation (AcUmpire *umpire, int days_of_rest);

/* What must be decided before the day goes on. */
void ac_careers_plan (const AcView *view, AcAgenda *agenda);

/* Offers to replace those who are gone. Call it last, since it must not become the next step. */
void ac_careers_offer (const AcView *view, AcAgenda *agenda);

int ac_career_hit_points (const AcCharacter *character);
