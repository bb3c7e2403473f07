/* Between operations an element is filled up to its establishment. It keeps its hardened squads and its ELR. */
#include "rules/asl/aftermath/closing.h"
#include "rules/asl/aftermath/establishment.h"
#include "rules/asl/army.h"
#include "rules/asl/purchases/works.h"

typedef struct
{
  const AcWorld *tables;
  const char *nation;
  AcUpkeep *upkeep;
  GArray *force;
  AcHeadcount change;
} Refit;

static void
adjust (Refit *self, const AcPiece *like, int count)
{
  ac_autoboxed AcPiece *piece = ac_boxed_dup (&ac_piece_record, like);

  ac_force_add (self->force, piece, count);
  ac_headcount_add (&self->change, piece, count > 0 ? count : -ac_force_take (self->force, piece, -count));
}

static void
refit_squads (Refit *self)
{
  const AcPiece *base = ac_base_squad (self->upkeep->establishment);
  double gap = ac_own_squads (self->upkeep->establishment) - ac_own_squads (self->force);

  if (gap <= 0)
    return;
  ac_add_squads (self->tables, self->nation, self->force, base, gap);
  self->change.half_squads += (int) (2 * gap);
}

static void
refit_equipment (Refit *self, bool keep_captured)
{
  g_autoptr (GArray) held = ac_force_dup (self->force);

  ac_force_clear (self->upkeep->retained);
  AC_EACH (AcPiece, piece, held)
    if (piece->origin == AC_CAPTURED_PIECE && keep_captured)
      ac_force_add (self->upkeep->retained, piece, piece->count);
    else if (ac_piece_is_equipment (piece) || piece->type == AC_PIECE_CREW)
      adjust (self, piece, -piece->count);

  g_autoptr (GArray) due = ac_equipment_due (self->upkeep, self->force);
  AC_EACH (AcPiece, piece, due)
    adjust (self, piece, piece->count);
}

static const AcPiece *
worst_leader (const Refit *self, const GArray *force)
{
  const AcPiece *worst = NULL;

  AC_EACH (AcPiece, piece, force)
    if (piece->type == AC_PIECE_LEADER
        && (!worst
            || ac_steps_from_top (self->tables, self->nation, piece)
                   > ac_steps_from_top (self->tables, self->nation, worst)))
      worst = piece;
  return worst;
}

/* Leaders who rose from the ranks now count, so fewer new ones come, or the worst are posted elsewhere. */
static void
refit_leaders (Refit *self)
{
  g_autoptr (GArray) held = ac_force_dup (self->force);
  GArray *lost = self->upkeep->lost_leaders;
  int due = ac_force_count_type (self->upkeep->establishment, AC_PIECE_LEADER);

  AC_EACH_MUTABLE (AcPiece, piece, held)
    if (piece->origin == AC_CREATED_LEADER)
      {
        adjust (self, piece, -piece->count);
        piece->origin = AC_OWN_PIECE;
        adjust (self, piece, piece->count);
      }
  while (lost->len > 0
         && ac_force_count_type (self->force, AC_PIECE_LEADER) + ac_force_count_type (lost, AC_PIECE_LEADER) > due)
    {
      ac_autoboxed AcPiece *spare = ac_boxed_dup (&ac_piece_record, worst_leader (self, lost));

      ac_force_take (lost, spare, 1);
    }
  AC_EACH (AcPiece, piece, lost)
    adjust (self, piece, piece->count);
  for (int short_by = due - ac_force_count_type (self->force, AC_PIECE_LEADER); short_by > 0; short_by--)
    adjust (self, worst_leader (self, self->upkeep->establishment), 1);
  for (int spare = ac_force_count_type (self->force, AC_PIECE_LEADER) - due; spare > 0; spare--)
    adjust (self, worst_leader (self, self->force), -1);
}

static void
start_afresh (AcWorld *fork, AcElement *element, AcUpkeep *upkeep)
{
  ac_autoboxed AcUpkeep *fresh = ac_boxed_new (&ac_upkeep_kind.record);

  ac_force_add_all (fresh->establishment, upkeep->establishment);
  ac_force_add_all (fresh->retained, upkeep->retained);
  fresh->entity.side = upkeep->entity.side;
  fresh->unit = upkeep->unit;
  fresh->start_cvp = MIN (ac_force_totals (element->troops.force).cvp, AC_MAX_STRENGTH);
  ac_record_copy (&ac_upkeep_kind.record, upkeep, fresh);
  element->troops.fought_before = element->troops.short_of_ammunition = false;
  element->troops.last_battle = AC_NO_BATTLE;
  ac_element_set_days_in_position (fork, element, 0);
  ac_works_keep (fork, element->unit, NULL);
}

void
ac_refit (AcUmpire *umpire, AcId id, bool keep_captured)
{
  AcWorld *world = umpire->world;
  AcElement *element = ac_world_edit (world, ac_element (world, id));
  AcUnit *unit = ac_world_edit (world, ac_unit (world, id));
  Refit refit = { world, ac_nation_of (world, unit->entity.side), ac_upkeep_edit (world, id), element->troops.force };
  int before = unit->strength;

  refit_squads (&refit);
  refit_equipment (&refit, keep_captured);
  refit_leaders (&refit);
  ac_force_sort (element->troops.force);
  start_afresh (world, element, refit.upkeep);
  ac_accounts_enter (world, id, AC_RETURN_REFIT, NULL, refit.change);
  unit->full_strength = unit->strength;
  if (unit->strength == before)
    return;
  ac_tell (umpire, id, N_ ("%s is refitted from %d to %d BPV"), unit->name, before, unit->strength);
  ac_detail (umpire, N_ ("%s is refitted from %d to %d BPV"), unit->name, before, unit->strength);
}
