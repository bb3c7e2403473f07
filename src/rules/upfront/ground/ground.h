/* The ground of the Up Front campaign, as the cards see it: Maneuver Groups, works, fire missions and battles.
 *
 * A group goes by the id of its unit. Its force list is an asl.element, and its side's nation is in an asl.army. */
#pragma once

#include "rules/asl/force.h"
#include "umpire/choices.h"

/* The system lists both modules, and calls each of these from its own hook of the same name. */
extern const AcModule ac_uf_ground_module, ac_uf_forces_module;

void ac_uf_ground_adopt (AcUmpire *umpire, const AcEntity *created);
bool ac_uf_ground_settle (AcUmpire *umpire, GError **error);
bool ac_uf_ground_check (const AcWorld *world, GError **error);
void ac_uf_ground_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene);
char *ac_uf_ground_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention);
char *ac_uf_ground_whereabouts (const AcWorld *world, AcPoint at);
void ac_uf_ground_choices (const AcView *view, const AcCommand *command, void *args, AcChoices *choices);
void ac_uf_ground_describe (const AcView *view, JsonObject *json);

/* Call both before adding the cards' own. Each gives true if the cards must wait: for a battle, or for moves and
 * works that have been granted and are still to be made. */
bool ac_uf_ground_plan (const AcView *view, AcAgenda *agenda);
bool ac_uf_ground_staff (const AcView *view, GArray *drafts);

/* What may be done before the cards are dealt. */
void ac_uf_ground_plan_setup (const AcView *view, AcAgenda *agenda);

/* Purchases. They are a list of text: each names a row of the purchase list, and may be repeated. */

extern const AcField ac_uf_purchase_item; /* For AC_LIST. */

/* In CPP. It refuses an empty list, and anything that the side cannot buy. */
bool ac_uf_purchases_price (const AcWorld *world, AcId side, const GArray *purchases, int *cpp, GError **error);

/* Adds to `purchases` what a staff would buy: nothing, if nothing is that cheap. */
void ac_uf_purchases_suggest (const AcWorld *world, AcId side, int cpp, GArray **purchases);

/* Groups. */

typedef enum
{
  AC_UF_ON_ORDER, /* Bought, and its delay is running. */
  AC_UF_WAITING,  /* Off the map, until it has moves to enter with. */
  AC_UF_IN_PLAY
} AcUfGroupStage;

typedef struct
{
  AcEntity entity;
  AcId unit;
  AcUfGroupStage stage;
  GArray *purchases; /* Text. */
  bool depleted;
  int moves; /* Still to be made. A group on order keeps them until it arrives. */
  bool flanking;
  bool may_attach; /* It has just arrived, and may join another group. */
  bool free_move;  /* It is attacking, and may move once before the first turn. */
  int mp;          /* If it is all vehicles, or motorised. */
} AcUfGroup;

extern const AcKind ac_uf_group_kind;

/* NULL if the unit is no group. */
const AcUfGroup *ac_uf_group (const AcWorld *world, AcId unit);
int ac_uf_groups_in_play (const AcWorld *world, AcId side);

/* Of a majority of the side's squads in play. */
AcQuality ac_uf_side_quality (const AcWorld *world, AcId side);

/* Makes a group that is on order, and gives its unit; or AC_NO_ID. `name` may be NULL or empty. */
AcId ac_uf_group_order (AcUmpire *umpire, AcId side, const char *name, const GArray *purchases, GError **error);

/* What a group on order costs as it now stands, in CPP. */
int ac_uf_group_price (const AcWorld *world, AcId unit);

/* Drops these whole purchases, and refuses any that it lacks. A group with none left is deleted, and its unit too. */
bool ac_uf_group_drop (AcUmpire *umpire, AcId unit, const GArray *purchases, GError **error);

/* Adds to `drops` the least that a group must give up to cost no more than `cpp`. */
void ac_uf_group_suggest_drops (const AcWorld *world, AcId unit, int cpp, GArray **drops);
void ac_uf_group_deplete (AcUmpire *umpire, AcId unit);

/* Its delay is over. */
void ac_uf_group_release (AcUmpire *umpire, AcId unit);

/* Four moves, with which a group that is off the map enters it. It refuses a group that still has moves. */
bool ac_uf_group_grant_moves (AcUmpire *umpire, AcId unit, bool flanking, GError **error);

/* Each makes a group that may enter at once with four moves, and gives its unit. */
AcId ac_uf_group_heroes (AcUmpire *umpire, AcId side);
AcId ac_uf_group_engineers (AcUmpire *umpire, AcId side);

/* Works. Limited points buy only “?” and foxholes. The side then places what it buys. */
void ac_uf_grant_fpp (AcUmpire *umpire, AcId side, int fpp, bool limited);

/* Fire missions. */

/* Refuses a point that is off the map, or in a hex that none of the side's groups can see. It works on a view. */
bool ac_uf_check_target (const AcWorld *world, AcId side, AcPoint at, GError **error);

/* The hex that a staff would fire at; it is not set if there is none. */
AcPoint ac_uf_suggest_target (const AcWorld *world, AcId side);

/* Puts a pre-registered FFE on the map, and on the sheets of any battle in this step. `text` may be NULL. */
void ac_uf_fire_mission (AcUmpire *umpire, AcId side, bool smoke, AcPoint at, const char *text);

/* Battles. */

typedef struct
{
  AcId side;
  const GArray *groups; /* AcId */
  int oba, air;
} AcUfAttack;

/* Opens one battle for all of the AcUfAttack that come due in this step. It reads the step, the ELR boosts, the
 * Planning Hands and what is pending from the cards' state. Entering its result ends it, and tells the clock how many
 * steps it took. An attack that has nothing left to go in with, or nobody to attack, is called off. */
void ac_uf_battle_open (AcUmpire *umpire, const GArray *attacks);

/* It works on a view. */
bool ac_uf_battle_is_on (const AcWorld *world);

/* The ASL turn on which something due at this step enters the battle that is on; 0 if none is. */
int ac_uf_battle_turn (const AcWorld *world, int step);
