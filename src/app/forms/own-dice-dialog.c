/* Typing in dice that were rolled on the table. */
#include "app/forms/card-view.h"
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "engine/odds.h"

typedef struct
{
  AcCardContext context;
  GtkWidget *entry;
  GtkWidget *faces;
} OwnDice;

/* With no separator, "345" can only mean three small dice. */
static GArray *
read_faces (const OwnDice *self, GError **error)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (GArray) wanted = ac_card_dice_wanted (self->context.type, self->context.tables, self->context.card, NULL);
  g_autoptr (GString) spaced = g_string_new (NULL);
  GArray *faces = NULL;
  bool small = true;

  AC_EACH (AcDie, die, wanted)
    small &= die->faces < 10;
  for (const char *c = typed; *c; c++)
    g_string_append_printf (spaced, small && g_ascii_isdigit (*c) ? "%c " : "%c", *c);
  if (ac_value_parse (&ac_faces_field, spaced->str, NULL, &faces, NULL))
    return faces;
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("Type each die as a number, with spaces between."));
  return NULL;
}

/* A roll may call for a further die, so what is wanted is worked out afresh from what has been typed. */
static void
show_faces (OwnDice *self)
{
  g_autoptr (GArray) faces = read_faces (self, NULL);
  g_autoptr (GArray) wanted = ac_card_dice_wanted (self->context.type, self->context.tables, self->context.card, faces);

  for (guint i = 0; i < wanted->len; i++)
    {
      AcDie *die = &g_array_index (wanted, AcDie, i);
      if (i >= ac_length (faces) || g_array_index (faces, int, i) != die->value)
        die->value = 0;
    }
  ac_clear_children (self->faces);
  ac_append (self->faces, ac_dice_view_new (wanted));
}

static bool
use_dice (gpointer data, GError **error)
{
  OwnDice *self = data;
  g_autoptr (GArray) faces = read_faces (self, error);
  if (!faces)
    return false;

  g_autoptr (GArray) wanted = ac_card_dice_wanted (self->context.type, self->context.tables, self->context.card, faces);
  if (faces->len != wanted->len)
    return ac_refuse (error, ngettext ("This ruling takes %u die.", "This ruling takes %u dice.", wanted->len),
                      wanted->len);

  ac_autoboxed AcOverrule *overrule = ac_boxed_dup (&ac_overrule_record, &self->context.card->overrule);
  ac_value_copy (&ac_faces_field, &overrule->dice, &faces);

  /* New dice for a card that has been ruled on are meant to change its result. */
  if (ac_has_text (self->context.card->verdict))
    ac_set_text (&overrule->result, "");
  return self->context.overrule (self->context.data, overrule, error);
}

static void
free_own_dice (gpointer data)
{
  ac_boxed_free ((AcCard *) ((OwnDice *) data)->context.card);
  g_free (data);
}

void
ac_ask_own_dice (GtkWidget *parent, AcCardContext context)
{
  OwnDice *self = g_new0 (OwnDice, 1);
  AcDialog *dialog = ac_dialog_new (parent, _ ("Own Dice"), _ ("Use Dice"), use_dice, self, free_own_dice);
  GtkWidget *body = ac_dialog_body (dialog);

  self->context = context;
  self->context.card = ac_boxed_dup (&ac_card_record, context.card);
  ac_append (body, ac_label (_ (context.type->title), "heading"));
  ac_append (
      body, ac_label (_ ("Roll these dice, and type them in the order shown on the card, with spaces between."), NULL));
  self->faces = ac_append (body, ac_row (6, NULL));
  self->entry = ac_append (body, ac_named (g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, NULL), _ ("Dice")));
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (show_faces), self);
  show_faces (self);
  ac_dialog_present (dialog);
}
