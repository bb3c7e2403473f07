/* The style of the counters, and pictures on them. */
#include "model/counter-picture.h"
#include "rules/core/core.h"
#include "rules/core/counters.h"

typedef struct
{
  AcId unit;
  char *jpeg;
  AcCounterStyle style;
} LookArgs;

#define WHICH_UNIT AC_REF (LookArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true)

static const AcField style_fields[] = { AC_CHOICE (LookArgs, style, N_ ("Style"), ac_counter_style_choices), { NULL } };
static const AcField picture_fields[] = {
  WHICH_UNIT,
  AC_MESSAGE (LookArgs, jpeg, N_ ("Picture"), AC_REQUIRED, .help = N_ ("A small JPEG in base 64")),
  { NULL },
};
static const AcField which_fields[] = { WHICH_UNIT, { NULL } };

static void
suggest_style (const AcWorld *world, void *args)
{
  ((LookArgs *) args)->style = ac_campaign (world)->counter_style;
}

static bool
set_style (AcUmpire *umpire, const void *data, GError **error)
{
  AcCampaign *campaign = ac_world_edit (umpire->world, ac_campaign (umpire->world));

  campaign->counter_style = ((const LookArgs *) data)->style;
  ac_log (umpire, N_ ("Counters are now: %s"), ac_term (ac_counter_style_choices[campaign->counter_style].label));
  return true;
}

static bool
set_picture (AcUmpire *umpire, const void *data, GError **error)
{
  const LookArgs *args = data;
  const AcUnit *unit = ac_unit (umpire->world, args->unit);
  const AcCounterPicture *old = ac_counter_picture (umpire->world, args->unit);
  AcCounterPicture *picture = old ? ac_world_edit (umpire->world, old)
                                  : ac_world_create (umpire->world, &ac_counter_picture_kind, unit->entity.side);

  picture->unit = args->unit;
  ac_set_text (&picture->jpeg, args->jpeg);
  ac_log (umpire, N_ ("Put a picture on %s"), unit->name);
  return true;
}

static bool
clear_picture (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUnit *unit = ac_unit (umpire->world, ((const LookArgs *) data)->unit);
  const AcCounterPicture *picture = ac_counter_picture (umpire->world, unit->entity.id);

  if (!picture)
    return ac_refuse (error, _ ("%s has no picture."), unit->name);
  ac_log (umpire, N_ ("Took the picture off %s"), unit->name);
  ac_world_delete (umpire->world, picture->entity.id);
  return true;
}

const AcCommand ac_counters_style = { "counters.style", N_ ("Counters"), AC_RECORD (LookArgs, style_fields), set_style,
                                      suggest_style };
const AcCommand ac_unit_picture = { "unit.picture", N_ ("Counter Picture"), AC_RECORD (LookArgs, picture_fields),
                                    set_picture };
const AcCommand ac_unit_clear_picture = { "unit.clear-picture", N_ ("Remove Picture"),
                                          AC_RECORD (LookArgs, which_fields), clear_picture };
