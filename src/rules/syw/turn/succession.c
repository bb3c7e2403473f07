/* Who takes over from a fallen commander. Brigadiers and generals follow from seniority, so only the gap is recorded.
 */
#include "rules/syw/turn/turn.h"

static void
vacate (AcWorld *fork, AcSywCommander colonel)
{
  AcSywBrigade *brigade = ac_world_edit (fork, colonel.brigade);
  AcSywRegiment *regiment = &g_array_index (brigade->regiments, AcSywRegiment, colonel.regiment);

  ac_set_text (&regiment->colonel, "");
  regiment->rating = 0;
}

void
ac_syw_colonel_falls (AcUmpire *umpire, AcSywCommander colonel)
{
  if (colonel.regiment < 0)
    return;
  ac_syw_report (umpire, ac_syw_brigade_post (colonel.brigade), N_ ("%s has fallen"), colonel.name);
  vacate (umpire->world, colonel);
}

void
ac_syw_chief_falls (AcUmpire *umpire, AcId id)
{
  AcWorld *world = umpire->world;
  AcSywChief *chief = ac_world_edit (world, ac_world_get (world, &ac_syw_chief_kind, id));
  g_autoptr (GPtrArray) nation = ac_syw_force (world, chief->entity.side);

  for (guint i = nation->len; i > 0; i--)
    if (((const AcSywBrigade *) nation->pdata[i - 1])->contingent != chief->contingent)
      g_ptr_array_remove_index (nation, i - 1);

  AcSywCommander heir = ac_syw_senior_colonel (nation);
  ac_syw_report (umpire, chief->entity.side, N_ ("%s has fallen. %s becomes commander-in-chief"), chief->name,
                 heir.name);
  ac_take_text (&chief->name, ac_message_render (heir.name));
  chief->rating = heir.rating;
  if (heir.regiment >= 0)
    vacate (world, heir);
}

static AcId
army_of_contingent (const AcWorld *world, AcId side)
{
  AC_EACH_ENTITY (AcSywBrigade, brigade, world, &ac_syw_brigade_kind)
    if (brigade->entity.side == side && brigade->contingent && brigade->army)
      return brigade->army;
  return AC_NO_ID;
}

static AcId
largest_army (const AcWorld *world, AcId side, AcId except)
{
  AcId largest = AC_NO_ID;

  AC_SYW_EACH_ARMY (army, world)
    if (army->entity.side == side && army->unit != except
        && ac_syw_brigade_count (world, army->unit) > ac_syw_brigade_count (world, largest))
      largest = army->unit;
  return largest;
}

void
ac_syw_place_chiefs (AcWorld *fork)
{
  bool at_war = ac_syw_war (fork)->phase != AC_SYW_PHASE_SETUP;

  AC_EACH_ENTITY (AcSywChief, chief, fork, &ac_syw_chief_kind)
    {
      AcId contingent = army_of_contingent (fork, chief->entity.side);
      AcId army = chief->contingent ? contingent : chief->army;

      if (!chief->contingent && at_war && ac_syw_brigade_count (fork, army) == 0)
        army = largest_army (fork, chief->entity.side, contingent);
      if (army != chief->army)
        ((AcSywChief *) ac_world_edit (fork, chief))->army = army;
    }
}
