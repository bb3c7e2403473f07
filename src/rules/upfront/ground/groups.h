/* What the rest of the ground needs of Maneuver Groups, beyond what the cards do. */
#pragma once

#include "rules/asl/element.h"
#include "rules/upfront/ground/ground.h"

#define AC_UF_MOVES_A_CARD 4

typedef struct
{
  AcId unit, to;
} AcUfAttachArgs;

extern const AcCommand ac_uf_attach, ac_uf_edit_group;

/* Makes a new element a group, with the usual force for its symbol and size. */
AcUfGroup *ac_uf_group_create (AcWorld *fork, AcId unit);
AcUfGroup *ac_uf_group_edit (AcWorld *fork, AcId unit);

/* The same as ac_uf_group, but it refuses a formation. */
const AcUfGroup *ac_uf_group_needed (const AcWorld *world, AcId unit, GError **error);

/* Of AcPiece. */
const GArray *ac_uf_group_force (const AcWorld *world, AcId unit);
void ac_uf_group_set_force (AcWorld *fork, AcId unit, const GArray *force);

/* For when the set-up of a battle is over. */
void ac_uf_end_free_moves (AcWorld *fork);

/* Whether it has anybody left: a squad, half-squad, crew, leader or vehicle. */
bool ac_uf_force_is_manned (const GArray *force);

/* Whether it is on the map in use. */
bool ac_uf_group_is_on_map (const AcWorld *world, const AcUfGroup *group);

/* How many moves it may make now. */
int ac_uf_group_moves_now (const AcWorld *world, const AcUfGroup *group);

bool ac_uf_may_attach (const AcWorld *world, AcId unit, AcId to, GError **error);
