/* What makes a legal army. */
#include "rules/syw/setup/setup.h"

static bool
check_contingent (const AcWorld *world, AcId side, GError **error)
{
  const AcSywChief *chief = ac_syw_chief (world, side, false);
  AcId army = AC_NO_ID;

  AC_EACH_ENTITY (AcSywBrigade, brigade, world, &ac_syw_brigade_kind)
    {
      if (brigade->entity.side != side || !brigade->army)
        continue;
      if (ac_unit (world, brigade->army)->entity.side != side || !ac_syw_army (world, brigade->army))
        return ac_refuse (error, _ ("%s must be in an army of its own side."), brigade->name);
      if (brigade->contingent && army && army != brigade->army)
        return ac_refuse (error, _ ("The allied contingent cannot be split between armies."));
      army = brigade->contingent ? brigade->army : army;
    }
  return !chief || !army || chief->army != army
         || ac_refuse (
             error,
             _ ("The allied contingent has its own commander-in-chief, who will not serve in the same army as %s."),
             chief->name);
}

bool
ac_syw_check_armies (const AcWorld *world, AcId side, GError **error)
{
  int trains = 0;

  AC_EACH_ENTITY (AcSywArmy, army, world, &ac_syw_army_kind)
    {
      if (army->entity.side != side)
        continue;
      trains += army->pontoons;
      if (ac_syw_brigade_count (world, army->unit) > AC_SYW_MAX_BRIGADES)
        return ac_refuse (error, _ ("%s has %d brigades. An army can have at most seven."),
                          ac_syw_army_name (world, army), ac_syw_brigade_count (world, army->unit));
    }
  return (trains <= 1 || ac_refuse (error, _ ("A force has only one pontoon train.")))
         && check_contingent (world, side, error);
}

bool
ac_syw_check_precedence (const AcWorld *world, const AcSywChief *chief, const AcSywArmy *army, GError **error)
{
  int own = ac_syw_brigade_count (world, chief->army);
  int other = ac_syw_brigade_count (world, army->unit);

  return own >= other
         || ac_refuse (error,
                       _ ("The commander-in-chief must lead the largest army, but %s would have %d brigades and %s "
                          "would have %d."),
                       ac_syw_army_name (world, army), other, chief->name, own);
}

bool
ac_syw_check_deployment (const AcWorld *world, AcId side, GError **error)
{
  const AcSywChief *chief = ac_syw_chief (world, side, false);

  if (!ac_syw_has_roster (world, side))
    return ac_refuse (error, _ ("%s needs a commander-in-chief and at least one brigade."), ac_side_name (world, side));
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, side))
    {
      const AcSywArmy *army = ac_syw_army (world, brigade->army);

      if (!army)
        return ac_refuse (error, _ ("%s is in no army. Every brigade must deploy."), brigade->name);
      if (brigade->contingent && !ac_syw_chief (world, side, true))
        return ac_refuse (error, _ ("The allied contingent needs its own commander-in-chief."));
      if (!army->square || ac_syw_depth (ac_syw_grid (world), ac_syw_power (world, side)->end, army->square) != 0)
        return ac_refuse (error, _ ("%s must deploy in its side’s baseline row."), ac_syw_army_name (world, army));
      if (!ac_syw_check_precedence (world, chief, army, error))
        return false;
    }
  return ac_syw_check_armies (world, side, error);
}
