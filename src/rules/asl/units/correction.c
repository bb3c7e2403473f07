/* A line of a force list is a copy of a row of the table, so a corrected row has to be carried to its copies. */
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/units/editing.h"

typedef struct
{
  const AcPiece *old, *now; /* With no `now`, it only looks. */
  bool found;
} Correction;

static void
correct_line (AcPiece *line, const AcPiece *old, const AcPiece *now)
{
  ac_set_text (&line->name, now->name);
  if (g_str_equal (line->label, old->label))
    ac_set_text (&line->label, now->label);
  line->quality = line->quality == old->quality ? now->quality : line->quality;
  line->engineer = line->engineer == old->engineer ? now->engineer : line->engineer;
  line->bpv = line->bpv == old->bpv ? now->bpv : line->bpv;
  line->cvp = line->cvp == old->cvp ? now->cvp : line->cvp;
}

static void
visit_part (const AcField *field, void *value, gpointer data)
{
  Correction *correction = data;
  AcPiece *line = value;

  if (field->record != &ac_piece_record)
    ac_record_visit (field->record, value, AC_FIELD_RECORD, visit_part, data);
  else if (line->origin != AC_CAPTURED_PIECE && line->type == correction->old->type
           && g_str_equal (line->name, correction->old->name))
    {
      correction->found = true;
      if (correction->now)
        correct_line (line, correction->old, correction->now);
    }
}

/* Its sheet is a record of what was played. One that still awaits its result must agree with the force lists. */
static bool
is_history (const AcWorld *world, const AcEntity *entity)
{
  const AcPart *part = ac_part (world, entity->id);
  const AcBattle *battle = part ? ac_world_get (world, &ac_battle_kind, part->battle) : NULL;

  return battle && battle->stage > AC_BATTLE_WAITING;
}

void
ac_correct_lines (AcWorld *fork, const AcCatalogueRow *old, const AcPiece *now)
{
  g_autoptr (GArray) units = ac_array_new (sizeof (AcId), NULL);

  if (ac_piece_is_like (&old->piece, now))
    return;
  AC_EACH_ENTITY (AcEntity, entity, fork, NULL)
    {
      Correction correction = { &old->piece };

      ac_record_visit (&entity->kind->record, (void *) entity, AC_FIELD_RECORD, visit_part, &correction);
      if (!correction.found || !entity->side || is_history (fork, entity)
          || !ac_catalogue_row_is_of (old, ac_nation_of (fork, entity->side)))
        continue;
      correction.now = now;
      ac_record_visit (&entity->kind->record, ac_world_edit (fork, entity), AC_FIELD_RECORD, visit_part, &correction);
      if (entity->kind == &ac_element_kind)
        g_array_append_val (units, ((const AcElement *) entity)->unit);
    }
  AC_EACH (AcId, unit, units)
    ac_element_recount (fork, ac_element (fork, *unit));
}
