/* Taking in a player's orders, holding them back, and acting for a player who has sent none. */
#include "rules/core/core.h"
#include "rules/core/post.h"
#include "umpire/authority.h"

static const AcField posted_fields[] = {
  AC_TEXT (AcPostedOrder, command, N_ ("Command"), AC_REQUIRED),
  AC_MESSAGE (AcPostedOrder, args, N_ ("Fields")),
  AC_MESSAGE (AcPostedOrder, quote, N_ ("As written")),
  { NULL },
};

const AcRecord ac_posted_order_record = AC_RECORD (AcPostedOrder, posted_fields);

static const AcField take_fields[] = {
  AC_REF (AcTakeArgs, player, N_ ("Player"), "player", AC_REQUIRED),
  AC_INT (AcTakeArgs, revision, N_ ("Revision"), 0, 1000000),
  AC_TEXT (AcTakeArgs, digest, N_ ("Digest")),
  AC_RECORDS (AcTakeArgs, orders, N_ ("Orders"), &ac_posted_order_record),
  AC_REF (AcTakeArgs, held, N_ ("Held orders"), "held-orders"),
  { NULL },
};

/* Revised orders repeat the deeds that went with the earlier ones. Each of those excuses one repeat, so the same deed
 * can still be ordered twice. `earlier` holds the digests that have not yet been repeated. */
