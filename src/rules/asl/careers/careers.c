#include "rules/asl/careers/careers.h"

#include "rules/asl/careers/casualty.h"
#include "rules/asl/careers/distinction.h"
#include "rules/asl/careers/personnel.h"
#include "rules/asl/careers/promotion.h"
#include "rules/asl/table/game.h"

/* Takes the prompt. */
static AcDecision *
ask (AcAgenda *agenda, AcId side, const AcCommand *command, const AcCharacter *character, char *prompt)
{
  AcDecision *decision = ac_agenda_ask (agenda, side, command, "%s", prompt);

  ac_json_set_id (decision->args, "character", character->entity.id);
  g_free (prompt);
  return decision;
}

static char *
condition_of (const AcCharacter *character)
{
  return g_strdup_printf (character->career.crippled ? _ ("hit points at %d of %d and a crippled limb")
                                                     : _ ("hit points at %d of %d"),
                          ac_career_hit_points (character), character->build.ht);
}

static char *
stay_or_go_prompt (const AcCharacter *character)
{
  g_autofree char *condition = condition_of (character);

  return g_strdup_printf (character->career.disabled
                              ? _ ("%s is wounded, with %s. If he fights on, it is under a wound counter.")
                              : _ ("%s is wounded, with %s. He can fight on unhindered."),
                          character->name, condition);
}

static void
ask_referee (const AcCharacter *character, AcAgenda *agenda)
{
  const AcCareer *career = &character->career;
  g_autofree char *condition = condition_of (character);

  if (career->question == AC_STAY_OR_GO)
    ask (agenda, AC_REFEREE, &ac_asl_evacuate, character, stay_or_go_prompt (character));
  else if (career->question == AC_TREATMENT)
    ask (
        agenda, AC_REFEREE, &ac_asl_treat, character,
        g_strdup_printf (_ ("%s was struck down but lives, with %s. Can he be got away?"), character->name, condition));
  else if (career->question == AC_SCOUT_FATE)
    ask (agenda, AC_REFEREE, &ac_asl_scout_fate, character,
         g_strdup_printf (
             _ ("%s has not come back from his reconnaissance. Unless you spare him, he is out of the campaign."),
             character->name));
  else if (career->unfit)
    ask (agenda, AC_REFEREE, &ac_asl_transfer, character,
         g_strdup_printf (_ ("%s is no longer fit for the line. A Reputation, Patron or Contact may let him stay."),
                          character->name));
  else
    ask (agenda, AC_REFEREE, &ac_asl_promote, character,
         g_strdup_printf (
             ac_grade_is_highest (character->build.grade)
                 ? _ ("%s has %d Distinction Points, and is up for promotion (house rule). It would retire him.")
                 : _ ("%s has %d Distinction Points, and is up for promotion (house rule)."),
             character->name, ac_career_distinction (career)));
}

/* A review can wait until no battle is being set up or played, so that a heroic action does not call one mid-game. */
static bool
is_quiet (const AcWorld *world, const AcCharacter *character)
{
  return !ac_open_battle (world) && !ac_game_battle (world, NULL, character->entity.id, NULL);
}

void
ac_careers_plan (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;

  AC_EACH_ENTITY (AcCharacter, character, world, &ac_character_kind)
    {
      const AcCareer *career = &character->career;
      bool in_doubt = career->question || (career->unfit && !ac_career_is_over (career));

      if (view->audience != AC_REFEREE)
        {
          if (career->question == AC_STAY_OR_GO)
            ask (agenda, character->entity.side, &ac_asl_evacuate, character, stay_or_go_prompt (character));
        }
      else if ((in_doubt || (ac_career_review_is_due (world, career) && is_quiet (world, character)))
               && ac_agenda_stage (agenda, false, in_doubt ? _ ("What becomes of %s") : _ ("Review of %s"),
                                   character->name))
        ask_referee (character, agenda);
    }
}

void
ac_careers_offer (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcCharacter, character, view->world, &ac_character_kind)
    if (view->audience == AC_REFEREE && ac_career_is_over (&character->career) && !character->career.replaced
        && ac_agenda_next (agenda))
      ask (agenda, AC_REFEREE, &ac_asl_replace, character, g_strdup (_ ("His player may take a new character.")))
          ->label = g_strdup_printf (_ ("Replace %s…"), character->name);
}

static const AcKind *const tables[] = { &ac_career_table, NULL };
static const AcRulingType *const rulings[] = { &ac_distinction_ruling, &ac_scout_fate_ruling, &ac_promotion_ruling,
                                               NULL };
static const AcCommand *const commands[] = {
  &ac_asl_evacuate,
  &ac_asl_treat,
  &ac_asl_scout_fate,
  &ac_asl_award,
  &ac_asl_set_health,
  &ac_asl_promote,
  &ac_asl_retire,
  &ac_asl_release,
  &ac_asl_replace,
  &ac_asl_transfer,
  NULL,
};

const AcModule ac_career_module = { N_ ("ASL careers"), NULL, tables, rulings, commands };
