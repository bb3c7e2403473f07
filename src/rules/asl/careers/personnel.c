#include "rules/asl/careers/personnel.h"

#include "rules/asl/careers/service.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/ready-made.h"
#include "rules/gurps/wound.h"

typedef struct
{
  AcId character;
  char *reason;
  int distinction, character_points;
  char *medal;
} AwardArgs;

static const AcField award_fields[] = {
  AC_CHARACTER (AwardArgs),
  AC_TEXT (AwardArgs, reason, N_ ("For"), AC_REQUIRED),
  AC_INT (AwardArgs, distinction, N_ ("Distinction Points"), -999, 999),
  AC_INT (AwardArgs, character_points, N_ ("Character points"), -999, 999),
  AC_TEXT (AwardArgs, medal, N_ ("Medal, if any")),
  { NULL },
};

static bool
award (AcUmpire *umpire, const void *data, GError **error)
{
  const AwardArgs *args = data;
  const AcCharacter *character = ac_character (umpire->world, args->character);
  int distinction = ac_career_distinction (&character->career);
  bool medal = ac_has_text (args->medal);

  if (!medal && !args->distinction && !args->character_points)
    return ac_refuse (error, _ ("Give some Distinction Points, some character points or a medal."));
  if (args->distinction < 0 && distinction + args->distinction < 0)
    return ac_refuse (error, _ ("Distinction Points: %s has only %d to lose."), character->name, distinction);
  ac_career_enter (umpire->world, ac_career_edit (umpire, args->character),
                   (AcLedgerLine){ .kind = medal ? AC_LEDGER_MEDAL : AC_LEDGER_AWARD,
                                   .text = g_strdup (medal ? args->medal : args->reason),
                                   .note = medal ? g_strdup (args->reason) : NULL,
                                   .distinction = args->distinction,
                                   .character_points = args->character_points });

  g_autofree char *given = g_strdup (args->medal);
  if (args->distinction)
    ac_take_text (&given, ac_message (N_ ("%s%s%+d Distinction"), given, *given ? ", " : "", args->distinction));
  if (args->character_points)
    ac_take_text (&given,
                  ac_message (N_ ("%s%s%+d to character points"), given, *given ? ", " : "", args->character_points));
  ac_career_log (umpire, args->character, N_ ("Award to %s (%s): %s"), character->name, given, args->reason);
  return true;
}

const AcCommand ac_asl_award = { "asl.award", N_ ("Make an Award"), AC_RECORD (AwardArgs, award_fields), award,
                                 .adds_up = true };

typedef struct
{
  AcId character;
  int hit_points;
  bool crippled;
} HealthArgs;

static const AcField health_fields[] = {
  AC_CHARACTER (HealthArgs),
  AC_INT (HealthArgs, hit_points, N_ ("Hit points"), -999, AC_MAX_SKILL),
  AC_BOOL (HealthArgs, crippled, N_ ("A limb is crippled")),
  { NULL },
};

static void
suggest_health (const AcWorld *world, void *data)
{
  HealthArgs *args = data;
  const AcCharacter *character = ac_character (world, args->character);

  args->hit_points = ac_career_hit_points (character);
  args->crippled = character->career.crippled;
}

static bool
set_health (AcUmpire *umpire, const void *data, GError **error)
{
  const HealthArgs *args = data;
  const AcCharacter *character = ac_character (umpire->world, args->character);
  int ht = character->build.ht;

  if (args->hit_points > ht)
    return ac_refuse (error, _ ("Hit points: %s has at most %d, which is his HT."), character->name, ht);
  ac_career_edit (umpire, args->character)->crippled = args->crippled;
  ac_career_set_injury (umpire, args->character, ht - args->hit_points);
  ac_career_log (umpire, args->character, N_ ("The referee sets the hit points of %s to %d of %d."), character->name,
                 args->hit_points, ht);
  return true;
}

const AcCommand ac_asl_set_health = {
  "asl.set-health", N_ ("Set His Health"), AC_RECORD (HealthArgs, health_fields), set_health, suggest_health,
};

