#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/options.h"
#include "rules/piquet/politics/politics.h"

/* clang-format off */
#define FIGURES \
  AC_INT (AcPqPolitics, target, N_("Points that win"), 1, AC_PQ_MAX_POINTS, .initial = 1000, AC_PUBLIC), \
  AC_INT (AcPqPolitics, infantry_price, N_("Price of an infantry stand"), 0, 9999, .initial = 10, AC_PUBLIC, \
          .help = N_("The prices and the sum stolen are house rules")), \
  AC_INT (AcPqPolitics, cavalry_price, N_("Price of a cavalry stand"), 0, 9999, .initial = 15, AC_PUBLIC), \
  AC_INT (AcPqPolitics, artillery_price, N_("Price of an artillery stand"), 0, 9999, .initial = 20, AC_PUBLIC), \
  AC_INT (AcPqPolitics, theft, N_("Points that a Political Action steals"), 1, AC_PQ_MAX_POINTS, .initial = 25, AC_PUBLIC), \
  AC_INT (AcPqPolitics, delay_days, N_("Days that recruits take to arrive"), 0, 3650, .initial = 14, AC_PUBLIC), \
  AC_BOOL (AcPqPolitics, bought_are_delayed, N_("Bought recruits take that long too"), AC_PUBLIC, \
           .help = N_("Otherwise they join at once"))
/* clang-format on */

static const AcField politics_fields[] = { AC_ENTITY_FIELDS, FIGURES, { NULL } };
static const AcField set_fields[] = { FIGURES, { NULL } };

static const AcField purse_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcPqPurse, name, N_ ("Name"), AC_REQUIRED, AC_PUBLIC),
  AC_REF (AcPqPurse, holder, N_ ("Player"), "player", AC_OWNER),
  AC_INT (AcPqPurse, points, N_ ("Points"), 0, G_MAXINT / 2, AC_OWNER),
  AC_INT (AcPqPurse, won, N_ ("Points won"), 0, G_MAXINT / 2, AC_PUBLIC),
  AC_BOOL (AcPqPurse, rival, N_ ("Rival"), .initial = true, AC_PUBLIC),
  AC_BOOL (AcPqPurse, winner, N_ ("Winner"), AC_PUBLIC),
  AC_INT (AcPqPurse, recruits_until, N_ ("May recruit until turn"), -1, G_MAXINT / 2, .initial = -1, AC_OWNER),
  AC_INT (AcPqPurse, steals_until, N_ ("May steal until turn"), -1, G_MAXINT / 2, .initial = -1, AC_OWNER),
  { NULL },
};

const AcKind ac_pq_politics_kind = { "piquet.politics", AC_SEEN_BY_ALL, AC_RECORD (AcPqPolitics, politics_fields) };
const AcKind ac_pq_purse_kind = { "piquet.purse", AC_SEEN_BY_ALL, AC_RECORD (AcPqPurse, purse_fields) };

const AcPqPolitics *
ac_pq_politics (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_politics_kind);
}

const AcPqPurse *
ac_pq_purse (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_pq_purse_kind, id);
}

const AcPqPurse *
ac_pq_winner (const AcWorld *world)
{
  AC_EACH_ENTITY (AcPqPurse, purse, world, &ac_pq_purse_kind)
    if (purse->winner)
      return purse;
  return NULL;
}

bool
ac_pq_knows_purse (const AcView *view, const AcPqPurse *purse)
{
  return view->audience == AC_REFEREE || view->audience == purse->entity.side;
}

bool
ac_pq_holds_purse (const AcWorld *world, AcId side, AcId player, const AcPqPurse *purse)
{
  if (player)
    return purse->holder ? purse->holder == player
                         : purse->entity.side == side && ac_player (world, player)->whole_side;
  return !side || purse->entity.side == side;
}

AcId
ac_pq_purse_reader (const AcPqPurse *purse)
{
  return purse->holder ? purse->holder : purse->entity.side;
}

char *
ac_pq_points_message (int points)
{
  return ac_message_count (AC_PLURAL ("%d political point", "%d political points"), points);
}

static bool
check_in_play (const AcWorld *world, GError **error)
{
  return ac_pq_options (world)->politics
         || ac_refuse (error, _ ("Political points are switched off in the campaign’s options."));
}

bool
ac_pq_check_spender (const AcUmpire *umpire, const AcPqPurse *purse, GError **error)
{
  return check_in_play (umpire->world, error)
         && (ac_pq_holds_purse (umpire->world, umpire->actor, umpire->player, purse)
             || ac_refuse (error, _ ("The points of %s are not yours to use."), purse->name));
}

static void
suggest_politics (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_pq_set_politics.args, args, ac_pq_politics (world));
}

static bool
set_politics (AcUmpire *umpire, const void *args, GError **error)
{
  ac_record_copy (&ac_pq_set_politics.args, ac_world_edit (umpire->world, ac_pq_politics (umpire->world)), args);
  ac_log (umpire, N_ ("Changed the figures for politics and recruiting"));
  return true;
}

static const AcField award_fields[] = {
  AC_REF (AcPqPointsArgs, side, N_ ("Side"), "side"),
  AC_REF (AcPqPointsArgs, player, N_ ("Or one player"), "player", .help = N_ ("Who then runs a race of their own")),
  AC_INT (AcPqPointsArgs, points, N_ ("Points"), -AC_PQ_MAX_POINTS, AC_PQ_MAX_POINTS, .initial = 50,
          .help = N_ ("Or below zero, to take some away")),
  AC_TEXT (AcPqPointsArgs, reason, N_ ("Reason"), .help = N_ ("Everyone is told")),
  { NULL },
};

