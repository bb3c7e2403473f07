#include "engine/loose-ruling.h"

#include "umpire/umpire.h"

void *
ac_loose_facts (const AcRulingType *type, JsonObject *fields, GError **error)
{
  ac_autoboxed void *facts = ac_boxed_new (&type->facts);

  if (!ac_record_read (&type->facts, facts, fields, NULL, error) || !ac_record_check (&type->facts, facts, error)
      || !ac_record_check_given (&type->facts, fields, error))
    return NULL;
  return g_steal_pointer (&facts);
}

AcCard *
ac_loose_ruling (const AcRulingType *type, const AcWorld *tables, const void *facts, const AcOverrule *overrule,
                 AcLooseDice dice, const char *secret, GError **error)
{
  g_autofree char *key = ac_overrule_dice_key (overrule);
  AcCup cup = { overrule->dice, dice == AC_LOOSE_ROLL ? secret : NULL, key, .stand_in_percent = 50 };
  ac_autoboxed AcCard *card = ac_boxed_new (&ac_card_record);
  ac_autoboxed void *result = ac_boxed_new (&type->result);

  if (!ac_ruling_run (type, tables, facts, &cup, overrule, result, card, error)
      || !ac_cup_check (&cup, dice == AC_LOOSE_REHEARSE, error))
    return NULL;
  if (dice == AC_LOOSE_REHEARSE)
    ac_card_blank_dice (card);
  return g_steal_pointer (&card);
}
