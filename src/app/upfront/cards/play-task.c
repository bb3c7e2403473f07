/* Playing one card: its face, the uses that are legal now, and the form for the one that is picked. */
#include "app/forms/drawing-view.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/decision-form.h"
#include "app/room/ask.h"
#include "app/upfront/cards/cards-ui.h"
#include "app/upfront/ground/ground-ui.h"
#include "base/list-text.h"
#include "rules/upfront/cards/faces.h"
#include "rules/upfront/cards/piles.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"
#include "rules/upfront/ground/shown.h"

#define FACE_WIDTH 116

typedef struct
{
  AcRoom *room;
  AcId side;
  int card;
  AcUfUse use;
  AcDecisionForm *decision;
  AcUfPlay *play;
  GArray *fires; /* int: the cards that pay for a purchase. */
  AcUfBoard *board;
  char *hexes; /* As typed. */
  GtkWidget *summary;
} Playing;

static void
free_playing (gpointer data)
{
  Playing *self = data;

  g_clear_pointer (&self->fires, g_array_unref);
  g_clear_pointer (&self->board, ac_uf_board_free);
  g_free (self->hexes);
  g_free (self);
}

static GtkWidget *
new_form (Playing *self)
{
  GtkWidget *form = ac_column (10, "compact");

  g_object_set_data_full (G_OBJECT (form), "playing", self, free_playing);
  return form;
}

int
ac_uf_card_in_play (AcRoom *room)
{
  const Playing *self =
      ac_room_task (room) ? g_object_get_data (G_OBJECT (ac_room_task (room)->form), "playing") : NULL;

  return self ? self->card : 0;
}

static AcClockText
clock_after (const AcWorld *world, int steps)
{
  return ac_clock (ac_uf_step_time (world, ac_uf_step (world) + steps));
}

static char *
bill_text (const AcWorld *world, const AcUfPlay *play)
{
  AcUfPurchase purchase = ac_uf_purchase_of (world, play);
  int price = 0;

  if (play->purchases->len > 0)
    ac_uf_purchases_price (world, play->side, play->purchases, &price, NULL);
  return g_strdup_printf (_ ("%d of %d CPP spent · due at %s"), price + play->works, purchase.cpp,
                          clock_after (world, play->ford ? 0 : purchase.delay).text);
}

static char *
target_text (const AcWorld *world, const AcUfPlay *play)
{
  g_autoptr (GError) error = NULL;

  if (!ac_point_is_set (play->at))
    return g_strdup (_ ("No target yet"));
  if (!ac_uf_check_target (world, play->side, play->at, &error))
    return g_strdup (error->message);

  g_autofree char *where = ac_message_render_take (ac_uf_ground_whereabouts (world, play->at));
  return g_strdup_printf (_ ("Target: %s"), where);
}

/* NULL for a use that needs none. */
static char *
summary_text (const Playing *self)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcUfPlay *play = self->play;
  AcUfFace face = ac_uf_face (world, self->side, self->card);

  switch (self->use)
    {
    case AC_UF_USE_ATTACK:
      return g_strdup_printf (_ ("%d of %d named · due at %s"), (int) play->groups->len + play->oba + play->air,
                              face.value, clock_after (world, face.factors).text);
    case AC_UF_USE_BUY:
    case AC_UF_USE_RUSH:
      return bill_text (world, play);
    case AC_UF_USE_CALL:
      return target_text (world, play);
    default:
      return NULL;
    }
}

static void
refresh (Playing *self)
{
  if (self->fires)
    {
      self->play->card = self->fires->len ? g_array_index (self->fires, int, 0) : 0;
      g_array_set_size (self->play->with, 0);
      if (self->fires->len > 1)
        g_array_append_vals (self->play->with, &g_array_index (self->fires, int, 1), self->fires->len - 1);
    }

  g_autofree char *summary = summary_text (self);
  g_object_set (self->summary, "label", summary ? summary : "", "visible", summary != NULL, NULL);
  ac_decision_form_rehearse (self->decision);
}

static void
picked (gpointer data, AcVec at)
{
  Playing *self = data;

  self->play->at = ac_uf_hex_centre (self->board, ac_uf_hex (self->board, ac_vec_round (at)));
  refresh (self);
  ac_room_repaint (self->room);
}

static void
on_hex_typed (Playing *self)
{
  g_autoptr (GArray) hexes = ac_uf_hexes_read (self->board, NULL, self->hexes, NULL);

  if (ac_length (hexes) == 1)
    picked (self, ac_vec (ac_uf_hex_centre (self->board, g_array_index (hexes, AcCell, 0))));
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Playing *self = data;
  AcRgb colour = ac_side_rgb (ac_room_view (self->room), self->side);

  if (ac_point_is_set (self->play->at))
    ac_uf_show_hex (self->board, scene, ac_uf_hex (self->board, self->play->at),
                    (AcPen){ { colour, 0.35 }, AC_SOLID (colour), 0.12 }, 1.4);
}