/* A player gets a purse with their first award. */
static AcPqPurse *
edit_purse_of (AcWorld *fork, AcId side, AcId player)
{
  AC_EACH_ENTITY (AcPqPurse, purse, fork, &ac_pq_purse_kind)
    if (purse->entity.side == side && purse->holder == player)
      return ac_world_edit (fork, purse);

  AcPqPurse *purse = ac_world_create (fork, &ac_pq_purse_kind, side);
  purse->holder = player;
  ac_set_text (&purse->name, player ? ac_player (fork, player)->name : ac_side_name (fork, side));
  return purse;
}

static bool
award (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqPointsArgs *args = data;
  const AcPlayer *player = ac_player (umpire->world, args->player);

  if (!check_in_play (umpire->world, error))
    return false;
  if (!player && !args->side)
    return ac_refuse (error, _ ("Choose the side or the player who gets the points."));
  if (player && args->side && player->entity.side != args->side)
    return ac_refuse (error, _ ("%s does not play for %s."), player->name, ac_side_name (umpire->world, args->side));

  AcPqPurse *purse = edit_purse_of (umpire->world, player ? player->entity.side : args->side, args->player);
  if (purse->points + args->points < 0)
    return ac_refuse (error, _ ("%s cannot lose %d points, holding only %d."), purse->name, -args->points,
                      purse->points);
  purse->points += args->points;
  purse->won += args->points;

  g_autofree char *count = ac_pq_points_message (ABS (args->points));
  g_autofree char *line = ac_message (args->points < 0 ? N_ ("%s lost %s") : N_ ("%s gained %s"), purse->name, count);
  if (ac_has_text (args->reason))
    ac_take_text (&line, ac_message (N_ ("%s: %s"), line, args->reason));
  ac_announce (umpire, "%s", line);
  ac_log (umpire, "%s", line);
  return true;
}

static const AcField rival_fields[] = {
  AC_REF (AcPqPointsArgs, purse, N_ ("Whose points"), "piquet.purse", AC_REQUIRED, .unlisted = true),
  AC_BOOL (AcPqPointsArgs, rival, N_ ("May steal and be stolen from"), .initial = true),
  { NULL },
};

static bool
set_rival (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqPointsArgs *args = data;
  AcPqPurse *purse = ac_world_edit (umpire->world, ac_pq_purse (umpire->world, args->purse));

  purse->rival = args->rival;
  ac_log (umpire,
          args->rival ? N_ ("%s may steal points, and be stolen from") : N_ ("%s takes no part in stealing points"),
          purse->name);
  return true;
}

static void
keep_names (AcWorld *fork)
{
  AC_EACH_ENTITY (AcPqPurse, purse, fork, &ac_pq_purse_kind)
    {
      const char *name =
          purse->holder ? ac_player (fork, purse->holder)->name : ac_side_name (fork, purse->entity.side);

      if (!g_str_equal (name, purse->name))
        ac_set_text (&((AcPqPurse *) ac_world_edit (fork, purse))->name, name);
    }
}

static const AcPqPurse *
past_the_post (const AcWorld *world)
{
  const AcPqPurse *leader = NULL;

  AC_EACH_ENTITY (AcPqPurse, purse, world, &ac_pq_purse_kind)
    if (purse->points >= ac_pq_politics (world)->target && (!leader || purse->points > leader->points))
      leader = purse;
  return ac_pq_options (world)->politics ? leader : NULL;
}

static void
declare (AcUmpire *umpire, const AcPqPurse *purse, bool won)
{
  g_autofree char *line = won ? ac_message (N_ ("%s has reached %d political points, and wins the campaign"),
                                            purse->name, ac_pq_politics (umpire->world)->target)
                              : ac_message (N_ ("%s is no longer the winner"), purse->name);

  ((AcPqPurse *) ac_world_edit (umpire->world, purse))->winner = won;
  ((AcCampaign *) ac_world_edit (umpire->world, ac_campaign (umpire->world)))->finished = won;
  ac_announce (umpire, "%s", line);
  ac_detail (umpire, "%s", line);
}

/* The referee can take a win back, by raising the target or taking points away. */
bool
ac_pq_settle_politics (AcUmpire *umpire, GError **error)
{
  AcWorld *world = umpire->world;
  const AcPqPurse *winner = ac_pq_winner (world);

  if (!ac_pq_is_truth (world))
    return true;
  if (winner && (!ac_pq_options (world)->politics || winner->points < ac_pq_politics (world)->target))
    declare (umpire, winner, false);
  if (!ac_pq_winner (world) && past_the_post (world))
    declare (umpire, past_the_post (world), true);
  keep_names (world);
  return true;
}

const AcCommand ac_pq_set_politics = { "piquet.politics", N_ ("Politics and Recruiting"),
                                       AC_RECORD (AcPqPolitics, set_fields), set_politics, suggest_politics };
const AcCommand ac_pq_award = { "piquet.award", N_ ("Award Points"), AC_RECORD (AcPqPointsArgs, award_fields), award,
                                .deed = true };
const AcCommand ac_pq_set_rival = { "piquet.rival", N_ ("Choose a Rival"), AC_RECORD (AcPqPointsArgs, rival_fields),
                                    set_rival };
