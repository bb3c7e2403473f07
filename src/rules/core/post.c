#include "rules/core/post.h"

static const AcKind *const kinds[] = { &ac_player_kind, &ac_deadline_kind, &ac_held_orders_kind, &ac_desk_kind, NULL };

static const AcCommand *const commands[] = {
  &ac_player_add,     &ac_player_edit, &ac_player_replace, &ac_player_remove,  &ac_player_late,    &ac_deadline_set,
  &ac_deadline_clear, &ac_orders_take, &ac_orders_hold,    &ac_orders_discard, &ac_sketch_replace, NULL,
};

const AcModule ac_post_module = { N_ ("Players and their orders"), kinds, .commands = commands };
