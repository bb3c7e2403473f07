/* The referee's settings for the cards. */
#include "rules/upfront/cards/piles.h"

static const AcField option_fields[] = {
  AC_REF (AcUfTable, attacker, N_ ("Plays first each hour"), "side"),
  AC_BOOL (AcUfTable, real_deck, N_ ("Draw from a real deck"), .help = N_ ("Each card that is drawn is then typed in")),
  AC_CLOCK (AcUfTable, dusk, N_ ("Dusk"), .initial = AC_NO_CLOCK, .help = N_ ("The night is marked on the day chart")),
  AC_CLOCK (AcUfTable, dawn, N_ ("Dawn"), .initial = AC_NO_CLOCK),
  { NULL },
};

static void
suggest_options (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_uf_set_options.args, args, &ac_uf_table_kind.record, ac_uf_table (world));
  ((AcUfTable *) args)->attacker = ac_uf_attacker (world);
}

static bool
set_options (AcUmpire *umpire, const void *args, GError **error)
{
  AcUfTable *table = ac_world_edit (umpire->world, ac_uf_table (umpire->world));

  ac_record_copy_matching (&ac_uf_table_kind.record, table, &ac_uf_set_options.args, args);
  AC_EACH_ENTITY (AcUfHand, hand, umpire->world, &ac_uf_hand_kind)
    if (hand->owed && !table->real_deck)
      ac_uf_refill (umpire, hand->entity.side);
  ac_log (umpire, N_ ("Changed how the cards are played"));
  return true;
}

const AcCommand ac_uf_set_options = { "upfront.options", N_ ("The Cards"), AC_RECORD (AcUfTable, option_fields),
                                      set_options, suggest_options };

typedef struct
{
  AcId side;
  AcUfQuality quality;
} QualityArgs;

static const AcField quality_fields[] = {
  AC_REF (QualityArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  AC_CHOICE (QualityArgs, quality, N_ ("Holds its cards as"), ac_uf_quality_choices),
  { NULL },
};

static void
suggest_quality (const AcWorld *world, void *data)
{
  QualityArgs *args = data;

  args->quality = ac_uf_hand (world, args->side)->quality;
}

static bool
set_quality (AcUmpire *umpire, const void *data, GError **error)
{
  const QualityArgs *args = data;

  ac_uf_edit_hand (umpire->world, args->side)->quality = args->quality;
  ac_log (umpire, N_ ("The hand of %s: %s"), ac_side_name (umpire->world, args->side),
          ac_choice_term (ac_uf_quality_choices, args->quality));
  return true;
}

const AcCommand ac_uf_set_quality = { "upfront.quality", N_ ("Quality of a Hand"),
                                      AC_RECORD (QualityArgs, quality_fields), set_quality, suggest_quality };
