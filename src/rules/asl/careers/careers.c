#include "rules/asl/careers/careers.h"

#include "rules/asl/careers/casualty.h"
#include "rules/asl/careers/distinction.h"

static void
ask (AcAgenda *agenda, AcId side, const AcCommand *command, const AcCharacter *character, char *prompt)
{
  ac_json_set_id (ac_agenda_ask (agenda, side, command, "%s", prompt)->args, "character", character->entity.id);
  g_free (prompt);
}

static char *
stay_or_go_prompt (const AcCharacter *character)
{
  return g_strdup_printf (
      character->career.disabled
          ? _ ("%s is wounded, with hit points at %d of %d. If he fights on, it is under a wound counter.")
          : _ ("%s is wounded, with hit points at %d of %d. He can fight on unhindered."),
      character->name, character->build.ht - character->career.injury, character->build.ht);
}

static void
ask_referee (const AcCharacter *character, AcAgenda *agenda)
{
  const AcCareer *career = &character->career;

  if (career->question == AC_STAY_OR_GO)
    ask (agenda, AC_REFEREE, &ac_asl_evacuate, character, stay_or_go_prompt (character));
  else if (career->question == AC_TREATMENT)
    ask (agenda, AC_REFEREE, &ac_asl_treat, character,
         g_strdup_printf (_ ("%s was struck down but lives, with hit points at %d of %d. Can he be got away?"),
                          character->name, character->build.ht - career->injury, character->build.ht));
  else if (career->question == AC_SCOUT_FATE)
    ask (agenda, AC_REFEREE, &ac_asl_scout_fate, character,
         g_strdup_printf (_ ("%s has not come back from his reconnaissance. This takes him out of the campaign."),
                          character->name));
}

void
ac_careers_plan (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcCharacter, character, view->world, &ac_character_kind)
    {
      if (view->audience == AC_REFEREE && character->career.question
          && ac_agenda_stage (agenda, false, _ ("What becomes of %s"), character->name))
        ask_referee (character, agenda);
      if (character->career.question == AC_STAY_OR_GO)
        ask (agenda, character->entity.side, &ac_asl_evacuate, character, stay_or_go_prompt (character));
    }
}

static const AcKind *const tables[] = { &ac_career_table, NULL };
static const AcRulingType *const rulings[] = { &ac_distinction_ruling, &ac_scout_fate_ruling, NULL };
static const AcCommand *const commands[] = { &ac_asl_evacuate, &ac_asl_treat, &ac_asl_scout_fate, NULL };

const AcModule ac_career_module = { N_ ("ASL careers"), NULL, tables, rulings, commands };
