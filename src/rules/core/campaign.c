/* The campaign's name and calendar. */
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
