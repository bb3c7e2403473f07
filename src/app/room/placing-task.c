#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/room/counter-actions.h"
#include "app/room/map-tasks.h"
#include "app/room/system-ui.h"
#include "model/grid.h"
#include "rules/core/core.h"
#include "rules/core/reports.h"

typedef struct
{
  AcRoom *room;
  AcId unit;
} Placing;

void
ac_move_unit (AcRoom *room, AcId unit, AcVec to)
{
  if (ac_unit (ac_room_world (room), unit) && ac_unit (ac_room_world (room), unit)->formation)
    {
      ac_place_formation (room, unit, to);
      return;
    }

  bool is_report = ac_world_get (ac_room_world (room), &ac_report_kind, unit) != NULL;
  g_autoptr (JsonObject) args = ac_args_with_id (is_report ? "report" : "unit", unit);
  AcLattice lattice = ac_map_lattice (ac_room_world (room), ac_campaign (ac_room_world (room))->entity.map);

  ac_json_set_point (
      args, is_report ? "at" : "to",
      ac_vec_round (lattice.snap_counters ? ac_lattice_centre (&lattice, ac_lattice_cell (&lattice, to)) : to));
  if (is_report ? ac_room_try (room, &ac_report_edit, args)
                : ac_unit (ac_room_world (room), unit) && ac_room_try (room, &ac_unit_move, args))
    ac_room_select (room, unit);
}

static void
picked (gpointer data, AcVec at)
{
  ac_move_unit (((Placing *) data)->room, ((Placing *) data)->unit, at);
}

void
ac_begin_placing (AcRoom *room, AcId unit)
{
  Placing *self = g_memdup2 (&(Placing){ room, unit }, sizeof (Placing));
  GtkWidget *form = ac_column (8, NULL);

  g_object_set_data_full (G_OBJECT (form), "task", self, g_free);
  ac_append (form, ac_label (ac_unit (ac_room_world (room), unit)->name, "title-4"));
  ac_append (form, ac_label (_ ("Click where it stands, or drag it there from the list of forces."), "dim-label"));
  ac_room_select (room, unit);
  const AcUnitWords *words = ac_room_ui (room)->unit_words;
  const char *hint = ac_unit (ac_room_world (room), unit)->formation ? _ ("Click where the formation stands")
                     : words                                         ? _ (words->where)
                                                                     : _ ("Click where the element stands");
  ac_room_begin_task (room, (AcTask){ form, hint, .picked = picked, .data = self });
}
