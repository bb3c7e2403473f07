/* What each card may be used for, and when. Commands, forms and staffs all go by this. */
#pragma once

#include "rules/upfront/cards/rulings.h"
#include "rules/upfront/cards/state.h"

typedef enum
{
  AC_UF_USE_ATTACK,
  AC_UF_USE_BUY,
  AC_UF_USE_MAKE_GOOD,
  AC_UF_USE_MOVE,
  AC_UF_USE_RUSH,  /* A Ford, with a purchase. */
  AC_UF_USE_BRING, /* A Ford, on reinforcements that are on their way. */
  AC_UF_USE_HINDER,
  AC_UF_USE_PLAN,
  AC_UF_USE_DIG,
  AC_UF_USE_HASTEN,
  AC_UF_USE_PATROL,
  AC_UF_USE_SUMMON,
  AC_UF_USE_CALL,
  AC_UF_USE_BREEZE,
  AC_UF_USE_RALLY_ALL,
  AC_UF_USE_SNIPE,
  AC_UF_USE_DISCARD,
  AC_UF_N_USES
} AcUfUse;

/* The arguments of every play. Each command has only the fields that it needs. */
typedef struct
{
  AcId side;
  int card;
  GArray *groups; /* AcId */
  int oba, air;
  GArray *with;      /* int: more Fire cards. */
  GArray *purchases; /* Text. */
  char *name;
  bool separately, ford;
  int works;
  AcId unit, activity, call, patrol;
  bool single, breeze;
  AcPoint at;
  char *hex; /* By name, in place of `at`. */
  char *text;
  int copies;
} AcUfPlay;

/* clang-format off */
#define AC_UF_SIDE_FIELD AC_REF (AcUfPlay, side, N_("Side"), "side", AC_REQUIRED)
#define AC_UF_PLAY_FIELDS AC_UF_SIDE_FIELD, AC_INT (AcUfPlay, card, N_("Card"), 0, AC_UF_MOST_CARDS)
#define AC_UF_BY_POST .by_side = true, .by_post = true, .adds_up = true
/* clang-format on */

extern const AcCommand ac_uf_attack, ac_uf_buy, ac_uf_make_good, ac_uf_give_up, ac_uf_movement, ac_uf_bring,
    ac_uf_hinder, ac_uf_plan, ac_uf_dig, ac_uf_hurry, ac_uf_patrol, ac_uf_patrol_result, ac_uf_summon, ac_uf_call,
    ac_uf_answer, ac_uf_rally_all, ac_uf_snipe, ac_uf_discard;

const AcCommand *ac_uf_use_command (AcUfUse use);

/* The first use that a command serves, or AC_UF_N_USES. */
AcUfUse ac_uf_command_use (const AcCommand *command);

/* In the reader's language: a few words on what the card would do. */
char *ac_uf_use_text (AcUfUse use, AcUfFace face);

/* Whether the rules give that card that use at all; and whether the side may use it so now. The second goes only by
 * what the side knows, so that its refusals reveal nothing. */
bool ac_uf_has_use (AcUfType type, AcUfUse use);
bool ac_uf_may_use (const AcWorld *world, AcId side, int card, AcUfUse use, GError **error);

/* The first card in a hand that has a use, or 0. */
int ac_uf_card_for (const AcWorld *world, AcId side, AcUfUse use);

/* For a command's `suggest`: fills in the card, unless it was given. The second adds the activity to aim it at. */
AcUfFace ac_uf_suggest_card (const AcWorld *world, AcUfPlay *play, AcUfUse use);
void ac_uf_suggest_activity (const AcWorld *world, AcUfPlay *play, AcUfUse use);

/* Checks a use, lays the card down and counts it as a play or a discard. */
bool ac_uf_spend (AcUmpire *umpire, AcId side, int card, AcUfUse use, AcUfFace *face, GError **error);

bool ac_uf_check_actor (const AcUmpire *umpire, AcId side, GError **error);

/* Whose card turn it is, or AC_NO_ID. */
AcId ac_uf_side_to_play (const AcWorld *world);
bool ac_uf_check_turn (const AcWorld *world, AcId side, GError **error);

/* A message: the side's rule for discards. */
char *ac_uf_discard_rule_message (const AcUfHabits *habits);

/* Tells the side and the referee what a card has done. It takes what ac_message does. */
#define ac_uf_report(umpire, side, face, ...) ac_uf_take_report (umpire, side, face, ac_message (__VA_ARGS__))
void ac_uf_take_report (AcUmpire *umpire, AcId side, AcUfFace face, char *message);

/* What a use can be aimed at, as AcId: groups, activities or calls. It is empty for a use that takes no aim. */
GArray *ac_uf_targets (const AcWorld *world, AcId side, AcUfUse use);
bool ac_uf_is_target (const AcWorld *world, AcId side, AcUfUse use, AcId id);

/* The first of those, or AC_NO_ID. Activities come newest first. */
AcId ac_uf_first_target (const AcWorld *world, AcId side, AcUfUse use);

/* What a play's Fire cards come to; and the CPP that may still go on fortifications this hour. */
AcUfPurchase ac_uf_purchase_of (const AcWorld *world, const AcUfPlay *play);
int ac_uf_works_allowed (const AcWorld *world, AcId side);

/* Drops what a sniped reinforcement can no longer pay for. With no `drops`, it is the least that will do. */
bool ac_uf_accept_loss (AcUmpire *umpire, AcId activity, const GArray *drops, GError **error);
