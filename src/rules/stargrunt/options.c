#include "rules/stargrunt/options.h"

/* clang-format off */
#define RULE(member, label, words) AC_BOOL (AcSgOptions, member, label, .initial = true, .help = (words), AC_PUBLIC)
#define READING(member, label, words) AC_BOOL (AcSgOptions, member, label, .help = (words), AC_PUBLIC)
#define OPTIONS \
  READING (summed_dice, N_("Summed dice"), N_("D12×3 is three D12 added, so extremes are rarer")), \
  RULE (bail_out, N_("Crew bail-out"), N_("A crew on foot tests its confidence, and fights one quality lower")), \
  RULE (major_impact, N_("Major-impact escape"), N_("A major hit is twice as hard to get out of")), \
  RULE (fighting_positions, N_("Fighting positions"), N_("Trenches steady their defenders and daunt attackers")), \
  RULE (snap_fire, N_("Snap fire"), N_("A unit gives up its activation to shoot at one that moves")), \
  RULE (overwatch, N_("Overwatch"), N_("An element waits, to fire when an enemy acts")), \
  RULE (involuntary_trigger, N_("Involuntary trigger"), N_("Green and Untrained watchers may fire too soon")), \
  RULE (sustained_fire, N_("Sustained fire"), N_("Automatic weapons stay on overwatch, and may jam")), \
  RULE (ip_reaction, N_("In-position reaction"), N_("Troops under fire may dive for cover")), \
  RULE (sniper_identification, N_("Target identification"), N_("A sniper must spot a figure to pick it")), \
  RULE (spotters, N_("Spotters"), N_("A pair spots and fires in one action; a lone sniper shoots worse")), \
  RULE (sniper_mobility, N_("Sniper mobility"), N_("A team in unpowered armour moves 8 inches")), \
  RULE (stealth, N_("Stealthy movement"), N_("Slower moves that are harder to detect")), \
  RULE (hidden_movement, N_("Hidden sniper movement"), N_("A sniper creeps off among his dummies")), \
  READING (floor_on_total, N_("Floor on the whole number"), \
           N_("A fighting position’s least of 1 is on leadership plus threat, not on the threat")), \
  READING (book_final_fire, N_("Final fire by the book"), N_("Suppressed defenders may test to fire")), \
  READING (suppression_halts, N_("Suppression halts a move"), N_("A unit that an interrupt suppresses stops there"))
/* clang-format on */

static const AcField option_fields[] = { AC_ENTITY_FIELDS, OPTIONS, { NULL } };
static const AcField set_fields[] = { OPTIONS, { NULL } };

const AcKind ac_sg_options_kind = { "stargrunt.options", AC_SEEN_BY_ALL, AC_RECORD (AcSgOptions, option_fields) };

const AcSgOptions *
ac_sg_options (const AcWorld *world)
{
  return ac_world_only (world, &ac_sg_options_kind);
}

static void
suggest_options (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_sg_set_options.args, args, ac_sg_options (world));
}

static bool
set_options (AcUmpire *umpire, const void *args, GError **error)
{
  AcSgOptions *options = ac_world_edit (umpire->world, ac_sg_options (umpire->world));

  ac_announce (umpire, N_ ("The house rules in play were changed"));
  AC_EACH_FIELD (field, &ac_sg_set_options.args)
    {
      bool on = G_STRUCT_MEMBER (bool, args, field->offset);

      if (on != G_STRUCT_MEMBER (bool, options, field->offset))
        ac_detail (umpire, on ? N_ ("Switched on: %s") : N_ ("Switched off: %s"), ac_term (field->label));
    }
  ac_record_copy (&ac_sg_set_options.args, options, args);
  return true;
}

const AcCommand ac_sg_set_options = { "stargrunt.options", N_ ("Rules in Play"), AC_RECORD (AcSgOptions, set_fields),
                                      set_options, suggest_options };