typedef struct
{
  AcId character;
} CharacterArgs;

static const AcField character_fields[] = { AC_CHARACTER (CharacterArgs), { NULL } };

static bool
retire (AcUmpire *umpire, const void *data, GError **error)
{
  const AcCharacter *character = ac_character (umpire->world, ((const CharacterArgs *) data)->character);

  if (ac_career_is_over (&character->career))
    return ac_refuse (error, _ ("%s is no longer in the field."), character->name);
  ac_career_move (umpire, character->entity.id, AC_RETIRED, N_ ("Retired"));
  ac_career_log (umpire, character->entity.id, N_ ("%s retires."), character->name);
  return true;
}

const AcCommand ac_asl_retire = { "asl.retire", N_ ("Retire Him"), AC_RECORD (CharacterArgs, character_fields),
                                  retire };

typedef enum
{
  TO_HOME_GUARD,
  TO_TRAINING,
  NOT_TRANSFERRED
} Posting;

typedef struct
{
  AcId character;
  Posting posting;
} TransferArgs;

static const AcChoice posting_choices[] = {
  { "home-guard", N_ ("Goes to the home guard") },
  { "training", N_ ("Goes to a training unit") },
  { "stays", N_ ("Stays with his element") },
  { NULL },
};

static const AcField transfer_fields[] = {
  AC_CHARACTER (TransferArgs),
  AC_CHOICE (TransferArgs, posting, N_ ("He"), posting_choices),
  { NULL },
};

static bool
transfer (AcUmpire *umpire, const void *data, GError **error)
{
  static const char *const events[] = { N_ ("Transferred to the home guard"), N_ ("Transferred to a training unit"),
                                        N_ ("Fought off a transfer") };
  const TransferArgs *args = data;
  const AcCharacter *character = ac_character (umpire->world, args->character);

  if (ac_career_is_over (&character->career))
    return ac_refuse (error, _ ("%s is no longer in the field."), character->name);
  if (!character->career.unfit)
    return ac_refuse (error, _ ("%s is not facing a transfer."), character->name);

  AcCareer *career = ac_career_edit (umpire, args->character);
  career->unfit = false;
  if (args->posting == NOT_TRANSFERRED)
    ac_career_enter (umpire->world, career, (AcLedgerLine){ .text = g_strdup (ac_term (events[args->posting])) });
  else
    ac_career_move (umpire, args->character, AC_RETIRED, events[args->posting]);
  ac_career_log (umpire, args->character, N_ ("%s: %s."), character->name, ac_term (events[args->posting]));
  return true;
}

const AcCommand ac_asl_transfer = { "asl.transfer", N_ ("Rule on His Transfer"),
                                    AC_RECORD (TransferArgs, transfer_fields), transfer };

/* Between operations there is no night to wait for. */
static void
hurry_if_resting (AcUmpire *umpire, AcId unit)
{
  if (unit && ac_campaign (umpire->world)->finished)
    ac_career_bring_up (umpire, unit);
}

static bool
release (AcUmpire *umpire, const void *data, GError **error)
{
  const AcCharacter *character = ac_character (umpire->world, ((const CharacterArgs *) data)->character);
  bool unfit = character->career.disabled;

  if (character->career.standing != AC_PRISONER)
    return ac_refuse (error, _ ("%s is not a prisoner."), character->name);
  ac_career_edit (umpire, character->entity.id)->replaced = false;
  ac_career_move (umpire, character->entity.id, unfit ? AC_EVACUATED : AC_ON_HIS_WAY, N_ ("Freed from captivity"));
  ac_career_log (umpire, character->entity.id,
                 unfit ? N_ ("%s is free, and goes to hospital.") : N_ ("%s is free, and on his way to his element."),
                 character->name);
  hurry_if_resting (umpire, character->unit);
  return true;
}

const AcCommand ac_asl_release = { "asl.release", N_ ("Free the Prisoner"), AC_RECORD (CharacterArgs, character_fields),
                                   release };

