/* What has become of a character since he was made. */
#pragma once

#include "umpire/system.h"

#define AC_DAYS_A_YEAR 365

typedef enum
{
  AC_SERVING,
  AC_ON_HIS_WAY, /* A replacement, or one back from hospital: he joins his element at night. */
  AC_EVACUATED,
  AC_PRISONER,
  AC_DEAD,
  AC_RETIRED,
} AcStanding;

/* What has still to be decided about him. */
typedef enum
{
  AC_NO_QUESTION,
  AC_STAY_OR_GO, /* He is wounded, and his player chooses. */
  AC_TREATMENT,  /* His counter was eliminated and he lives, so the referee rules. */
  AC_SCOUT_FATE,
} AcCareerQuestion;

typedef enum
{
  AC_LEDGER_EVENT,
  AC_LEDGER_BATTLE,
  AC_LEDGER_AWARD,
  AC_LEDGER_MEDAL,
  AC_LEDGER_WOUND,
  AC_LEDGER_PROMOTION,
} AcLedgerKind;

typedef struct
{
  int time;
  AcLedgerKind kind;
  char *text; /* A message. For a medal, its name. */
  char *note; /* A message. */
  int distinction, character_points;
} AcLedgerLine;

typedef struct
{
  AcStanding standing;
  int operations;       /* That he has completed. */
  bool disabled;        /* His counter starts a scenario wounded. */
  int character_points; /* Earned in play, less what a promotion has cost him. */
  int injury;           /* Hit points lost. */
  bool crippled;
  AcCareerQuestion question;
  int days_served; /* Toward his next whole year at war. */
  int reviews;     /* For promotion. */
  bool exerted;    /* Today has been no rest for him. */
  bool took_part;  /* In this operation. */
  bool scouted;    /* He has had this operation's award for the reconnaissance before it. */
  bool replaced;   /* His player has a new character, or wants none. */
  bool unfit;      /* He has been left with a crippling disadvantage, and faces a transfer. */
  GArray *ledger;  /* AcLedgerLine, oldest first. */
} AcCareer;

extern const AcChoice ac_standing_choices[];
extern const AcRecord ac_career_record;

int ac_career_distinction (const AcCareer *career);
int ac_career_count (const AcCareer *career, AcLedgerKind kind);

/* Dead, a prisoner or retired. */
bool ac_career_is_over (const AcCareer *career);

/* One who has fought on may think better of it for as long as he is hurt. */
bool ac_career_may_be_evacuated (const AcCareer *career);

/* Adds to the ledger, and credits the line's character points. It takes the line's messages. */
void ac_career_enter (const AcWorld *world, AcCareer *career, AcLedgerLine line);
