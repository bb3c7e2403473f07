/* Who plays, and what each commands. */
#include "rules/core/post.h"

#define WHICH_PLAYER AC_REF (AcPlayerArgs, player, N_ ("Player"), "player", AC_REQUIRED, .unlisted = true)
#define NAME AC_TEXT (AcPlayerArgs, name, N_ ("Name"), AC_REQUIRED)
#define LANGUAGE AC_CHOICE (AcPlayerArgs, language, N_ ("Language of dispatches"), ac_language_choices)
#define FORMATIONS                                                                                                     \
  AC_LIST (AcPlayerArgs, formations, N_ ("Formations"), &ac_unit_item, .help = N_ ("With none, the whole side"))

static const AcField add_fields[] = {
  NAME, AC_REF (AcPlayerArgs, side, N_ ("Side"), "side", AC_REQUIRED), FORMATIONS, LANGUAGE, { NULL }
};
static const AcField edit_fields[] = { WHICH_PLAYER, NAME, FORMATIONS, LANGUAGE, { NULL } };
static const AcField replace_fields[] = { WHICH_PLAYER,
                                          AC_TEXT (AcPlayerArgs, name, N_ ("The new player’s name"), AC_REQUIRED),
                                          { NULL } };
static const AcField remove_fields[] = { WHICH_PLAYER, { NULL } };

static bool
give_command (AcUmpire *umpire, AcPlayer *player, const AcPlayerArgs *args, GError **error)
{
  AC_EACH (AcId, id, args->formations)
    if (!*id || ac_unit (umpire->world, *id)->entity.side != player->entity.side)
      return ac_refuse (error, _ ("A player can command only the forces of their own side."));
  ac_record_copy_matching (&ac_player_kind.record, player, &ac_player_edit.args, args);
  player->whole_side = args->formations->len == 0;

  g_autofree char *command = ac_player_command_message (umpire->world, player);
  ac_log (umpire, N_ ("%s commands %s"), player->name, command);
  return true;
}

static void
take_seat (AcPlayer *player, const char *name)
{
  ac_set_text (&player->name, name);
  *(char **) ac_array_grow (player->holders) = g_strdup (name);
  player->revision = player->answered_turn = 0;
  ac_set_text (&player->digest, "");
}

static bool
add_player (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPlayerArgs *args = data;
  AcPlayer *player = ac_world_create (umpire->world, &ac_player_kind, args->side);

  take_seat (player, args->name);
  return give_command (umpire, player, args, error);
}

static void
suggest_player (const AcWorld *world, void *data)
{
  AcPlayerArgs *args = data;

  ac_record_copy_matching (&ac_player_edit.args, args, &ac_player_kind.record, ac_player (world, args->player));
  for (guint i = args->formations->len; i > 0; i--)
    if (!g_array_index (args->formations, AcId, i - 1) && args->formations->len > 1)
      g_array_remove_index (args->formations, i - 1);
}

static bool
edit_player (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPlayerArgs *args = data;

  return give_command (umpire, ac_world_edit (umpire->world, ac_player (umpire->world, args->player)), args, error);
}

static bool
replace_player (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPlayerArgs *args = data;
  AcPlayer *player = ac_world_edit (umpire->world, ac_player (umpire->world, args->player));

  ac_log (umpire, N_ ("%s takes over from %s"), args->name, player->name);
  ac_tell (umpire, args->player, N_ ("%s takes over from %s"), args->name, player->name);
  take_seat (player, args->name);
  return true;
}

static bool
remove_player (AcUmpire *umpire, const void *data, GError **error)
{
  AcId player = ((const AcPlayerArgs *) data)->player;

  ac_log (umpire, N_ ("Removed the player %s"), ac_player (umpire->world, player)->name);
  ac_world_delete (umpire->world, player);
  return true;
}

const AcCommand ac_player_add = { "player.add", N_ ("Add Player"), AC_RECORD (AcPlayerArgs, add_fields), add_player };
const AcCommand ac_player_edit = { "player.edit", N_ ("Edit Player"), AC_RECORD (AcPlayerArgs, edit_fields),
                                   edit_player, suggest_player };
const AcCommand ac_player_replace = { "player.replace", N_ ("Replace Player"), AC_RECORD (AcPlayerArgs, replace_fields),
                                      replace_player };
const AcCommand ac_player_remove = { "player.remove", N_ ("Remove Player"), AC_RECORD (AcPlayerArgs, remove_fields),
                                     remove_player };
