#include "app/piquet/piquet-ui.h"

#include "app/piquet/forces/forces-ui.h"
#include "app/piquet/roads/roads-ui.h"
#include "rules/piquet/forces/roster.h"
#include "rules/piquet/piquet.h"

static const AcPqScreens *const chapters[] = {
  &ac_pq_roads_screens,    &ac_pq_forces_screens,       &ac_pq_battle_screens,
  &ac_pq_weather_screens,  &ac_pq_intelligence_screens, &ac_pq_supply_screens,
  &ac_pq_politics_screens, &ac_pq_turn_screens,         NULL,
};

static GtkWidget *
decision_form (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer), gpointer data)
{
  GtkWidget *form = NULL;

  AC_EACH_LISTED (AcPqScreens, screens, chapters)
    if (!form && screens->decision_form)
      form = screens->decision_form (room, command, args, changed, data);
  return form;
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  AC_EACH_LISTED (AcPqScreens, screens, chapters)
    if (screens->decide && screens->decide (room, parent, command, args))
      return true;
  return false;
}

static void
ground_items (AcRoom *room, GMenu *menu, AcPoint at)
{
  AC_EACH_LISTED (AcPqScreens, screens, chapters)
    if (screens->ground_items)
      screens->ground_items (room, menu, at);
}

static void
unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  AC_EACH_LISTED (AcPqScreens, screens, chapters)
    if (screens->unit_items)
      screens->unit_items (room, menu, unit);
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  AC_EACH_LISTED (AcPqScreens, screens, chapters)
    if (screens->campaign_items)
      screens->campaign_items (room, section);
}

static void
add_paces (const AcWorld *world, GArray *paces)
{
  const AcPqOptions *options = ac_pq_options (world);
  AcRulerPace each[] = { { N_ ("Infantry"), 0, options->infantry_km },
                         { N_ ("Cavalry"), 0, options->cavalry_km },
                         { N_ ("Artillery"), 0, options->artillery_km } };

  g_array_append_vals (paces, each, G_N_ELEMENTS (each));
}

static const AcUnitWords group_words = {
  .add = N_ ("Add a Command Group…"),
  .place = N_ ("Place the Group"),
  .add_to = N_ ("Add a command group to %s"),
  .needed = N_ ("Every side needs a command group on the map: a block of units that march together."),
  .where = N_ ("Click where the group stands"),
};

const AcSystemUi ac_piquet_ui = {
  .system = &ac_piquet_system,
  .settings = { &ac_pq_set_options },
  .add_unit = &ac_pq_group_add,
  .unit_words = &group_words,
  .counts_strength = true,
  .own_counters = true,
  .write_orders = ac_pq_write_orders,
  .unit_details_label = N_ ("Roster…"),
  .edit_unit_details = ac_pq_show_roster,
  .decision_form = decision_form,
  .decide = decide,
  .paces = add_paces,
  .ground_items = ground_items,
  .unit_items = unit_items,
  .campaign_items = campaign_items,
};
