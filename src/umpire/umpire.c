#include "umpire/umpire.h"

#include "model/player.h"

static AcEntry *
referee_entry (const AcUmpire *umpire)
{
  return &g_array_index (umpire->entries, AcEntry, 0);
}

static void
stamp (const AcUmpire *umpire, AcEntry *entry, char *message)
{
  entry->turn = ac_campaign (umpire->world)->turn;
  entry->time = ac_campaign (umpire->world)->time;
  ac_take_text (&entry->text, message);
}

void
ac_umpire_take_log (AcUmpire *umpire, char *message)
{
  stamp (umpire, referee_entry (umpire), message);
}

void
ac_umpire_take_news (AcUmpire *umpire, AcId side, char *message)
{
  const AcEntity *told = ac_world_get (umpire->world, NULL, side);
  AcEntry *entry = ac_records_add (&umpire->entries, &ac_entry_record);

  entry->side = told && told->kind != &ac_side_kind ? told->side : side;
  entry->about = entry->side == side ? AC_NO_ID : side;
  entry->personal = told && told->kind == &ac_player_kind;
  stamp (umpire, entry, message);
}

AcEntry *
ac_umpire_last_news (AcUmpire *umpire)
{
  return &g_array_index (umpire->entries, AcEntry, umpire->entries->len - 1);
}

void
ac_umpire_take_announcement (AcUmpire *umpire, char *message)
{
  AC_EACH_ENTITY (AcEntity, side, umpire->world, &ac_side_kind)
    ac_umpire_take_news (umpire, side->id, g_strdup (message));
  ac_umpire_take_log (umpire, message);
}

guint
ac_umpire_count_details (const AcUmpire *umpire)
{
  return ac_length (referee_entry (umpire)->details);
}

AcDetail *
ac_umpire_detail (AcUmpire *umpire, guint index)
{
  return &g_array_index (referee_entry (umpire)->details, AcDetail, index);
}

AcDetail *
ac_umpire_take_detail (AcUmpire *umpire, char *message)
{
  AcDetail *detail = ac_array_grow (referee_entry (umpire)->details);

  detail->text = message;
  return detail;
}

AcDetail *
ac_umpire_take_shared_detail (AcUmpire *umpire, AcId told, char *message)
{
  ac_umpire_take_news (umpire, told, g_strdup (message));
  return ac_umpire_take_detail (umpire, message);
}

bool
ac_umpire_give (AcUmpire *umpire, const AcCommand *command, const void *args, GError **error)
{
  AcEntry outer = *referee_entry (umpire);
  guint first_detail = outer.details->len;

  referee_entry (umpire)->text = g_strdup (ac_term (command->title));

  bool done = ac_record_check (&command->args, args, error) && command->run (umpire, args, error);
  AcEntry *entry = referee_entry (umpire);

  g_array_insert_vals (entry->details, first_detail, &(AcDetail){ entry->text, entry->details->len > first_detail }, 1);
  entry->text = outer.text;
  entry->turn = outer.turn;
  entry->time = outer.time;
  return done;
}

char *
ac_overrule_dice_key (const AcOverrule *overrule)
{
  return g_strdup_printf ("%s/%d", overrule->key, overrule->rerolls);
}

/* The turn stands for the time, so that starting a march a minute later does not fish for other dice. */
static char *
make_key (const AcUmpire *umpire, const AcRulingType *type, AcAbout about)
{
  g_autofree char *subject = ac_id_to_text (about.subject);
  g_autofree char *other = ac_id_to_text (about.other);
  g_autofree char *moment = about.beat ? g_strdup_printf ("%d.%d", ac_campaign (umpire->world)->turn, about.beat)
                                       : g_strdup_printf ("%d", ac_campaign (umpire->world)->turn);
  g_autofree char *stem = g_strdup_printf ("%s/%s/%s/%s/", moment, type->name, subject, other);
  int occurrence = 0;

  AC_EACH (AcCard, card, referee_entry (umpire)->cards)
    occurrence += g_str_has_prefix (card->overrule.key, stem);
  return g_strdup_printf ("%s%d", stem, occurrence);
}

static AcOverrule *
choose_overrule (const AcUmpire *umpire, const AcRulingType *type, AcAbout about)
{
  const AcDiceSupply *supply = &umpire->supply;
  AcOverrule *overrule = ac_boxed_new (&ac_overrule_record);

  ac_take_text (&overrule->key, make_key (umpire, type, about));
  AC_EACH (AcOverrule, offered, supply->overrules)
    if (g_str_equal (offered->key, overrule->key))
      ac_record_copy (&ac_overrule_record, overrule, offered);

  g_autofree char *dice_key = ac_overrule_dice_key (overrule);
  const GArray *remembered = supply->remembered ? g_hash_table_lookup (supply->remembered, dice_key) : NULL;
  if (umpire->given_used < ac_length (supply->given))
    g_array_append_vals (overrule->dice, &g_array_index (supply->given, int, umpire->given_used),
                         supply->given->len - umpire->given_used);
  else if (overrule->dice->len == 0 && remembered && !ac_length (supply->given))
    g_array_append_vals (overrule->dice, remembered->data, remembered->len);
  return overrule;
}

static void
name_subject (const AcUmpire *umpire, AcCard *card, AcId id)
{
  const AcEntity *subject = ac_world_get (umpire->world, NULL, id);

  if (!subject)
    return;
  ac_set_text (&card->subject, ac_entity_name (subject));
  card->side = subject->kind == &ac_side_kind ? id : subject->side;
}

void
ac_rule (AcUmpire *umpire, const AcRulingType *type, AcAbout about, const void *facts, void *result)
{
  const AcDiceSupply *supply = &umpire->supply;
  bool all_given = ac_length (supply->given) > 0;
  ac_autoboxed AcOverrule *overrule = choose_overrule (umpire, type, about);
  g_autofree char *dice_key = ac_overrule_dice_key (overrule);
  AcCup cup = { overrule->dice, all_given ? NULL : supply->secret, dice_key, supply->stand_in_percent,
                supply->see_saw };
  AcCard *card = ac_records_add (&referee_entry (umpire)->cards, &ac_card_record);

  ac_record_init (&type->result, result);
  if (!about.mutual)
    name_subject (umpire, card, about.subject);
  if (umpire->error || !ac_ruling_run (type, umpire->world, facts, &cup, overrule, result, card, &umpire->error)
      || !ac_cup_check (&cup, !all_given, &umpire->error))
    return;

  umpire->given_used += cup.thrown;
  g_array_set_size (card->overrule.dice, MIN (cup.thrown, card->overrule.dice->len));
}

void
ac_umpire_wave_through (AcUmpire *umpire)
{
  GArray *cards = referee_entry (umpire)->cards;
  AcCard *card = &g_array_index (cards, AcCard, cards->len - 1);
  const AcOverrule *said = &card->overrule;

  card->aside = !ac_has_text (said->result) && said->rerolls == 0 && ac_length (said->dice) == 0
                && ac_length (said->adjustments) == 0;
}

void
ac_umpire_drop_ruling (AcUmpire *umpire)
{
  GArray *cards = referee_entry (umpire)->cards;

  ac_umpire_wave_through (umpire);
  if (g_array_index (cards, AcCard, cards->len - 1).aside)
    ac_records_remove (cards, &ac_card_record, cards->len - 1);
}
