#include "rules/piquet/staff/appreciation.h"

#include "rules/piquet/battle/battle.h"
#include "rules/piquet/intelligence/intelligence.h"
#include "rules/piquet/weather/weather.h"

#define FRESH_TURNS 3 /* A report is acted on for this long. */
#define REST_DAYS 28  /* After a battle, by when its wounded are back. */
#define OVERWHELMING 1.5

static bool
is_fresh (const AcPqAppreciation *self, const AcReport *report)
{
  return report->entity.map == self->group->entity.map && ac_point_is_set (report->at)
         && report->turn + FRESH_TURNS > ac_campaign (self->world)->turn;
}

/* The group has been to the place since, and found nobody. */
static bool
is_disproved (const AcPqAppreciation *self, const AcReport *report)
{
  double near = ac_pq_reach (self->world);

  AC_EACH (AcFootprint, print, self->group->trail)
    if (print->turn > report->turn && ac_point_distance (print->at, report->at) <= near)
      return true;
  return ac_point_distance (self->group->at, report->at) <= near;
}

/* With friends who stand beside it. */
static int
stands_at_hand (const AcPqAppreciation *self)
{
  int stands = 0;

  AC_EACH_ENTITY (AcUnit, unit, self->world, &ac_unit_kind)
    if (ac_unit_is_on_map (self->world, unit) && ac_point_equal (unit->at, self->group->at))
      stands += unit->strength;
  return stands;
}

/* An enemy of unknown strength is taken for an even match. */
static double
odds_against (const AcPqAppreciation *self, const AcReport *report)
{
  int stands = ac_pq_believed_stands (report);

  return stands < 0 ? 1 : (double) stands / MAX (stands_at_hand (self), 1);
}

static bool
is_credible (const AcPqAppreciation *self, const AcReport *report)
{
  return is_fresh (self, report) && !is_disproved (self, report);
}

bool
ac_pq_staff_is_prey (const AcPqAppreciation *self, const AcReport *report)
{
  return is_credible (self, report) && odds_against (self, report) <= 1;
}

static bool
is_spent (const AcPqAppreciation *self)
{
  int establishment = 0;

  AC_PQ_EACH_REGIMENT (regiment, self->world, self->group->entity.id)
    establishment += regiment->establishment;
  return 3 * self->group->strength < establishment;
}

static void
fear (AcPqAppreciation *self, AcPoint at)
{
  *(AcPqSpot *) ac_array_grow (self->threats) = ac_pq_snap (self->network, at);
}

/* The victor is taken to hold the field of a battle that the side has lost. */
static void
recall_battles (AcPqAppreciation *self)
{
  AC_EACH_ENTITY (AcPqPart, part, self->world, &ac_pq_part_kind)
    if (ac_pq_billing_was_fought (&part->billing) && part->entity.map == self->group->entity.map
        && ac_campaign (self->world)->time - part->billing.time < REST_DAYS * AC_DAY)
      {
        bool lost = part->billing.winner == ac_pq_opponent (&part->billing, part->entity.side);

        if (lost)
          fear (self, part->billing.at);
        if (part->unit == self->group->entity.id)
          self->spirit = lost ? AC_PQ_SHAKEN : AC_PQ_RESTING;
      }
}

void
ac_pq_staff_appreciate (AcPqAppreciation *self)
{
  recall_battles (self);
  if (is_spent (self))
    self->spirit = AC_PQ_SHAKEN;
  AC_EACH_ENTITY (AcReport, report, self->world, &ac_report_kind)
    if (is_credible (self, report) && (self->spirit == AC_PQ_SHAKEN || odds_against (self, report) >= OVERWHELMING))
      fear (self, report->at);
}

bool
ac_pq_staff_bars (const AcPqStretch *stretch, gpointer data)
{
  const AcPqAppreciation *self = data;

  AC_EACH (AcPqSpot, threat, self->threats)
    if (ac_pq_stretch_holds (stretch, threat))
      return true;
  return self->flooded && ac_pq_is_ford (self->world, stretch->to);
}
