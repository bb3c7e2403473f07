#include "rules/piquet/cards.h"

const AcChoice ac_pq_card_choices[] = {
  { "infantry-move", N_ ("Infantry Move in Open") },
  { "cavalry-move", N_ ("Cavalry Move in Open") },
  { "artillery-move", N_ ("Artillery Move") },
  { "difficult-terrain", N_ ("Move in Difficult Terrain") },
  { "heroic-moment", N_ ("Heroic Moment") },
  { "dress-line", N_ ("Dress Line") },
  { "sapper-task", N_ ("Sapper Task") },
  { "naval-phase", N_ ("Naval Phase") },
  { "brilliant-leader", N_ ("Brilliant Leader") },
  { "deployment", N_ ("Deployment") },
  { "officer-check", N_ ("Officer Check") },
  { "command-indecision", N_ ("Command Indecision") },
  { "stratagem", N_ ("Stratagem") },
  { "weather-change", N_ ("Weather Change") },
  { "intelligence-report", N_ ("Intelligence Report") },
  { "staff-error", N_ ("Staff Error") },
  { "attrition", N_ ("Attrition") },
  { "recruit", N_ ("Recruit") },
  { "reveal-location", N_ ("Reveal Location") },
  { "political-action", N_ ("Political Action") },
  { "message", N_ ("Message") },
  { "cavalry-scouting", N_ ("Cavalry Scouting") },
  { "supply", N_ ("Supply Arrives") },
  { NULL },
};

bool
ac_pq_is_move_card (AcPqCard card)
{
  return card <= AC_PQ_CARD_DIFFICULT_TERRAIN;
}
