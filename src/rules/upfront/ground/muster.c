/* What a side brings to a battle, read from the groups, the works and the cards. */
#include "base/list-text.h"
#include "rules/upfront/cards/state.h"
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/lookout.h"
#include "rules/upfront/ground/works.h"

static const AcField note_fields[] = {
  AC_MESSAGE (AcUfNote, lead, N_ ("Heading")),
  AC_MESSAGE (AcUfNote, text, N_ ("Text")),
  { NULL },
};

const AcRecord ac_uf_note_record = AC_RECORD (AcUfNote, note_fields);

static const AcField part_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcUfPart, battle, N_ ("Battle"), "upfront.battle", AC_REQUIRED, AC_OWNER),
  AC_LIST (AcUfPart, attackers, N_ ("Attacking groups"), &ac_unit_item, AC_OWNER),
  AC_INT (AcUfPart, oba, N_ ("OBA modules"), 0, AC_MAX_COUNT, AC_OWNER),
  AC_INT (AcUfPart, air, N_ ("Air strikes"), 0, AC_MAX_COUNT, AC_OWNER),
  AC_INT (AcUfPart, san, N_ ("SAN"), 0, 7, AC_OWNER),
  AC_RECORDS (AcUfPart, notes, N_ ("Notes"), &ac_uf_note_record, AC_OWNER),
  { NULL },
};

const AcKind ac_uf_part_kind = { "upfront.part", AC_SEEN_BY_OWNER, AC_RECORD (AcUfPart, part_fields) };

static const AcChoice duty_choices[] = {
  { "attacks", N_ ("Attacks") },
  { "joins", N_ ("Joins the attack") },
  { "holds", N_ ("Holds") },
  { "enters", N_ ("Enters") },
  { NULL },
};

static const AcField fielded_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcUfFielded, battle, N_ ("Battle"), "upfront.battle", AC_REQUIRED, AC_OWNER),
  AC_REF (AcUfFielded, unit, N_ ("Unit"), "unit", .on_delete = AC_ON_DELETE_FORGET, AC_OWNER),
  AC_TEXT (AcUfFielded, name, N_ ("Name"), AC_OWNER),
  AC_CHOICE (AcUfFielded, symbol, N_ ("Symbol"), ac_symbol_choices, AC_OWNER),
  AC_CHOICE (AcUfFielded, size, N_ ("Size"), ac_size_choices, AC_OWNER),
  AC_POINT (AcUfFielded, at, N_ ("Position"), AC_OWNER),
  AC_CHOICE (AcUfFielded, duty, N_ ("Duty"), duty_choices, AC_OWNER),
  AC_INT (AcUfFielded, turn, N_ ("ASL turn"), 0, AC_UF_MOST_TURNS, AC_OWNER),
  AC_INT (AcUfFielded, elr, N_ ("ELR"), 0, 5, AC_OWNER),
  AC_RECORDS (AcUfFielded, force, N_ ("Force"), &ac_piece_record, AC_OWNER),
  { NULL },
};

const AcKind ac_uf_fielded_kind = { "upfront.fielded", AC_SEEN_BY_OWNER, AC_RECORD (AcUfFielded, fielded_fields) };

const AcUfPart *
ac_uf_part (const AcWorld *world, AcId battle, AcId side)
{
  AC_EACH_ENTITY (AcUfPart, part, world, &ac_uf_part_kind)
    if (part->battle == battle && part->entity.side == side)
      return part;
  return NULL;
}

static const AcUfBattle *
battle_of (const AcWorld *world, const AcUfPart *part)
{
  return ac_world_get (world, &ac_uf_battle_kind, part->battle);
}

/* The ASL turn on which an activity comes due; or 0 if it is held up, or beyond any battle. */
static int
turn_due (const AcWorld *world, const AcUfActivity *activity)
{
  int turn = ac_uf_battle_turn (world, activity->due);

  return activity->sniped || turn > AC_UF_MOST_TURNS ? 0 : turn;
}

/* The first turn on which an activity of that type comes due for a group, or 0. */
static int
turn_due_for (const AcWorld *world, AcId unit, AcUfActivityType type)
{
  int first = 0;

  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    if (activity->type == type && ac_ids_hold (activity->groups, unit) && turn_due (world, activity) > 0
        && (first == 0 || turn_due (world, activity) < first))
      first = turn_due (world, activity);
  return first;
}

