#include "app/help/tour.h"
#include "base/language.h"

static const struct
{
  const char *system;
  AcTourStop opening, play;
} systems[] = {
  { "asl",
    { N_ ("An Operation for Advanced Squad Leader"),
      N_ ("Battalions march across this map by their orders. Where two meet, Acetate works out surprise, support and "
          "boards, and writes the scenario."),
      "map" },
    { N_ ("From Contact to Table"),
      N_ ("Print gives each side its own scenario sheet. Play it and enter the result, or settle it with dice, and the "
          "losses carry into the next day."),
      "print_button" } },
  { "syw",
    { N_ ("A War on a Grid"),
      N_ ("Armies march and scout from square to square on secret orders, until one side’s National Will is spent."),
      "map" },
    { N_ ("From Square to Table"),
      N_ ("When armies fight, Print gives the square’s table map and both orders of battle. Enter the result "
          "afterwards, or settle it with dice."),
      "print_button" } },
  { "piquet",
    { N_ ("A Campaign for Piquet"),
      N_ ("Groups follow the roads, but only when their side wins the initiative and turns the right card. Weather, "
          "supply and false reports get in their way."),
      "map" },
    { N_ ("From Road to Table"),
      N_ ("When enemies meet, Print gives the battle’s sheets. Each regiment remembers its losses, routs and honours."),
      "print_button" } },
  { "upfront",
    { N_ ("A City Fight Driven by Cards"),
      N_ ("Each hour, both sides play Up Front cards to move, dig in, call for reinforcements and prepare attacks. "
          "Acetate keeps the deck and the clock."),
      "today" },
    { N_ ("From Cards to Table"),
      N_ ("When an attack falls due, Print gives each side its sheet for Advanced Squad Leader. Enter the result, and "
          "the clock runs on."),
      "print_button" } },
  { "stargrunt",
    { N_ ("An Umpire Beside the Table"),
      N_ ("This map is your Stargrunt table. Acetate keeps each unit’s state, hides the snipers, and offers the "
          "enemy’s interrupts in order."),
      "map" },
    { N_ ("Activate a Unit"),
      N_ ("Once the battle has begun, select a unit and choose one of its actions. For a move or a shot, click the "
          "map, read the odds and confirm."),
      "today" } },
  { "free",
    { N_ ("Your Own Rules"),
      N_ ("Nothing here is decided for you. Drag the counters, and draw on the overlays with the tools beside the "
          "map."),
      "map" },
    { N_ ("Orders and Sightings"),
      N_ ("Double-click a counter to write its orders. As each turn ends, the sides sight the enemies near them. Print "
          "gives each its own map."),
      "print_button" } },
};

static const AcTourStop next_step = {
  N_ ("Follow the Blue Button"),
  N_ ("It always takes the next step. Each ruling is a card with its odds and dice, and you can use your own dice or "
      "overrule it."),
  "next_button",
};

static const AcTourStop fog = {
  N_ ("See What a Side Sees"),
  N_ ("As referee you see everything. Choose a side here to see only what it knows, which is all that its players are "
      "sent."),
  "audience_button",
};

static const AcTourStop undo = {
  N_ ("Try Anything"),
  N_ ("Every step is saved at once, and can be undone. Press F1 for the manual."),
  "undo_button",
};

GPtrArray *
ac_tour_stops (const char *system)
{
  GPtrArray *stops = g_ptr_array_new ();

  g_ptr_array_add (stops, (gpointer) &next_step);
  for (gsize i = 0; i < G_N_ELEMENTS (systems); i++)
    if (g_str_equal (systems[i].system, system))
      {
        g_ptr_array_insert (stops, 0, (gpointer) &systems[i].opening);
        g_ptr_array_add (stops, (gpointer) &systems[i].play);
      }
  g_ptr_array_add (stops, (gpointer) &fog);
  g_ptr_array_add (stops, (gpointer) &undo);
  return stops;
}