static bool
confirm (gpointer data, GError **error)
{
  Playing *self = data;

  if (!ac_forms_check (gtk_widget_get_parent (self->summary), error)
      || !ac_decision_form_confirm (self->decision, error))
    return false;
  ac_uf_notice_step (self->room);
  return true;
}

static void
add_fields (Playing *self, GtkWidget *form, const AcCommand *command)
{
  g_autoptr (AcChoices) choices =
      ac_system_choices (ac_room_system (self->room), ac_room_view (self->room), command, self->play);
  g_autoptr (JsonObject) settled = json_object_new ();

  AC_EACH_FIELD (field, &command->args)
    {
      const AcOffer *offer = ac_choices_find (choices, field->name);
      bool is_fires = g_str_equal (field->name, "with");

      if (offer && (offer->hidden || offer->options))
        json_object_set_null_member (settled, field->name);
      if (!offer || !offer->options || g_str_equal (field->name, "card") || (is_fires && offer->options->len < 2))
        continue;
      if (is_fires)
        g_array_append_val ((self->fires = ac_array_new (sizeof (int), NULL)), self->play->card);
      ac_append (form, ac_uf_offer_list_new (offer, field, is_fires ? &self->fires : ac_field_value (field, self->play),
                                             G_CALLBACK (refresh), self));
    }
  json_object_set_null_member (settled, "breeze");
  if (ac_uf_face (ac_room_world (self->room), self->side, self->card).type != AC_UF_RADIO)
    json_object_set_null_member (settled, "text");
  g_signal_connect_swapped (
      ac_append (form, ac_form_new (&command->args, self->play, (AcFormOptions){ .settled = settled })), "changed",
      G_CALLBACK (refresh), self);
}

static void
begin_form (Playing *self, GtkWidget *form, const AcCommand *command, JsonObject *given, const char *verb)
{
  AcTask task = { form, .verb = verb, .confirm = confirm, .data = self };

  self->decision = ac_decision_form_new (self->room, command, given);
  if (!self->decision)
    {
      g_object_unref (g_object_ref_sink (form));
      return;
    }
  self->play = ac_decision_form_args (self->decision);
  self->summary = ac_append (form, ac_label ("", "heading"));
  if (self->use == AC_UF_USE_CALL)
    {
      self->board = ac_uf_board_new (ac_room_world (self->room));
      task.hint = _ ("Click the target hex");
      task.picked = picked;
      task.sketch = sketch;
      ac_append (form, ac_uf_hex_entry_new (&self->hexes, "K5", G_CALLBACK (on_hex_typed), self));
    }
  add_fields (self, form, command);
  ac_append (form, ac_decision_form_widget (self->decision));
  refresh (self);
  ac_room_begin_task (self->room, task);
}

static void begin_use (AcRoom *room, AcId side, int card, AcUfUse use);

static void
on_use (GtkWidget *button, Playing *self)
{
  begin_use (self->room, self->side, self->card, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "use")));
}

/* The legal uses become buttons, and the rules that bar the rest are said once each. */
static void
add_uses (Playing *self, GtkWidget *column, GtkWidget *form)
{
  const AcWorld *world = ac_room_world (self->room);
  AcUfFace face = ac_uf_face (world, self->side, self->card);
  g_autoptr (GString) barred = g_string_new (NULL);

  for (AcUfUse use = 0; use < AC_UF_N_USES; use++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = ac_uf_use_text (use, face);

      if (!ac_uf_has_use (face.type, use))
        continue;
      if (ac_uf_may_use (world, self->side, self->card, use, &error))
        {
          GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", text, "active", use == self->use, NULL);

          g_object_set_data (G_OBJECT (button), "use", GUINT_TO_POINTER (use));
          g_signal_connect (ac_append (column, ac_wrap_button (button)), "clicked", G_CALLBACK (on_use), self);
        }
      else if (use != AC_UF_USE_MAKE_GOOD && !strstr (barred->str, error->message))
        ac_list_add (barred, " ", "%s", error->message);
    }
  if (barred->len)
    ac_append (form, ac_label (barred->str, "caption dim-label"));
}

static void
replace_card (Playing *self)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("side", self->side);

  json_object_set_int_member (given, "instead", self->card);
  ac_ask_command (self->room, ac_room_task (self->room)->form, &ac_uf_enter, given);
}

static JsonObject *
settle_use (const AcWorld *world, AcId side, int card, AcUfUse use)
{
  JsonObject *given = ac_args_with_id ("side", side);

  if (use == AC_UF_USE_BREEZE)
    {
      ac_json_set_id (given, "call", ac_uf_first_target (world, side, use));
      json_object_set_boolean_member (given, "breeze", TRUE);
    }
  else if (use == AC_UF_USE_RUSH)
    json_object_set_boolean_member (given, "ford", TRUE);
  else
    json_object_set_int_member (given, "card", card);
  return given;
}

