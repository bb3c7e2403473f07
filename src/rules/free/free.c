#include "rules/free/free.h"

#include "rules/core/core.h"
#include "rules/core/post.h"
#include "rules/free/staff.h"

/* 06:00 on 1 June 1940, until the referee sets a date. */
#define FIRST_MORNING (-10806 * AC_DAY + 6 * AC_HOUR)

typedef struct
{
  AcEntity entity;
  int minutes;
} Clock;

static const AcField clock_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (Clock, minutes, N_ ("Minutes in a turn"), 0, 366 * AC_DAY, .initial = 6 * AC_HOUR, AC_PUBLIC),
  { NULL },
};

static const AcKind clock_kind = { "free.clock", AC_SEEN_BY_ALL, AC_RECORD (Clock, clock_fields) };

typedef struct
{
  int hours, minutes;
} TurnArgs;

static const AcField turn_fields[] = {
  AC_INT (TurnArgs, hours, N_ ("Hours that pass"), 0, 365 * 24),
  AC_INT (TurnArgs, minutes, N_ ("And minutes"), 0, 59),
  { NULL },
};

static void
suggest_last_length (const AcWorld *world, void *args)
{
  const Clock *clock = ac_world_only (world, &clock_kind);

  *(TurnArgs *) args = (TurnArgs){ clock->minutes / AC_HOUR, clock->minutes % AC_HOUR };
}

static bool
next_turn (AcUmpire *umpire, const void *data, GError **error)
{
  const TurnArgs *args = data;
  Clock *clock = ac_world_edit (umpire->world, ac_world_only (umpire->world, &clock_kind));
  AcCampaign *campaign = ac_world_edit (umpire->world, ac_campaign (umpire->world));

  clock->minutes = args->hours * AC_HOUR + args->minutes;
  campaign->time += clock->minutes;
  campaign->turn++;
  ac_announce (umpire, N_ ("Turn %d begins"), campaign->turn);
  return true;
}

static const AcCommand turn_next = { "turn.next", N_ ("Next Turn"), AC_RECORD (TurnArgs, turn_fields), next_turn,
                                     suggest_last_length };

static void
plan (const AcView *view, AcAgenda *agenda)
{
  ac_agenda_stage (agenda, false, _ ("Moves for turn %d"), ac_campaign (view->world)->turn);
  ac_agenda_ask (agenda, AC_REFEREE, &turn_next, "%s",
                 _ ("Drag units to where they end the turn. Right-click one to report it to another side."));
}

static void
staff (const AcView *view, GArray *drafts)
{
  if (view->audience != AC_REFEREE)
    {
      ac_free_draft_moves (view, drafts);
      return;
    }
  ac_free_draft_contacts (view, drafts);
  suggest_last_length (view->world, ac_drafts_add (drafts, &turn_next));
}

static char *
status (const AcView *view)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  g_autofree char *date = ac_date_text (campaign->time);

  return g_strdup_printf (_ ("Turn %d · %s · %s"), campaign->turn, date, ac_clock (campaign->time).text);
}

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind != &ac_campaign_kind)
    return;
  ((AcCampaign *) ac_world_edit (umpire->world, created))->time = FIRST_MORNING;
  ac_world_create (umpire->world, &clock_kind, AC_NO_ID);
}

static bool
check (const AcWorld *world, GError **error)
{
  return ac_world_only (world, &clock_kind) || ac_fail_file (error, _ ("It has no turn clock."));
}

static const AcKind *const kinds[] = { &clock_kind, NULL };
static const AcRulingType *const rulings[] = { &ac_free_fight_ruling, NULL };
static const AcCommand *const commands[] = { &turn_next, &ac_free_spot, &ac_free_fight, NULL };
static const AcModule module = { N_ ("Free campaign"), kinds, .rulings = rulings, .commands = commands };
static const AcModule *const modules[] = { &ac_core_module, &ac_post_module, &module, NULL };

const AcSystem ac_free_system = {
  .id = "free",
  .title = N_ ("Free campaign"),
  .summary = N_ ("A map, units, overlays and fog of war, for any rules that you run yourself."),
  .sample_title = N_ ("Raid on Kestrel Island"),
  .sample_summary = N_ ("A small landing with no rules attached: move the units, and decide who sees what."),
  .modules = modules,
  .by_turn = true,
  .plan = plan,
  .staff = staff,
  .status = status,
  .adopt = adopt,
  .check = check,
};