/* NULL if it has no share in the battle. */
static AcUfFielded *
field_group (const AcWorld *world, const AcUfPart *part, const AcUfGroup *group)
{
  const AcUnit *unit = ac_unit (world, group->unit);
  bool on_map = ac_uf_group_is_on_map (world, group);
  int turn = on_map                          ? turn_due_for (world, group->unit, AC_UF_ATTACK)
             : group->stage == AC_UF_WAITING ? 1
                                             : turn_due_for (world, group->unit, AC_UF_REINFORCEMENT);

  if (!on_map && (group->moves == 0 || turn == 0))
    return NULL;

  AcUfFielded *fielded = ac_entity_new (&ac_uf_fielded_kind, AC_NO_ID);
  fielded->entity.side = part->entity.side;
  fielded->entity.map = battle_of (world, part)->entity.map;
  fielded->battle = part->battle;
  fielded->unit = group->unit;
  ac_set_text (&fielded->name, unit->name);
  fielded->symbol = unit->symbol;
  fielded->size = unit->size;
  fielded->at = on_map ? unit->at : AC_NOWHERE;
  fielded->duty = !on_map                                      ? AC_UF_ENTERS
                  : ac_ids_hold (part->attackers, group->unit) ? AC_UF_ATTACKS
                  : turn > 0                                   ? AC_UF_JOINS
                                                               : AC_UF_HOLDS;
  fielded->turn = fielded->duty == AC_UF_ATTACKS ? 0 : turn;
  fielded->elr = ac_uf_boosted_elr (world, part->entity.side, battle_of (world, part)->step,
                                    ac_element (world, group->unit)->troops.elr);
  ac_force_add_all (fielded->force, ac_uf_group_force (world, group->unit));
  return fielded;
}

static int
by_duty (gconstpointer a, gconstpointer b)
{
  const AcUfFielded *one = *(const AcUfFielded *const *) a;
  const AcUfFielded *other = *(const AcUfFielded *const *) b;

  return one->duty != other->duty ? (int) one->duty - (int) other->duty : one->turn - other->turn;
}

GPtrArray *
ac_uf_part_groups (const AcWorld *world, const AcUfPart *part)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_entity_unref);

  if (battle_of (world, part)->stage == AC_UF_FOUGHT)
    {
      AC_EACH_ENTITY (AcUfFielded, fielded, world, &ac_uf_fielded_kind)
        if (fielded->battle == part->battle && fielded->entity.side == part->entity.side)
          g_ptr_array_add (groups, ac_entity_ref (&fielded->entity));
      return groups;
    }
  AC_EACH_ENTITY (AcUfGroup, group, world, &ac_uf_group_kind)
    {
      AcUfFielded *fielded = group->entity.side == part->entity.side ? field_group (world, part, group) : NULL;

      if (fielded)
        g_ptr_array_add (groups, fielded);
    }
  g_ptr_array_sort (groups, by_duty);
  return groups;
}

GPtrArray *
ac_uf_battle_groups (const AcWorld *world, const AcUfBattle *battle)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_entity_unref);
  const AcId sides[] = { battle->attacker, ac_uf_enemy (world, battle->attacker) };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (ac_uf_part (world, battle->entity.id, sides[i]))
      g_ptr_array_extend_and_steal (groups, ac_uf_part_groups (world, ac_uf_part (world, battle->entity.id, sides[i])));
  return groups;
}

/* Takes `text`, a message. */
static void
add_note (AcUfPart *part, const char *lead, char *text)
{
  AcUfNote *note = ac_records_add (&part->notes, &ac_uf_note_record);

  ac_set_text (&note->lead, ac_term (lead));
  ac_take_text (&note->text, text);
}

static void
note_support (AcUfPart *part, int oba, int air, int turn)
{
  g_autofree char *modules = ac_message_count (AC_PLURAL ("%d OBA module", "%d OBA modules"), oba);
  g_autofree char *strikes = ac_message_count (AC_PLURAL ("%d air strike", "%d air strikes"), air);

  if (oba > 0)
    add_note (part, N_ ("OBA."), ac_message (N_ ("%s, from turn %d."), modules, turn));
  if (air > 0)
    add_note (part, N_ ("Air support."), ac_message (N_ ("%s, from turn %d."), strikes, turn));
}

static void
note_pending (const AcWorld *world, AcUfPart *part)
{
  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    if (activity->entity.side == part->entity.side && turn_due (world, activity) > 0)
      {
        note_support (part, activity->oba, activity->air, turn_due (world, activity));
        if (activity->type == AC_UF_WORKS)
          add_note (part, N_ ("Works in hand."),
                    ac_message (N_ ("Those due on turn %d are placed after the battle."), turn_due (world, activity)));
      }
}

/* There are no names in it, since a player with part of a side reads it too. */
static void
note_cardless (const AcWorld *world, AcUfPart *part)
{
  int count = 0;

  AC_EACH_ENTITY (AcUfGroup, group, world, &ac_uf_group_kind)
    count += group->entity.side == part->entity.side && group->moves == 0
             && (group->stage == AC_UF_WAITING || turn_due_for (world, group->unit, AC_UF_REINFORCEMENT) > 0);
  if (count > 0)
    add_note (part, N_ ("Off the map."),
              ac_message_count (AC_PLURAL ("%d group cannot enter, having no Movement card.",
                                           "%d groups cannot enter, having no Movement card."),
                                count));
}

static bool
is_first_of_its_kind (const GPtrArray *works, guint index)
{
  for (guint i = 0; i < index; i++)
    if (g_str_equal (((const AcUfWorks *) works->pdata[i])->work, ((const AcUfWorks *) works->pdata[index])->work))
      return false;
  return true;
}