static void
begin_use (AcRoom *room, AcId side, int card, AcUfUse use)
{
  const AcWorld *world = ac_room_world (room);
  AcUfFace face = ac_uf_face (world, side, card);
  g_autofree char *name = ac_message_render_take (ac_uf_face_message (face));
  Playing *self = g_memdup2 (&(Playing){ room, side, card, use }, sizeof (Playing));
  GtkWidget *form = new_form (self);
  GtkWidget *top = ac_append (form, ac_row (12, NULL));

  ac_append (top, ac_face_view_new (ac_uf_draw_face (face, card), _ ("The card in hand"), FACE_WIDTH));

  GtkWidget *column = ac_append (top, ac_column (4, "card-uses"));
  gtk_widget_set_hexpand (column, TRUE);
  ac_append (column, ac_label (name, "title-4"));
  add_uses (self, column, form);
  if (ac_room_is_referee (room) && ac_uf_table (world)->real_deck)
    ac_append (column, ac_button (_ ("Correct the Card…"), "flat dim-label", G_CALLBACK (replace_card), self));
  if (use == AC_UF_N_USES)
    {
      ac_room_begin_task (room, (AcTask){ form, .data = self });
      return;
    }

  g_autoptr (JsonObject) given = settle_use (world, side, card, use);
  begin_form (self, form, ac_uf_use_command (use), given,
              use == AC_UF_USE_DISCARD ? _ ("Discard the Card") : _ ("Play the Card"));
}

void
ac_uf_begin_play (AcRoom *room, AcId side, int card)
{
  AcUfUse use = 0;

  while (use < AC_UF_N_USES && !ac_uf_may_use (ac_room_world (room), side, card, use, NULL))
    use++;
  begin_use (room, side, card, use);
}

void
ac_uf_begin_giving_up (AcRoom *room, JsonObject *given)
{
  const AcWorld *world = ac_room_world (room);
  AcId side = ac_json_id (given, "side");
  const AcUfActivity *activity = ac_uf_activity (world, ac_uf_first_target (world, side, AC_UF_USE_MAKE_GOOD));
  if (!activity)
    return;

  Playing *self = g_memdup2 (&(Playing){ room, side, .use = AC_UF_N_USES }, sizeof (Playing));
  GtkWidget *form = new_form (self);
  g_autofree char *what = ac_message_render_take (ac_uf_activity_message (world, activity));
  g_autofree char *words =
      g_strdup_printf (_ ("It costs %d CPP, and the Sniper has left %d. Say which purchases to give up, "
                          "or cancel and make the loss good with a Fire card."),
                       ac_uf_group_price (world, ac_uf_activity_group (activity)), activity->cpp);

  ac_append (form, ac_label (what, "title-4"));
  ac_append (form, ac_label (words, NULL));
  ac_append (form, ac_label (_ ("Give up"), "heading"));
  begin_form (self, form, &ac_uf_give_up, given, _ (ac_uf_give_up.title));
}

static void
play_breeze (Playing *self)
{
  g_autoptr (GError) error = NULL;

  self->play->breeze = true;
  if (!confirm (self, &error))
    ac_room_notice (self->room, error->message, false);
}

void
ac_uf_begin_answer (AcRoom *room, JsonObject *given)
{
  const AcWorld *world = ac_room_world (room);
  const AcUfCall *call = ac_world_get (world, &ac_uf_call_kind, ac_json_id (given, "call"));
  if (!call)
    return;

  Playing *self = g_memdup2 (&(Playing){ room, ac_json_id (given, "side"), .use = AC_UF_N_USES }, sizeof (Playing));
  GtkWidget *form = new_form (self);
  GtkWidget *top = ac_append (form, ac_row (12, NULL));
  AcUfFace face = { call->smoke ? AC_UF_SMOKE : AC_UF_RADIO };

  ac_append (top, ac_face_view_new (ac_uf_draw_face (face, 0), _ ("The enemy’s card"), FACE_WIDTH));

  GtkWidget *column = ac_append (top, ac_column (8, NULL));
  gtk_widget_set_hexpand (column, TRUE);
  ac_append (column, ac_label (ac_side_name (world, self->side), "title-4"));
  ac_append (column,
             ac_label (_ ("A Breeze would cancel this. Every side is asked, whether or not it holds one."), NULL));
  if (ac_uf_card_for (world, self->side, AC_UF_USE_BREEZE))
    ac_append (column, ac_button (_ ("Play the Breeze"), NULL, G_CALLBACK (play_breeze), self));
  begin_form (self, form, &ac_uf_answer, given, _ ("Let It Fall"));
}
