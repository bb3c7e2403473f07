/* What a command may do: change the world, call for rulings, and write in the journal. It does no I/O. */
#pragma once

#include "model/campaign.h"
#include "umpire/ruling.h"

/* Where the dice for one command come from, in order of preference. */
typedef struct
{
  const GArray *overrules; /* AcOverrule */
  const GArray *given;     /* int: one run of faces, shared out among the rulings in turn. It must be enough. */
  GHashTable *remembered;  /* key → GArray of int: dice that were typed in before an undo. */
  const char *secret;      /* NULL for a rehearsal, on stand-ins. */
  int stand_in_percent;
  bool see_saw;
} AcDiceSupply;

typedef struct AcSystem AcSystem;

typedef struct
{
  AcWorld *world;
  const AcSystem *system;
  AcId actor;  /* The side that gave the command, or AC_NO_ID for the referee. */
  AcId player; /* Which of its players did, if one did. */

  /* The rest is for the engine. */
  AcDiceSupply supply;
  guint given_used;
  GArray *entries; /* AcEntry: the referee's comes first, and holds the cards. */
  GError *error;   /* The first ruling that failed. The command may run on, but nothing of it will be kept. */
} AcUmpire;

typedef struct
{
  const char *name;
  const char *title;
  AcRecord args;
  bool (*run) (AcUmpire *umpire, const void *args, GError **error);

  /* Fills in the arguments from the campaign. Those that were given are set first, for it to go by, and set again
   * afterwards. It is not called until every required reference is there. May be NULL. */
  void (*suggest) (const AcWorld *world, void *args);

  bool by_side;        /* A side may give it too, naming only what its view holds. */
  bool by_post;        /* And a player may send it in with their orders. */
  bool adds_up;        /* Given twice, it does two things; otherwise the second takes the first's place. */
  bool deed;           /* It is no edit, so a form that is left as it opened still gives it. */
  bool own_screen;     /* It is too much for the Today panel, which shows no form or odds for it. */
  bool sketches;       /* It changes only overlays, which a player's file sends as they stand. */
  bool for_any_player; /* Though it names a side, the commander of a part may give it. */
  bool never_rules;    /* It makes no ruling, so its form need not rehearse it. */
  bool adopts;         /* It calls the system's `adopt` itself, so as to fill in what that makes. */

  /* If it gives a unit its orders: fills in its standing orders, as `suggest` does. Its initial values are then what a
   * unit with no orders does. */
  void (*standing) (const AcWorld *world, void *args);
} AcCommand;

/* Whom a ruling is about, and against whom if that may happen twice in a turn. The dice are keyed on these, so both
 * must be older than the ruling. */
typedef struct
{
  AcId subject;
  AcId other;
  bool mutual; /* It is about both alike, so its card is headed by neither. */
  int beat;    /* Tells apart like rulings that one turn makes in different commands. */
} AcAbout;

/* Initialises `result`, rules, and adds the card to the journal. */
void ac_rule (AcUmpire *umpire, const AcRulingType *type, AcAbout about, const void *facts, void *result);

/* The last ruling came to nothing. Its card will not stop the referee, unless they have had a hand in it. */
void ac_umpire_wave_through (AcUmpire *umpire);

/* The same, but it leaves no card at all. */
void ac_umpire_drop_ruling (AcUmpire *umpire);

/* The command's one line in the referee's journal; a line for one side; and a line for everybody. They take what
 * ac_message does. In place of a side, name a unit to tell only those who command it, or a player to tell only them. */
#define ac_log(umpire, ...) ac_umpire_take_log (umpire, ac_message (__VA_ARGS__))
#define ac_tell(umpire, side, ...) ac_umpire_take_news (umpire, side, ac_message (__VA_ARGS__))
#define ac_announce(umpire, ...) ac_umpire_take_announcement (umpire, ac_message (__VA_ARGS__))
void ac_umpire_take_log (AcUmpire *umpire, char *message);
void ac_umpire_take_news (AcUmpire *umpire, AcId side, char *message);
void ac_umpire_take_announcement (AcUmpire *umpire, char *message);

/* The line that was last told to a side. */
AcEntry *ac_umpire_last_news (AcUmpire *umpire);

/* One more line under the referee's. */
#define ac_detail(umpire, ...) ac_umpire_take_detail (umpire, ac_message (__VA_ARGS__))
#define ac_aside(umpire, ...) (ac_umpire_take_detail (umpire, ac_message (__VA_ARGS__))->aside = true)
AcDetail *ac_umpire_take_detail (AcUmpire *umpire, char *message);

/* The same line, told also to a side, a unit or a player. */
AcDetail *ac_umpire_take_shared_detail (AcUmpire *umpire, AcId told, char *message);

/* Those lines so far, for one that is amended later. The pointer is good until the next is added. */
guint ac_umpire_count_details (const AcUmpire *umpire);
AcDetail *ac_umpire_detail (AcUmpire *umpire, guint index);

/* Runs another command as part of this one. Its line in the referee's journal becomes a detail. */
bool ac_umpire_give (AcUmpire *umpire, const AcCommand *command, const void *args, GError **error);

/* The key that a card's dice were rolled or typed in under. */
char *ac_overrule_dice_key (const AcOverrule *overrule);
