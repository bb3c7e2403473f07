#include "rules/asl/element.h"

#include "model/mistake.h"
#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/army.h"
#include "rules/asl/characters/character.h"
#include "rules/asl/rulings/support.h"
#include "rules/gurps/gurps.h"

/* clang-format off */
#define TROOPS \
  AC_TEXT (AcTroops, commander, N_("Commander")), \
  AC_BOOL (AcTroops, player, N_("A player’s character")), \
  AC_INT (AcTroops, tactics, N_("Tactics"), 1, AC_MAX_SKILL, .initial = 13), \
  AC_INT (AcTroops, stealth, N_("Stealth"), 1, AC_MAX_SKILL, .initial = 10), \
  AC_INT (AcTroops, iq, N_("IQ"), 1, AC_MAX_SKILL, .initial = 10), \
  AC_INT (AcTroops, strategy, N_("Strategy"), 1, AC_MAX_SKILL, .initial = 13), \
  AC_INT (AcTroops, leadership, N_("Leadership"), 1, AC_MAX_SKILL, .initial = 13), \
  AC_INT (AcTroops, aggressiveness, N_("Aggressiveness"), 1, AC_MAX_SKILL, .initial = 13), \
  AC_INT (AcTroops, orienteering, N_("Orienteering"), 1, AC_MAX_SKILL, .initial = 12), \
  AC_INT (AcTroops, years, N_("Years of service"), 0, AC_MAX_COMMANDER_YEARS, .initial = 12), \
  AC_INT (AcTroops, elr, N_("ELR"), 0, 5, .initial = 3), \
  AC_BOOL (AcTroops, motorised, N_("Motorised")), \
  AC_BOOL (AcTroops, partisan, N_("Partisans")), \
  AC_CHOICE (AcTroops, fieldcraft, N_("Fieldcraft"), ac_fieldcraft_choices), \
  AC_BOOL (AcTroops, fought_before, N_("Has fought in this operation"), .help = N_("And lost no more than 75%")), \
  AC_CHOICE (AcTroops, last_battle, N_("Last battle"), ac_last_battle_choices), \
  AC_BOOL (AcTroops, short_of_ammunition, N_("Short of ammunition"), .unlisted = true), \
  AC_RECORDS (AcTroops, force, N_("Force"), &ac_piece_record)
/* clang-format on */

static const AcField troops_fields[] = { TROOPS, { NULL } };

const AcRecord ac_troops_record = AC_RECORD (AcTroops, troops_fields);

static const AcField element_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcElement, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_PART (AcElement, troops, N_ ("Troops"), AcTroops, &ac_troops_record, AC_OWNER),
  AC_POINT (AcElement, dug_at, N_ ("Dug in at"), AC_OWNER),
  AC_INT (AcElement, days, N_ ("Days in position"), 0, AC_MAX_DAYS_IN_POSITION, AC_OWNER),
  { NULL },
};

const AcKind ac_element_kind = { "asl.element", AC_SEEN_BY_OWNER, AC_RECORD (AcElement, element_fields) };

const AcElement *
ac_element (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_element_kind, offsetof (AcElement, unit), unit);
}

const AcElement *
ac_element_needed (const AcWorld *world, AcId unit, GError **error)
{
  const AcElement *element = ac_element (world, unit);

  if (!element)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("%s is a formation, not an element."),
                 ac_unit (world, unit)->name);
  return element;
}

void
ac_element_recount (AcWorld *fork, const AcElement *element)
{
  ac_accounts_count (fork, element->unit);
}

void
ac_element_muster (const AcWorld *world, const AcElement *element, AcTroops *troops)
{
  ac_record_copy (&ac_troops_record, troops, &element->troops);
  ac_characters_muster (world, element->unit, troops);
}

void
ac_element_create (AcWorld *fork, AcId unit)
{
  const AcUnit *core = ac_unit (fork, unit);
  AcElement *element = ac_world_create (fork, &ac_element_kind, core->entity.side);

  element->unit = unit;
  element->troops.motorised = ac_symbol_is_motorised (core->symbol);
  element->troops.partisan = core->symbol == AC_SYMBOL_PARTISAN;
  ac_force_make_standard (&element->troops.force, fork, ac_army (fork, core->entity.side)->nation, core->symbol,
                          core->size);
  ac_element_recount (fork, element);
}