static void
note_works (const AcUfBoard *board, AcUfPart *part)
{
  g_autoptr (GPtrArray) works = g_ptr_array_new ();

  AC_EACH_ENTITY (AcUfWorks, each, board->world, &ac_uf_works_kind)
    if (each->entity.side == part->entity.side && each->entity.map == ac_campaign (board->world)->entity.map)
      g_ptr_array_add (works, (gpointer) each);
  for (guint i = 0; i < works->len; i++)
    {
      const AcUfWorks *first = works->pdata[i];
      g_autoptr (GString) hexes = g_string_new (NULL);

      if (!is_first_of_its_kind (works, i))
        continue;
      for (guint j = i; j < works->len; j++)
        {
          const AcUfWorks *each = works->pdata[j];
          g_autofree char *name = ac_uf_hex_name (board, ac_uf_hex (board, each->at));

          if (g_str_equal (each->work, first->work))
            ac_list_take (hexes, ", ",
                          each->count > 1 ? g_strdup_printf ("%s × %d", name, each->count) : g_strdup (name));
        }
      add_note (part, N_ ("Works."), ac_message (N_ ("%s in %s."), first->work, hexes->str));
    }
}

static void
note_missions (const AcUfBoard *board, AcUfPart *part)
{
  AC_EACH_ENTITY (AcUfMission, mission, board->world, &ac_uf_mission_kind)
    {
      g_autofree char *what = ac_uf_mission_message (board, mission);

      add_note (part, mission->by == part->entity.side ? N_ ("Own fire.") : N_ ("Enemy fire."),
                ac_message (N_ ("%s, pre-registered."), what));
    }
}

static void
note_cards (const AcWorld *world, AcUfPart *part, int step)
{
  g_autoptr (GString) hand = g_string_new (NULL);

  if (ac_uf_is_boosted (world, part->entity.side, step))
    add_note (part, N_ ("Rally All."),
              ac_message (N_ ("Each ELR here includes +1, up to 5. A unit that would surrender to Heat of Battle goes "
                              "berserk instead.")));
  AC_EACH_ENTITY (AcUfPatrol, patrol, world, &ac_uf_patrol_kind)
    if (patrol->entity.side == part->entity.side)
      {
        g_autofree char *what = ac_uf_patrol_message (patrol);

        add_note (part, N_ ("Patrols."),
                  ac_has_text (patrol->result) ? ac_message (N_ ("%s: %s"), what, patrol->result)
                                               : ac_message (N_ ("%s."), what));
      }
  AC_EACH (AcUfPlanned, card, ac_uf_hand (world, part->entity.side)->planning)
    ac_list_add (hand, ", ", "%d × %s", card->count, card->name);
  add_note (part, N_ ("Planning Hand."),
            hand->len ? ac_message (N_ ("%s."), hand->str) : ac_message (N_ ("No cards.")));
}

static void
brief (const AcWorld *world, AcUfPart *part)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);

  part->san = ac_uf_sector (world, part->entity.side)->san;
  note_support (part, part->oba, part->air, 1);
  note_missions (board, part);
  note_works (board, part);
  note_pending (world, part);
  note_cardless (world, part);
  note_cards (world, part, battle_of (world, part)->step);
}

AcEntity *
ac_uf_part_briefed (const AcWorld *world, const AcUfPart *part)
{
  AcUfPart *copy = ac_entity_copy (&part->entity);

  if (battle_of (world, part)->stage != AC_UF_FOUGHT)
    brief (world, copy);
  return &copy->entity;
}

void
ac_uf_part_record (AcWorld *fork, const AcUfPart *part)
{
  g_autoptr (GPtrArray) groups = ac_uf_part_groups (fork, part);

  for (guint i = 0; i < groups->len; i++)
    ac_record_copy (&ac_uf_fielded_kind.record, ac_world_create (fork, &ac_uf_fielded_kind, part->entity.side),
                    groups->pdata[i]);
  brief (fork, ac_world_edit (fork, part));
}

char *
ac_uf_duty_text (const AcWorld *world, const AcUfFielded *fielded)
{
  static const char *const edges[] = {
    [AC_UF_WEST] = N_ ("the west edge"),
    [AC_UF_EAST] = N_ ("the east edge"),
    [AC_UF_NORTH] = N_ ("the north edge"),
    [AC_UF_SOUTH] = N_ ("the south edge"),
  };

  if (fielded->duty == AC_UF_ENTERS)
    return g_strdup_printf (_ ("Enters on turn %d along %s."), fielded->turn,
                            _ (edges[ac_uf_sector (world, fielded->entity.side)->edge]));

  g_autofree char *where = ac_message_render_take (ac_uf_ground_whereabouts (world, fielded->at));
  if (fielded->duty == AC_UF_JOINS)
    return g_strdup_printf (_ ("Holds at %s, and joins the attack on turn %d."), where, fielded->turn);
  return g_strdup_printf (fielded->duty == AC_UF_ATTACKS ? _ ("Attacks from %s.") : _ ("Holds at %s."), where);
}
