#include "rules/stargrunt/sheets/sheets.h"

void
ac_sg_date_sheet (const AcView *view, AcDocument *document)
{
  const AcCampaign *campaign = ac_campaign (view->world);

  document->time = campaign->time;
  document->subtitle = g_strdup_printf (_ ("%s · Stargrunt II"), campaign->name);
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign->name, campaign->turn);
}

GPtrArray *
ac_sg_troops_of (const AcWorld *world, AcId side)
{
  GPtrArray *list = g_ptr_array_new ();

  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    if (troops->entity.side == side)
      g_ptr_array_add (list, (gpointer) troops);
  return list;
}

char *
ac_sg_dice_text (AcSgMultiple dice, bool summed)
{
  if (dice.times == 1)
    return g_strdup_printf (_ ("D%d"), dice.die);
  return summed ? g_strdup_printf (_ ("%dD%d"), dice.times, dice.die)
                : g_strdup_printf (_ ("D%d×%d"), dice.die, dice.times);
}

static const AcSheetType *const sheets[] = { &ac_sg_setup_sheet, &ac_sg_roster_sheet, &ac_sg_reference_sheet,
                                             &ac_sg_dice_sheet, NULL };

const AcModule ac_sg_sheets_module = { N_ ("Stargrunt II: sheets"), .sheets = sheets };
