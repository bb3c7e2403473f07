/* Fire cards: attacks, purchases, and making good what a Sniper has cost. */
#include "base/list-text.h"
#include "rules/upfront/cards/piles.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"

#define MOST_WORKS_CPP 99

static AcUfActivity *
begin (AcWorld *fork, AcId side, AcUfActivityType type, int factors)
{
  AcUfActivity *activity = ac_world_create (fork, &ac_uf_activity_kind, side);

  ac_take_text (&activity->name, ac_uf_take_number (fork));
  activity->type = type;
  activity->started = ac_uf_step (fork);
  activity->due = activity->started + factors;
  activity->factors = factors;
  return activity;
}

static char *
due_message (const AcWorld *world, const AcUfActivity *activity)
{
  g_autofree char *what = ac_uf_activity_message (world, activity);

  return ac_message (N_ ("%s, due at %s"), what, ac_clock (ac_uf_step_time (world, activity->due)).text);
}

static const AcField attack_fields[] = {
  AC_UF_PLAY_FIELDS,
  AC_LIST (AcUfPlay, groups, N_ ("Groups"), &ac_unit_item),
  AC_INT (AcUfPlay, oba, N_ ("OBA modules"), 0, AC_UF_MOST_VALUE),
  AC_INT (AcUfPlay, air, N_ ("Air strikes"), 0, AC_UF_MOST_VALUE),
  { NULL },
};

static void
suggest_attack (const AcWorld *world, void *data)
{
  AcUfPlay *play = data;
  int room = ac_uf_suggest_card (world, play, AC_UF_USE_ATTACK).value - play->oba - play->air;
  g_autoptr (GArray) ready = ac_uf_targets (world, play->side, AC_UF_USE_ATTACK);

  AC_EACH (AcId, group, ready)
    if ((int) play->groups->len < room)
      g_array_append_val (play->groups, *group);
}

static bool
attack (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcWorld *world = umpire->world;
  int named = (int) play->groups->len + play->oba + play->air;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_ATTACK, &face, error))
    return false;
  if (named == 0)
    return ac_refuse (error, _ ("An attack needs a group, an OBA module or an air strike."));
  if (named > face.value)
    return ac_refuse (error,
                      _ ("A Fire value of %d activates no more than %d groups, OBA modules and air strikes in all, "
                         "and %d are named."),
                      face.value, face.value, named);

  AcUfActivity *activity = begin (world, play->side, AC_UF_ATTACK, face.factors);
  activity->oba = play->oba;
  activity->air = play->air;
  AC_EACH (AcId, group, play->groups)
    {
      if (!ac_uf_is_target (world, play->side, AC_UF_USE_ATTACK, *group))
        return ac_refuse (error,
                          _ ("Each group in an attack must be the side’s own, in play, and in no other attack."));
      g_array_append_val (activity->groups, *group);
    }
  ac_uf_take_report (umpire, play->side, face, due_message (world, activity));
  return true;
}

const AcCommand ac_uf_attack = { "upfront.attack", N_ ("Order an Attack"), AC_RECORD (AcUfPlay, attack_fields),
                                 attack,           suggest_attack,         AC_UF_BY_POST };

static const AcField buy_fields[] = {
  AC_UF_PLAY_FIELDS,
  AC_LIST (AcUfPlay, with, N_ ("Together with"), &ac_uf_card_item),
  AC_LIST (AcUfPlay, purchases, N_ ("Reinforcements"), &ac_uf_purchase_item),
  AC_INT (AcUfPlay, works, N_ ("CPP on fortifications"), 0, MOST_WORKS_CPP),
  AC_TEXT (AcUfPlay, name, N_ ("Name of the group")),
  AC_BOOL (AcUfPlay, separately, N_ ("A group for each purchase")),
  AC_BOOL (AcUfPlay, ford, N_ ("With a Ford, at once")),
  { NULL },
};

/* The card, and those that go with it. */
static GArray *
fire_cards (const AcUfPlay *play)
{
  GArray *cards = g_array_copy (play->with);

  return g_array_prepend_val (cards, play->card);
}

AcUfPurchase
ac_uf_purchase_of (const AcWorld *world, const AcUfPlay *play)
{
  g_autoptr (GArray) cards = fire_cards (play);
  AcUfPurchase purchase = { 0 };

  AC_EACH (int, card, cards)
    {
      AcUfFace face = ac_uf_face (world, play->side, *card);

      ac_uf_purchase_add (&purchase, face.value, face.factors);
    }
  return purchase;
}

int
ac_uf_works_allowed (const AcWorld *world, AcId side)
{
  return MAX (0, ac_uf_groups_in_play (world, side) - ac_uf_hand (world, side)->works_cpp);
}

static void
suggest_purchase (const AcWorld *world, void *data)
{
  AcUfPlay *play = data;

  ac_uf_suggest_card (world, play, AC_UF_USE_BUY);
  if (play->purchases->len == 0 && play->works == 0)
    ac_uf_purchases_suggest (world, play->side, ac_uf_purchase_of (world, play).cpp, &play->purchases);
}