static bool
is_done (AcPlayer *player, GPtrArray *earlier, const AcCommand *command, const void *args)
{
  g_autofree char *fields = ac_record_to_text (&command->args, args);
  g_autofree char *text = g_strconcat (command->name, fields, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  guint index = 0;

  if (g_ptr_array_find_with_equal_func (earlier, digest, g_str_equal, &index))
    {
      g_ptr_array_remove_index_fast (earlier, index);
      return true;
    }
  *(char **) ac_array_grow (player->done) = g_steal_pointer (&digest);
  return false;
}

static bool
obey (AcUmpire *umpire, AcPlayer *player, GPtrArray *earlier, const AcPostedOrder *order, GError **error)
{
  const AcCommand *command = ac_system_command (umpire->system, order->command);

  if (!command || !command->by_post)
    return ac_refuse (error, _ ("“%s” cannot be given in a player’s orders."), order->command);

  ac_autoboxed void *args =
      ac_umpire_read_args (umpire, command, ac_has_text (order->args) ? order->args : "{}", error);
  return args
         && ((command->adds_up && is_done (player, earlier, command, args))
             || ac_umpire_give (umpire, command, args, error));
}

static bool
take_orders (AcUmpire *umpire, const void *data, GError **error)
{
  const AcTakeArgs *args = data;
  AcPlayer *player = ac_world_edit (umpire->world, ac_player (umpire->world, args->player));
  g_autoptr (GPtrArray) earlier = g_ptr_array_new ();

  if (args->orders->len > AC_MAX_ORDERS)
    return ac_refuse (error, _ ("There are more than %d orders."), AC_MAX_ORDERS);
  if (player->answered_turn != ac_campaign (umpire->world)->turn)
    {
      ac_value_copy (ac_record_field (&ac_player_kind.record, "done"), &player->done, &(GArray *){ NULL });
      ac_set_text (&player->digest, "");
    }
  AC_EACH (char *, digest, player->done)
    g_ptr_array_add (earlier, *digest);
  ac_umpire_act_as (umpire, args->player);
  AC_EACH (AcPostedOrder, order, args->orders)
    if (!obey (umpire, player, earlier, order, error))
      {
        g_prefix_error (error, _ ("In the orders from %s, at “%s”: "), player->name,
                        ac_has_text (order->quote) ? order->quote : order->command);
        return false;
      }
  ac_umpire_act_as (umpire, AC_REFEREE);

  player->answered_turn = ac_campaign (umpire->world)->turn;
  if (args->revision)
    {
      player->revision = args->revision;
      ac_set_text (&player->digest, args->digest);
    }
  if (args->held)
    ac_world_delete (umpire->world, args->held);
  if (args->revision)
    ac_log (umpire, N_ ("Took in orders from %s, revision %d"), player->name, args->revision);
  else
    ac_log (umpire, N_ ("Applied held orders for %s"), player->name);
  return true;
}

const AcCommand ac_orders_take = { "orders.take", N_ ("Take In Orders"), AC_RECORD (AcTakeArgs, take_fields),
                                   take_orders };

static const AcField hold_fields[] = {
  AC_REF (AcHoldArgs, player, N_ ("Player"), "player", AC_REQUIRED),
  AC_MESSAGE (AcHoldArgs, reason, N_ ("Reason"), AC_REQUIRED),
  AC_MESSAGE (AcHoldArgs, text, N_ ("Text"), AC_REQUIRED),
  { NULL },
};

static bool
hold_orders (AcUmpire *umpire, const void *data, GError **error)
{
  const AcHoldArgs *args = data;

  AC_EACH_ENTITY (AcHeldOrders, held, umpire->world, &ac_held_orders_kind)
    if (g_str_equal (held->text, args->text))
      return ac_refuse (error, _ ("These orders are already being held."));

  AcHeldOrders *held = ac_world_create (umpire->world, &ac_held_orders_kind, AC_NO_ID);
  ac_record_copy_matching (&ac_held_orders_kind.record, held, &ac_orders_hold.args, args);
  held->turn = ac_campaign (umpire->world)->turn;
  ac_log (umpire, N_ ("Orders are held for you, and have not been applied. %s"), args->reason);
  return true;
}

const AcCommand ac_orders_hold = { "orders.hold", N_ ("Hold Orders"), AC_RECORD (AcHoldArgs, hold_fields),
                                   hold_orders };

static const AcField discard_fields[] = { AC_REF (AcTakeArgs, held, N_ ("Held orders"), "held-orders", AC_REQUIRED),
                                          { NULL } };

static bool
discard_orders (AcUmpire *umpire, const void *args, GError **error)
{
  ac_world_delete (umpire->world, ((const AcTakeArgs *) args)->held);
  ac_log (umpire, N_ ("Discarded held orders"));
  return true;
}

const AcCommand ac_orders_discard = { "orders.discard", N_ ("Discard Orders"), AC_RECORD (AcTakeArgs, discard_fields),
                                      discard_orders };

static const AcChoice remedy_choices[] = {
  { "standing", N_ ("Standing orders") },
  { "default", N_ ("The default") },
  { "staff", N_ ("Staff orders") },
  { NULL },
};

static const AcField late_fields[] = {
  AC_REF (AcLateArgs, player, N_ ("Player"), "player", AC_REQUIRED, .unlisted = true),
  AC_CHOICE (AcLateArgs, use, N_ ("Use"), remedy_choices),
  { NULL },
};

bool
ac_decision_is_owed (const AcDecision *decision)
{
  return decision->side && decision->command->by_post && !decision->optional;
}

bool
ac_draft_answer (const AcView *view, const AcDecision *decision, AcLateRemedy remedy, GArray *drafts, GError **error)
{
  AcCommand command = *decision->command;

  if (command.standing)
    command.suggest = remedy == AC_LATE_DEFAULT ? NULL : command.standing;

  ac_autoboxed void *args = ac_command_args (&command, view->world, decision->args, error);
  if (args)
    ac_record_copy (&command.args, ac_drafts_add (drafts, decision->command), args);
  return args != NULL;
}

static bool
is_anothers (const AcView *view, const AcDraft *draft)
{
  const AcPlayer *player = ac_player (view->world, view->player);
  const AcField *unit = ac_record_field (&draft->command->args, "unit");

  if (unit)
    return ac_player_delegates (view->world, player, *(AcId *) ac_field_value (unit, draft->args));
  return ac_command_is_side_wide (draft->command) && !player->whole_side;
}

static bool
answer_for (AcUmpire *umpire, AcId player, AcLateRemedy remedy, int *answers, GError **error)
{
  g_autoptr (AcView) view = ac_view_new (umpire->world, player);
  g_autoptr (AcAgenda) agenda = ac_system_agenda (umpire->system, view);
  g_autoptr (GArray) drafts = remedy == AC_LATE_STAFF ? ac_system_drafts (umpire->system, view) : ac_drafts_new ();

  AC_EACH (AcDecision, decision, agenda->decisions)
    if (remedy != AC_LATE_STAFF && ac_decision_is_owed (decision)
        && !ac_draft_answer (view, decision, remedy, drafts, error))
      return false;
  for (guint i = drafts->len; i > 0; i--)
    if (is_anothers (view, &g_array_index (drafts, AcDraft, i - 1)))
      g_array_remove_index (drafts, i - 1);
  *answers += (int) drafts->len;
  return ac_umpire_give_all (umpire, drafts, error);
}

/* Whatever a staff leaves open is answered as by standing orders. */
static bool
act_for_late_player (AcUmpire *umpire, const void *data, GError **error)
{
  static const char *const notices[] = {
    N_ ("Your orders did not come in time, so your standing orders were followed"),
    N_ ("Your orders did not come in time, so your forces did what they do when they have none"),
    N_ ("Your orders did not come in time, so your staff wrote them"),
  };
  const AcLateArgs *args = data;
  const char *name = ac_player (umpire->world, args->player)->name;
  int answers = 0;

  ac_tell (umpire, args->player, "%s", ac_term (notices[args->use]));
  if (!answer_for (umpire, args->player, args->use, &answers, error)
      || (args->use == AC_LATE_STAFF && !answer_for (umpire, args->player, AC_LATE_STANDING, &answers, error)))
    return false;
  ac_log (umpire, N_ ("%s is late. Used: %s"), name, ac_choice_term (remedy_choices, args->use));
  return answers > 0 || ac_refuse (error, _ ("%s owes nothing now."), name);
}

const AcCommand ac_player_late = { "player.late", N_ ("Act for a Late Player"), AC_RECORD (AcLateArgs, late_fields),
                                   act_for_late_player };