typedef struct
{
  AcId character;
  bool wanted;
  char *name;
  AcGrade grade;
  AcBranch branch;
  AcId unit;
  bool patron;
} ReplaceArgs;

static const AcField replace_fields[] = {
  AC_CHARACTER (ReplaceArgs),
  AC_BOOL (ReplaceArgs, wanted, N_ ("His player takes a new character"), .initial = true),
  AC_TEXT (ReplaceArgs, name, N_ ("Name"), .only_if = "wanted=true"),
  AC_CHOICE (ReplaceArgs, grade, N_ ("Rank"), ac_grade_choices, .only_if = "wanted=true"),
  AC_CHOICE (ReplaceArgs, branch, N_ ("Branch"), ac_branch_choices, .only_if = "wanted=true"),
  AC_REF (ReplaceArgs, unit, N_ ("Element"), "unit", .only_if = "wanted=true"),
  AC_BOOL (ReplaceArgs, patron, N_ ("The retired man is his Patron, at half cost"), .only_if = "wanted=true"),
  { NULL },
};

static void
suggest_replacement (const AcWorld *world, void *data)
{
  ReplaceArgs *args = data;
  const AcCharacter *old = ac_character (world, args->character);

  args->grade = old->build.first_grade;
  args->branch = old->build.branch;
  args->unit = old->unit;
  args->patron = old->career.standing == AC_RETIRED;
}

/* He spends his points afresh, with those for the Patron set aside. */
static void
take_patron (const AcWorld *world, AcBuild *build, const AcCharacter *patron)
{
  const AcTraitRow *row = ac_trait_find (world, "Patron");
  AcTrait trait = { (char[]){ "Patron" }, row ? row->points : 0, patron->entity.id };

  ac_build_make_ready (world, build, -ac_trait_cost (world, &trait));
  ac_record_copy (&ac_trait_record, ac_records_add (&build->traits, &ac_trait_record), &trait);
}

static bool
check_replacement (const AcWorld *world, const ReplaceArgs *args, const AcCharacter *old, GError **error)
{
  if (!ac_has_text (args->name))
    return ac_refuse (error, _ ("Name: the new character needs one."));
  if (!args->unit)
    return ac_refuse (error, _ ("Element: choose the one that he will join."));
  if (args->patron && old->career.standing != AC_RETIRED)
    return ac_refuse (error, _ ("Only a retired character can be a Patron, and %s is not retired."), old->name);
  return ac_character_check_post (world, AC_NO_ID, old->entity.side, args->unit, args->name, error);
}

static bool
replace (AcUmpire *umpire, const void *data, GError **error)
{
  const ReplaceArgs *args = data;
  const AcCharacter *old = ac_character (umpire->world, args->character);

  if (!ac_career_is_over (&old->career))
    return ac_refuse (error, _ ("%s is not dead, a prisoner or retired."), old->name);
  if (args->wanted && !check_replacement (umpire->world, args, old, error))
    return false;
  ac_career_edit (umpire, args->character)->replaced = true;
  if (!args->wanted)
    {
      ac_log (umpire, N_ ("Nobody takes the place of %s."), old->name);
      return true;
    }

  AcCharacter *successor =
      ac_character_create (umpire->world, old->entity.side, args->unit, args->name, args->grade, args->branch);
  if (args->patron)
    take_patron (umpire->world, &successor->build, old);
  successor->career.standing = AC_ON_HIS_WAY;
  ac_career_enter (umpire->world, &successor->career,
                   (AcLedgerLine){ .text = ac_message (N_ ("Posted in place of %s"), old->name) });
  ac_career_log (umpire, successor->entity.id, N_ ("%s is posted in place of %s."), args->name, old->name);
  hurry_if_resting (umpire, args->unit);
  return true;
}

const AcCommand ac_asl_replace = {
  "asl.replace", N_ ("Post a Replacement"), AC_RECORD (ReplaceArgs, replace_fields), replace, suggest_replacement,
};