/* Gives the cards' names as a message, or NULL. */
static char *
spend_fire (AcUmpire *umpire, const AcUfPlay *play, AcUfPurchase *purchase, GError **error)
{
  g_autoptr (GArray) cards = fire_cards (play);
  ac_autoboxed AcUfPurchaseFacts *facts = ac_boxed_new (&ac_uf_purchase_ruling.facts);
  g_autoptr (GString) names = g_string_new (NULL);
  AcUfFace face;

  if (play->ford
      && !ac_uf_spend (umpire, play->side, ac_uf_card_for (umpire->world, play->side, AC_UF_USE_RUSH), AC_UF_USE_RUSH,
                       &face, error))
    return NULL;
  AC_EACH (int, card, cards)
    {
      if (!ac_uf_spend (umpire, play->side, *card, AC_UF_USE_BUY, &face, error))
        return NULL;

      g_autofree char *name = ac_uf_face_message (face);
      *(char **) ac_array_grow (facts->cards) = ac_uf_face_figure (face);
      ac_list_add (names, " + ", "%s", name);
    }
  if (play->ford)
    g_string_append_printf (names, " + %s", ac_choice_term (ac_uf_type_choices, AC_UF_FORD));
  ac_rule (umpire, &ac_uf_purchase_ruling, (AcAbout){ play->side, .beat = play->card }, facts, purchase);
  ac_umpire_wave_through (umpire);
  return g_strdup (names->str);
}

static bool
check_bill (const AcWorld *world, const AcUfPlay *play, int cpp, GError **error)
{
  int price = 0;

  if (play->purchases->len == 0 && play->works == 0)
    return ac_refuse (error, _ ("Name some reinforcements, or CPP for fortifications."));
  if (play->ford && (play->works > 0 || (play->separately && play->purchases->len > 1)))
    return ac_refuse (error, _ ("A Ford goes only with Fire cards that buy a single reinforcement group."));
  if (play->works > ac_uf_works_allowed (world, play->side))
    return ac_refuse (error,
                      _ ("Each hour, fortifications may have only as many CPP as there are groups in play. That "
                         "leaves %d."),
                      ac_uf_works_allowed (world, play->side));
  if (play->purchases->len > 0 && !ac_uf_purchases_price (world, play->side, play->purchases, &price, error))
    return false;
  return price + play->works <= cpp
         || ac_refuse (error, _ ("That costs %d CPP, and the cards give only %d."), price + play->works, cpp);
}

/* A draft makes no group, since a later order could not name it. */
static bool
order_group (AcUmpire *umpire, const AcUfPlay *play, const GArray *purchases, int delay, GString *outcome,
             GError **error)
{
  AcWorld *world = umpire->world;
  AcId group = AC_NO_ID;

  if (ac_uf_is_truth (world)
      && !(group = ac_uf_group_order (umpire, play->side, outcome->len ? NULL : play->name, purchases, error)))
    return false;
  if (play->ford)
    {
      ac_list_take (
          outcome, "; ",
          ac_message (N_ ("%s may enter at once"), group ? ac_unit (world, group)->name : ac_term (N_ ("The group"))));
      if (group)
        ac_uf_group_release (umpire, group);
      return !group || ac_uf_group_grant_moves (umpire, group, false, error);
    }

  AcUfActivity *activity = begin (world, play->side, AC_UF_REINFORCEMENT, delay);
  if (group)
    g_array_append_val (activity->groups, group);
  ac_list_take (outcome, "; ", due_message (world, activity));
  return ac_uf_purchases_price (world, play->side, purchases, &activity->cpp, error);
}

static bool
buy (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcWorld *world = umpire->world;
  AcUfPurchase purchase = { 0 };
  g_autofree char *cards = spend_fire (umpire, play, &purchase, error);
  g_autoptr (GString) outcome = g_string_new (NULL);
  guint in_a_group = play->separately ? 1 : play->purchases->len;

  if (!cards || !check_bill (world, play, purchase.cpp, error))
    return false;
  for (guint first = 0; first < play->purchases->len; first += in_a_group)
    {
      g_autoptr (GArray) share = ac_array_new (sizeof (char *), NULL);

      g_array_append_vals (share, &g_array_index (play->purchases, char *, first), in_a_group);
      if (!order_group (umpire, play, share, purchase.delay, outcome, error))
        return false;
    }
  if (play->works > 0)
    {
      AcUfActivity *works = begin (world, play->side, AC_UF_WORKS, purchase.delay);

      works->cpp = play->works;
      ac_uf_edit_hand (world, play->side)->works_cpp += play->works;
      ac_list_take (outcome, "; ", due_message (world, works));
    }
  ac_tell (umpire, play->side, N_ ("%s: %s"), cards, outcome->str);
  ac_log (umpire, N_ ("%s, %s: %s"), ac_side_name (world, play->side), cards, outcome->str);
  return true;
}

const AcCommand ac_uf_buy = {
  "upfront.buy", N_ ("Buy Troops or Fortifications"), AC_RECORD (AcUfPlay, buy_fields), buy, suggest_purchase,
  AC_UF_BY_POST
};

