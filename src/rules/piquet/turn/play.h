/* The steps of a turn, which the commands string together. */
#pragma once

#include "rules/piquet/turn/turn.h"

/* One command's worth of play. Cards and marches are gathered up, so that a whole turn reads as a few lines. */
typedef struct
{
  AcUmpire *umpire;
  bool running;    /* By standing orders: only the real rulings leave cards. */
  GArray *tallies; /* What each side has turned, and how far each group has gone, since it was last told. */
  guint line;      /* One more than the index of the referee's line for this initiative's cards; or 0. */
} AcPqPlay;

AcPqPlay ac_pq_play_start (AcUmpire *umpire, bool running);

/* Tells whatever has been gathered up. */
void ac_pq_play_finish (AcPqPlay *play);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AcPqPlay, ac_pq_play_finish)

void ac_pq_note_initiative (AcPqPlay *play, AcId side, int impetus);
void ac_pq_note_card (AcPqPlay *play, AcId side, AcPqCard card, bool wild);
void ac_pq_note_march (AcPqPlay *play, AcId unit, double metres);

/* Names the card that a side acts on, if it has turned none in this initiative. */
void ac_pq_note_old_card (AcPqPlay *play, AcPqCard card);

/* Tells how far a group has come, with `ending`: a message, or NULL for where it now is. */
void ac_pq_tell_march (AcPqPlay *play, AcId unit, const char *ending);
void ac_pq_tell_tallies (AcPqPlay *play);

/* A line for the referee, and the same for a side or for those who command a group. */
#define ac_pq_report(umpire, whom, ...) ac_pq_take_report (umpire, whom, ac_message (__VA_ARGS__))
void ac_pq_take_report (AcUmpire *umpire, AcId whom, char *message);

/* Of AcId: a side's groups on the map. */
GArray *ac_pq_groups_of (const AcWorld *world, AcId side);

/* Whether a group can act on the card that its side has face up; and if not, why. */
bool ac_pq_can_act_now (const AcWorld *world, AcId unit, GError **error);

bool ac_pq_has_ordered_action (const AcWorld *world, AcId side);

/* The card of most use to a side's standing orders. */
AcPqCard ac_pq_best_wild (const AcWorld *world, AcId side);

void ac_pq_act_with (AcPqPlay *play, AcId unit);

/* Each group in turn, while impetus lasts if it is `counted`, until something holds up the turn. */
void ac_pq_act_as_ordered (AcPqPlay *play, AcId side, bool counted);

/* A split or merger costs an impetus while Deployment is face up, and gives nobody a second go on a card. */
void ac_pq_count_regrouping (AcUmpire *umpire, AcId from, AcId to);

/* Nobody more will act on a side's card. Groups that let it go by have had their rest. */
void ac_pq_close_card (AcUmpire *umpire, AcId side);

/* Refuses a campaign that is over, or that lacks a second side or has an empty deck. */
bool ac_pq_check_playable (const AcWorld *world, GError **error);

/* The same, and also while the turn is held up. The first dawn breaks with whichever command comes first. */
bool ac_pq_get_ready (AcPqPlay *play, GError **error);

void ac_pq_play_dawn (AcPqPlay *play);
void ac_pq_play_initiative (AcPqPlay *play);
void ac_pq_play_draw (AcPqPlay *play);
void ac_pq_play_card (AcPqPlay *play, AcId side, AcPqCard card);
void ac_pq_play_wild (AcPqPlay *play, AcPqCard card);
void ac_pq_play_dusk (AcPqPlay *play);
