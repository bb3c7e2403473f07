#include "app/panels/setup.h"

/* For the first side with nothing on the map: an element to place, its own for choice, or else the side itself.
 * AC_NO_ID once every side has something there. */
static AcId
next_to_place (const AcWorld *world)
{
  AcId bare_side = AC_NO_ID;

  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    {
      bool present = false;
      AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
        present |= unit->entity.side == side->id && ac_unit_is_on_map (world, unit);
      if (!present && !bare_side)
        bare_side = side->id;
    }
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side == bare_side && !unit->formation)
      return unit->entity.id;
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (bare_side && !unit->formation && !ac_unit_is_on_map (world, unit))
      return unit->entity.id;
  return bare_side;
}

static bool
any_is_placed (const AcWorld *world)
{
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_unit_is_on_map (world, unit))
      return true;
  return false;
}

AcSetupStep
ac_setup_plan (const AcView *view, const AcSystemUi *ui, AcAgenda *agenda)
{
  const AcGround *ground = &ac_current_map (view->world)->ground;
  g_autoptr (GPtrArray) sides = ac_world_list (view->world, &ac_side_kind);
  int first_turn = ac_current_map (view->world)->first_turn;
  bool begun = ac_campaign (view->world)->turn > first_turn;
  bool map_chosen =
      begun || ac_ground_has_picture (ground) || (sides->len > 0 && first_turn == 1) || any_is_placed (view->world);
  AcId lacking = next_to_place (view->world);
  AcSetupStep step = { 0 };

  if (ac_agenda_stage (agenda, map_chosen, "%s", _ ("A map")))
    step = (AcSetupStep){
      _ ("Choose a Map…"),
      first_turn == 1
          ? _ ("Use a scan or a picture: JPEG, PNG, TIFF, WebP, PDF or SVG. To play on a blank sheet, just add a side.")
          : _ ("Use a scan or a picture: JPEG, PNG, TIFF, WebP, PDF or SVG. To play on a blank sheet, just drag an "
               "element onto it."),
      "room.import-map"
    };
  if (ac_agenda_stage (agenda, map_chosen && (ground->calibrated || !ac_ground_has_picture (ground)), "%s",
                       _ ("Its scale")))
    step = (AcSetupStep){ _ ("Set the Scale…"), _ ("Distances are guesses until the scale is set."), "room.set-scale" };
  if (ac_agenda_stage (agenda, begun || sides->len >= 2, "%s",
                       ui->system && ui->system->two_sided ? _ ("Two sides") : _ ("Two or more sides")))
    step = (AcSetupStep){ _ ("Add a Side…"),
                          _ ("Each side will see only its own forces, and what it learns of the others."),
                          "room.add-side" };
  if (!ac_agenda_stage (agenda, begun || (sides->len >= 2 && !lacking), "%s", _ ("Forces on the map")))
    return step;
  if (ui->unit_words && ac_unit (view->world, lacking))
    return (AcSetupStep){ _ (ui->unit_words->place), _ ("Drag it from the list onto the map."), "room.place", lacking };
  if (ui->unit_words)
    return (AcSetupStep){ _ (ui->unit_words->add), _ (ui->unit_words->needed), "room.add-element", lacking };
  if (ac_unit (view->world, lacking))
    return (AcSetupStep){ _ ("Place the Element"),
                          _ ("Drag an element, or a whole formation, from the list onto the map."), "room.place",
                          lacking };
  return (AcSetupStep){
    _ ("Add an Element…"),
    _ ("Every side needs an element on the map. Formations, which group elements, are in each side’s menu."),
    "room.add-element", lacking
  };
}