/* Its side can read where an element is dug in, so a lost one is dug in where it thinks it is. */
static AcPoint
believed_position (const AcWorld *world, AcId unit)
{
  const AcMistake *mistake = ac_mistake_of (world, unit);

  return mistake && ac_mistake_holds (world, mistake) ? mistake->believed : ac_unit (world, unit)->at;
}

int
ac_element_days_in_position (const AcWorld *world, const AcElement *element)
{
  return !ac_point_is_set (element->dug_at)
                 || ac_point_equal (believed_position (world, element->unit), element->dug_at)
             ? element->days
             : 0;
}

void
ac_element_set_days_in_position (AcWorld *fork, const AcElement *element, int days)
{
  AcElement *dug = ac_world_edit (fork, element);
  const AcUnit *unit = ac_unit (fork, dug->unit);

  dug->days = MIN (days, AC_MAX_DAYS_IN_POSITION);
  dug->dug_at = believed_position (fork, dug->unit);
  dug->entity.map = unit->entity.map;
}

static const AcField edit_fields[] = {
  AC_REF (AcElementArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true),
  TROOPS,
  AC_INT (AcElementArgs, days, N_ ("Days in position"), 0, AC_MAX_DAYS_IN_POSITION,
          .help = N_ ("Since it last moved or fought")),
  { NULL },
};
G_STATIC_ASSERT (offsetof (AcElementArgs, troops) == 0);

static void
suggest_element (const AcWorld *world, void *data)
{
  AcElementArgs *args = data;
  const AcElement *element = ac_element (world, args->unit);

  if (!element)
    return;
  ac_record_copy (&ac_troops_record, &args->troops, &element->troops);
  args->days = ac_element_days_in_position (world, element);
}

static bool
edit_element (AcUmpire *umpire, const void *data, GError **error)
{
  const AcElementArgs *args = data;
  const AcElement *old = ac_element_needed (umpire->world, args->unit, error);
  if (!old)
    return false;

  AcElement *element = ac_world_edit (umpire->world, old);
  ac_record_copy (&ac_troops_record, &element->troops, &args->troops);
  ac_element_set_days_in_position (umpire->world, element, args->days);
  ac_element_recount (umpire->world, element);
  ac_log (umpire, N_ ("Changed %s"), ac_unit (umpire->world, args->unit)->name);
  return true;
}

const AcCommand ac_asl_element = { "asl.element", N_ ("Commander and Force"), AC_RECORD (AcElementArgs, edit_fields),
                                   edit_element, suggest_element };

typedef struct
{
  AcId unit;
  char *piece;
  int count;
  char *label;
} PieceArgs;

static const AcField piece_fields[] = {
  AC_REF (PieceArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED),
  AC_TEXT (PieceArgs, piece, N_ ("Counter"), AC_REQUIRED, .help = N_ ("As named in its nation’s table")),
  AC_INT (PieceArgs, count, N_ ("Number"), 0, 200, .initial = 1),
  AC_TEXT (PieceArgs, label, N_ ("Label")),
  { NULL },
};

static bool
set_piece (AcUmpire *umpire, const void *data, GError **error)
{
  const PieceArgs *args = data;
  const AcElement *old = ac_element_needed (umpire->world, args->unit, error);
  if (!old)
    return false;

  const char *nation = ac_army (umpire->world, old->entity.side)->nation;
  const AcCatalogueRow *row = ac_catalogue_needed (umpire->world, nation, args->piece, error);
  if (!row)
    return false;

  AcElement *element = ac_world_edit (umpire->world, old);
  GArray *force = element->troops.force;
  const char *label = ac_has_text (args->label) ? args->label : row->piece.label;

  for (guint i = force->len; i > 0; i--)
    {
      const AcPiece *line = &g_array_index (force, AcPiece, i - 1);
      if (g_str_equal (line->name, row->piece.name) && g_str_equal (line->label, label))
        ac_records_remove (force, &ac_piece_record, i - 1);
    }
  if (args->count > 0)
    {
      AcPiece *line = ac_records_add (&force, &ac_piece_record);
      ac_record_copy (&ac_piece_record, line, &row->piece);
      ac_set_text (&line->label, label);
      line->count = args->count;
    }
  ac_element_recount (umpire->world, element);
  ac_log (umpire, N_ ("%s now has %d × %s"), ac_unit (umpire->world, args->unit)->name, args->count, row->piece.name);
  return true;
}

const AcCommand ac_asl_set_piece = { "asl.set-piece", N_ ("Set a Line of the Force List"),
                                     AC_RECORD (PieceArgs, piece_fields), set_piece };
