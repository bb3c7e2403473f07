/* The campaign's name and calendar, and its sides. */
#include "rules/core/core.h"

typedef struct
{
  char *name;
  int date;
  int time;
} CampaignArgs;

static const AcField campaign_fields[] = {
  AC_TEXT (CampaignArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_DATE (CampaignArgs, date, N_ ("Today’s date"), .help = N_ ("Year, month and day, as 1944-07-14")),
  AC_CLOCK (CampaignArgs, time, N_ ("Time now"), AC_REQUIRED),
  { NULL },
};

static void
suggest_campaign (const AcWorld *world, void *data)
{
  CampaignArgs *args = data;
  const AcCampaign *campaign = ac_campaign (world);

  ac_set_text (&args->name, campaign->name);
  args->date = ac_time_midnight (campaign->time);
  args->time = ac_time_of_day (campaign->time);
}

static bool
edit_campaign (AcUmpire *umpire, const void *data, GError **error)
{
  const CampaignArgs *args = data;
  AcCampaign *campaign = ac_world_edit (umpire->world, ac_campaign (umpire->world));
  g_autofree char *date = ac_message_date (args->date);

  ac_set_text (&campaign->name, args->name);
  campaign->time = args->date + args->time;
  ac_log (umpire, N_ ("%s now stands at %s, %s"), args->name, date, ac_clock (args->time).text);
  return true;
}

const AcCommand ac_campaign_edit = { "campaign.edit", N_ ("Name and Date"), AC_RECORD (CampaignArgs, campaign_fields),
                                     edit_campaign, suggest_campaign };

typedef struct
{
  AcId side;
  char *name;
  AcColour colour;
} SideArgs;

static const AcField side_fields[] = {
  AC_REF (SideArgs, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true),
  AC_TEXT (SideArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_CHOICE (SideArgs, colour, N_ ("Colour"), ac_colour_choices),
  { NULL },
};

static const AcField which_side_fields[] = { AC_REF (SideArgs, side, N_ ("Side"), "side", AC_REQUIRED), { NULL } };

static void
suggest_side (const AcWorld *world, void *data)
{
  SideArgs *args = data;
  const AcSide *side = ac_world_get (world, &ac_side_kind, args->side);
  guint used = 0;

  if (side)
    {
      ac_set_text (&args->name, side->name);
      args->colour = side->colour;
      return;
    }
  AC_EACH_ENTITY (AcSide, other, world, &ac_side_kind)
    used |= 1U << other->colour;
  args->colour = g_bit_nth_lsf (~used, -1) % AC_N_COLOURS;
}

static bool
write_side (AcUmpire *umpire, AcSide *side, const SideArgs *args, GError **error)
{
  AC_EACH_ENTITY (AcSide, other, umpire->world, &ac_side_kind)
    if (other->entity.id != side->entity.id && g_str_equal (other->name, args->name))
      return ac_refuse (error, _ ("There is already a side called “%s”."), args->name);
  ac_set_text (&side->name, args->name);
  side->colour = args->colour;
  return true;
}

static bool
add_side (AcUmpire *umpire, const void *data, GError **error)
{
  const SideArgs *args = data;

  ac_log (umpire, N_ ("Added the side %s"), args->name);
  return write_side (umpire, ac_world_create (umpire->world, &ac_side_kind, AC_NO_ID), args, error);
}

static bool
edit_side (AcUmpire *umpire, const void *data, GError **error)
{
  const SideArgs *args = data;

  ac_log (umpire, N_ ("Changed the side %s"), args->name);
  return write_side (umpire, ac_world_edit (umpire->world, ac_world_get (umpire->world, NULL, args->side)), args,
                     error);
}

static bool
remove_side (AcUmpire *umpire, const void *data, GError **error)
{
  const SideArgs *args = data;

  ac_log (umpire, N_ ("Removed the side %s and all that it had"), ac_side_name (umpire->world, args->side));
  ac_world_delete (umpire->world, args->side);
  return true;
}

const AcCommand ac_side_add = { "side.add", N_ ("Add Side"), AC_RECORD (SideArgs, side_fields + 1), add_side,
                                suggest_side };
const AcCommand ac_side_edit = { "side.edit", N_ ("Edit Side"), AC_RECORD (SideArgs, side_fields), edit_side,
                                 suggest_side };
const AcCommand ac_side_remove = { "side.remove", N_ ("Remove Side"), AC_RECORD (SideArgs, which_side_fields),
                                   remove_side };
