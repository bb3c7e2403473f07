/* What the referee and the sides are told of a turn. A side hears of its own cards and marches, and never of impetus,
 * from which it could work out the enemy's. */
#include "rules/piquet/forces/forces.h"
#include "rules/piquet/roads/network.h"
#include "rules/piquet/turn/play.h"

#include <math.h>

typedef struct
{
  AcId whose; /* A side or a group. */
  AcPqCounts cards;
  double metres;
} Tally;

void
ac_pq_take_report (AcUmpire *umpire, AcId whom, char *message)
{
  ac_umpire_take_shared_detail (umpire, whom, message)->aside = true;
}

AcPqPlay
ac_pq_play_start (AcUmpire *umpire, bool running)
{
  return (AcPqPlay){ umpire, running, ac_array_new (sizeof (Tally), NULL) };
}

void
ac_pq_play_finish (AcPqPlay *play)
{
  ac_pq_tell_tallies (play);
  g_array_unref (play->tallies);
}

static Tally *
tally_of (AcPqPlay *play, AcId whose)
{
  AC_EACH_MUTABLE (Tally, tally, play->tallies)
    if (tally->whose == whose)
      return tally;

  Tally *tally = ac_array_grow (play->tallies);
  tally->whose = whose;
  return tally;
}

void
ac_pq_note_initiative (AcPqPlay *play, AcId side, int impetus)
{
  play->line = 0;
  if (play->running)
    ac_umpire_take_detail (play->umpire,
                           ac_message (N_ ("%s, with %d impetus"), ac_side_name (play->umpire->world, side), impetus))
        ->heading = true;
}

void
ac_pq_note_card (AcPqPlay *play, AcId side, AcPqCard card, bool wild)
{
  g_autofree char *name =
      wild ? ac_message (N_ ("%s (wild)"), ac_pq_card_label (card)) : g_strdup (ac_pq_card_label (card));

  tally_of (play, side)->cards.of[card]++;
  if (!play->running)
    return;
  if (play->line)
    ac_pq_list_add (&ac_umpire_detail (play->umpire, play->line - 1)->text, name);
  else
    {
      ac_umpire_take_detail (play->umpire, g_steal_pointer (&name));
      play->line = ac_umpire_count_details (play->umpire);
    }
}

void
ac_pq_note_old_card (AcPqPlay *play, AcPqCard card)
{
  if (play->line)
    return;
  ac_detail (play->umpire, N_ ("%s (still face up)"), ac_pq_card_label (card));
  play->line = ac_umpire_count_details (play->umpire);
}

void
ac_pq_note_march (AcPqPlay *play, AcId unit, double metres)
{
  tally_of (play, unit)->metres += metres;
}

void
ac_pq_tell_march (AcPqPlay *play, AcId unit, const char *ending)
{
  const AcUnit *group = ac_unit (play->umpire->world, unit);
  Tally *tally = tally_of (play, unit);
  g_autofree char *distance = ac_message_distance ((int) lround (MIN (tally->metres, AC_MAX_METRES)));

  tally->metres = 0;
  if (!group || !ac_unit_is_on_map (play->umpire->world, group))
    return;

  g_autofree char *where = ac_pq_whereabouts (play->umpire->world, group->at);
  if (ending)
    ac_pq_report (play->umpire, unit, N_ ("%s marches %s, and %s"), group->name, distance, ending);
  else
    ac_pq_report (play->umpire, unit, N_ ("%s marches %s (position: %s)"), group->name, distance, where);
}

static void
tell_cards (AcUmpire *umpire, const Tally *tally)
{
  g_autofree char *list = NULL;

  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    {
      int count = tally->cards.of[card];
      g_autofree char *several = count > 1 ? ac_message ("%d × %s", count, ac_pq_card_label (card)) : NULL;

      if (count > 0)
        ac_pq_list_add (&list, several ? several : ac_pq_card_label (card));
    }
  if (list)
    ac_tell (umpire, tally->whose, N_ ("You turned: %s"), list);
}

void
ac_pq_tell_tallies (AcPqPlay *play)
{
  bool headed = !play->running;

  AC_EACH (Tally, tally, play->tallies)
    tell_cards (play->umpire, tally);
  AC_EACH (Tally, tally, play->tallies)
    if (tally->metres > 0)
      {
        if (!headed)
          ac_umpire_take_detail (play->umpire, ac_message (N_ ("On the march")))->heading = true;
        headed = true;
        ac_pq_tell_march (play, tally->whose, NULL);
      }
  g_array_set_size (play->tallies, 0);
}
