#include "rules/asl/field/players.h"

#include "rules/asl/characters/character.h"

bool
ac_element_has_pcs (const AcWorld *world, AcId unit)
{
  g_autoptr (GPtrArray) characters = ac_characters_with (world, unit);

  return characters->len > 0 || ac_element (world, unit)->troops.player;
}

bool
ac_commander_is_unbuilt_pc (const AcWorld *world, AcId unit)
{
  return ac_element (world, unit)->troops.player
         && !ac_world_find (world, &ac_character_kind, offsetof (AcCharacter, unit), unit);
}

bool
ac_part_has_pcs (const AcWorld *world, const AcPart *part)
{
  AC_EACH (AcContingent, contingent, part->contingents)
    if (contingent->unit && ac_element_has_pcs (world, contingent->unit))
      return true;
  return false;
}

bool
ac_side_has_pcs (const AcWorld *world, AcId side)
{
  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    if (element->entity.side == side && ac_element_has_pcs (world, element->unit))
      return true;
  return false;
}

bool
ac_campaign_has_pcs (const AcWorld *world)
{
  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    if (ac_side_has_pcs (world, side->id))
      return true;
  return false;
}