#define SNIPED_FIELD AC_REF (AcUfPlay, activity, N_ ("Reinforcements"), "upfront.activity")

static const AcField make_good_fields[] = { AC_UF_PLAY_FIELDS, SNIPED_FIELD, { NULL } };

static void
suggest_making_good (const AcWorld *world, void *play)
{
  ac_uf_suggest_activity (world, play, AC_UF_USE_MAKE_GOOD);
}

static bool
check_sniped (const AcWorld *world, const AcUfPlay *play, GError **error)
{
  return ac_uf_is_target (world, play->side, AC_UF_USE_MAKE_GOOD, play->activity)
         || ac_refuse (error, _ ("Name reinforcements of this side that a Sniper has left short of CPP."));
}

static bool
make_good (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;
  AcWorld *world = umpire->world;
  AcUfFace face;

  if (!ac_uf_spend (umpire, play->side, play->card, AC_UF_USE_MAKE_GOOD, &face, error)
      || !check_sniped (world, play, error))
    return false;

  AcUfActivity *activity = ac_world_edit (world, ac_uf_activity (world, play->activity));
  AcUfPurchase both = { activity->cpp, activity->factors };
  int price = ac_uf_group_price (world, ac_uf_activity_group (activity));

  ac_uf_purchase_add (&both, face.value, face.factors);
  activity->due = MAX (ac_uf_step (world), activity->due + both.delay - activity->factors);
  activity->factors = both.delay;
  activity->cpp = MIN (price, both.cpp);
  activity->sniped = activity->cpp < price;

  g_autofree char *due = due_message (world, activity);
  if (activity->sniped)
    ac_uf_report (umpire, play->side, face, N_ ("%s, is still %d CPP short"), due, price - activity->cpp);
  else
    ac_uf_report (umpire, play->side, face, N_ ("%s, is made good"), due);
  return true;
}

const AcCommand ac_uf_make_good = {
  "upfront.make-good", N_ ("Make Good a Loss"), AC_RECORD (AcUfPlay, make_good_fields),
  make_good,           suggest_making_good,     AC_UF_BY_POST
};

static const AcField give_up_fields[] = {
  AC_UF_SIDE_FIELD,
  SNIPED_FIELD,
  AC_LIST (AcUfPlay, purchases, N_ ("Give up"), &ac_uf_purchase_item),
  { NULL },
};

static void
suggest_giving_up (const AcWorld *world, void *data)
{
  AcUfPlay *play = data;

  if (!play->activity)
    play->activity = ac_uf_first_target (world, play->side, AC_UF_USE_MAKE_GOOD);

  const AcUfActivity *activity = ac_uf_activity (world, play->activity);
  if (check_sniped (world, play, NULL) && ac_uf_group (world, ac_uf_activity_group (activity)))
    ac_uf_group_suggest_drops (world, ac_uf_activity_group (activity), activity->cpp, &play->purchases);
}

bool
ac_uf_accept_loss (AcUmpire *umpire, AcId id, const GArray *drops, GError **error)
{
  AcWorld *world = umpire->world;
  AcUfActivity *activity = ac_world_edit (world, ac_uf_activity (world, id));
  AcId side = activity->entity.side, group = ac_uf_activity_group (activity);
  int cpp = activity->cpp;
  ac_autoboxed AcUfPlay *least = ac_boxed_new (&ac_uf_give_up.args);
  g_autofree char *what = ac_uf_activity_message (world, activity);
  g_autoptr (GString) lost = g_string_new (NULL);

  if (!drops)
    {
      ac_uf_group_suggest_drops (world, group, cpp, &least->purchases);
      drops = least->purchases;
    }
  activity->sniped = false;
  if (drops->len > 0 && !ac_uf_group_drop (umpire, group, drops, error))
    return false;
  if (!ac_uf_group (world, group))
    ac_world_delete (world, id);
  else if (ac_uf_group_price (world, group) > cpp)
    return ac_refuse (error, _ ("What is kept would cost %d CPP, and only %d are left."),
                      ac_uf_group_price (world, group), cpp);
  else
    activity->cpp = ac_uf_group_price (world, group);
  AC_EACH (char *, drop, drops)
    ac_list_add (lost, ", ", "%s", *drop);
  ac_tell (umpire, side, N_ ("%s: the Sniper has cost it %s"), what, lost->str);
  ac_detail (umpire, N_ ("%s: the Sniper has cost it %s"), what, lost->str);
  return true;
}

static bool
give_up (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *play = data;

  if (!ac_uf_check_actor (umpire, play->side, error) || !ac_uf_check_turn (umpire->world, play->side, error)
      || !check_sniped (umpire->world, play, error))
    return false;
  ac_log (umpire, N_ ("A Sniper’s loss is accepted by %s"), ac_side_name (umpire->world, play->side));
  return ac_uf_accept_loss (umpire, play->activity, play->purchases, error);
}

const AcCommand ac_uf_give_up = { "upfront.give-up", N_ ("Accept the Loss"), AC_RECORD (AcUfPlay, give_up_fields),
                                  give_up,           suggest_giving_up,      AC_UF_BY_POST };
