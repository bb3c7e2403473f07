/* Changing a career, and saying so. */
#pragma once

#include "rules/asl/careers/careers.h"
#include "rules/asl/careers/distinction.h"

/* The field of a command that says whom it is about. */
#define AC_CHARACTER(Type) AC_REF (Type, character, N_ ("Character"), "asl.character", AC_REQUIRED)

AcCareer *ac_career_edit (AcUmpire *umpire, AcId character);

/* Tells those who command his element, or else his side. Gives the message back. */
char *ac_career_tell (AcUmpire *umpire, AcId id, char *message);

/* The same, with a detail in the referee's journal; and with the command's own line there. */
#define ac_career_detail(umpire, character, ...)                                                                       \
  ac_umpire_take_detail (umpire, ac_career_tell (umpire, character, ac_message (__VA_ARGS__)))
#define ac_career_log(umpire, character, ...)                                                                          \
  ac_umpire_take_log (umpire, ac_career_tell (umpire, character, ac_message (__VA_ARGS__)))

/* Changes his standing, which closes any question, and enters `event`, an N_() string, in his ledger. */
void ac_career_move (AcUmpire *umpire, AcId character, AcStanding standing, const char *event);

/* Rules on his Distinction, and enters it on `line`, whose text it takes. */
void ac_career_distinguish (AcUmpire *umpire, AcAbout about, const AcDistinctionFacts *facts, AcLedgerLine line);

/* One wound of so many dice, with the rolls against death and first aid. False if it kills him. */
bool ac_career_wound (AcUmpire *umpire, AcAbout about, int dice);

/* Sets his injury, and with it whether he is disabled. */
void ac_career_set_injury (AcUmpire *umpire, AcId character, int injury);
void ac_career_rest (AcUmpire *umpire, AcId id, int days);
