/* One force's purchases: its budgets across the top, counters to click on the left, and its list on the right. */
#include "app/asl/purchases/purchase-dialog.h"

#include "app/asl/purchases/buyer.h"
#include "app/forms/widgets.h"
#include "rules/asl/purchases/quartermaster.h"

#define DIALOG_WIDTH 1120
#define PANE_HEIGHT 300
#define BODY_HEIGHT 430

GtkWidget *
ac_buyer_pane (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height",
                       PANE_HEIGHT, "vexpand", TRUE, "child",
                       g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL), NULL);
}

/* Takes `figure`. */
static void
add_gauge (AcBuyer *self, const char *title, char *figure, AcTally tally, bool broken)
{
  GtkWidget *card = ac_append (self->gauges, ac_column (3, broken ? "card gauge broken" : "card gauge"));
  GtkWidget *bar = ac_named (gtk_progress_bar_new (), title);

  ac_append (card, ac_short_label (title, "caption dim-label"));
  ac_append (card, ac_short_label (figure, "figure"));
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (ac_append (card, bar)),
                                 tally.limit > 0 ? MIN ((double) tally.used / tally.limit, 1) : tally.used > 0);
  g_free (figure);
}

static void
add_budget (AcBuyer *self, const char *title, AcTally tally)
{
  int left = tally.limit - tally.used;

  add_gauge (self, title, g_strdup_printf (left < 0 ? _ ("%d over %d") : _ ("%d left of %d"), abs (left), tally.limit),
             tally, left < 0);
}

static void
show_gauges (AcBuyer *self)
{
  const AcAudit *audit = self->audit;
  AcSnipers snipers = audit->snipers;

  ac_clear_children (self->gauges);
  if (audit->debt.limit > 0)
    add_gauge (self, _ ("BPV to detach"), g_strdup_printf (_ ("%d sent of %d"), audit->debt.used, audit->debt.limit),
               audit->debt, audit->debt.used < audit->debt.limit);
  add_budget (self, _ ("BPV to spend"), audit->spending);
  add_budget (self, _ ("BPV to exchange"), audit->exchange);
  if (self->part->allowance.on_boards)
    add_budget (self, _ ("Fortification points"), audit->works);
  add_gauge (self, _ ("SAN so far"),
             snipers.excess > 0 ? g_strdup_printf (_ ("%d, enemy’s −%d"), snipers.san, snipers.excess)
                                : g_strdup_printf ("%d", snipers.san),
             (AcTally){ snipers.san, AC_MOST_SAN }, false);
}

void
ac_buyer_changed (AcBuyer *self, bool lines)
{
  bool allowable = false;

  g_clear_pointer (&self->audit, ac_audit_free);
  self->audit = ac_audit_new (ac_room_world (self->room), self->part, &self->args->requisition);
  AC_EACH (AcPurchaseFault, fault, self->audit->faults)
    allowable |= !fault->fatal;

  show_gauges (self);
  ac_shop_refresh (self->shop);
  if (lines)
    ac_basket_rebuild (self->basket);
  ac_basket_refresh (self->basket);
  gtk_widget_set_visible (self->overrule, allowable && ac_room_is_referee (self->room));
  ac_dialog_hide_refusal (self->dialog);
}

static void
on_staff (AcBuyer *self)
{
  /* A list that is already at fault cannot be completed. */
  AC_EACH (AcPurchaseFault, fault, self->audit->faults)
    if (fault->field != AC_ASK_DETACH || self->audit->debt.used >= self->audit->debt.limit || fault->fatal)
      ac_record_reset (&ac_requisition_record, &self->args->requisition);
  ac_quartermaster_complete (ac_room_world (self->room), self->part, &self->args->requisition);
  ac_buyer_changed (self, true);
}

static void
on_clear (AcBuyer *self)
{
  ac_record_reset (&ac_requisition_record, &self->args->requisition);
  ac_buyer_changed (self, true);
}

static GtkWidget *
make_footer (AcBuyer *self)
{
  GtkWidget *row = ac_row (8, NULL);

  gtk_widget_set_tooltip_text (
      ac_append (row, ac_button (_ ("Let the Staff Choose"), NULL, G_CALLBACK (on_staff), self)),
      _ ("Spend whatever is left, by a house rule. A list with faults is begun again."));
  ac_append (row, ac_button (_ ("Start Again"), "flat", G_CALLBACK (on_clear), self));
  self->overrule = ac_append (row, ac_named (gtk_entry_new (), _ ("Reason for overruling")));
  g_object_set (self->overrule, "placeholder-text", _ ("To allow it all the same, give a reason for the journal"),
                "hexpand", TRUE, "halign", GTK_ALIGN_END, "width-chars", 48, "max-length", AC_MAX_NAME,
                "activates-default", TRUE, NULL);
  return row;
}

static bool
buy (gpointer data, GError **error)
{
  AcBuyer *self = data;

  ac_set_text (&self->args->overrule,
               gtk_widget_get_visible (self->overrule) ? gtk_editable_get_text (GTK_EDITABLE (self->overrule)) : "");
  if (!ac_room_run (self->room, &ac_asl_purchase, self->args, error))
    return false;
  ac_room_notice (self->room, _ ("Purchases made"), true);
  return true;
}

static void
free_buyer (gpointer data)
{
  AcBuyer *self = data;

  ac_audit_free (self->audit);
  ac_boxed_free (self->args);
  ac_entity_unref ((AcEntity *) self->part);
  g_object_unref (self->room);
  g_free (self);
}

bool
ac_ask_purchases (AcRoom *room, AcId unit)
{
  const AcPart *part = ac_part_buying (ac_room_world (room), unit);
  if (!part)
    return false;

  AcBuyer *self = g_new0 (AcBuyer, 1);
  g_autofree char *title = g_strdup_printf (_ ("Purchases: %s"), part->name);
  GtkWidget *parent = GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())));

  *self = (AcBuyer){ g_object_ref (room), (const AcPart *) ac_entity_ref (&part->entity),
                     ac_boxed_new (&ac_asl_purchase.args) };
  self->args->unit = part->unit;
  ac_record_copy (&ac_requisition_record, &self->args->requisition, &part->requisition);
  self->dialog = ac_dialog_new (parent, title, _ ("Buy"), buy, self, free_buyer);

  GtkWidget *body = ac_styled (ac_dialog_body (self->dialog), "purchases");
  self->gauges = ac_append (body, ac_row (10, NULL));
  gtk_box_set_homogeneous (GTK_BOX (self->gauges), TRUE);

  GtkWidget *columns = ac_append (body, ac_row (14, NULL));
  gtk_widget_set_size_request (columns, -1, BODY_HEIGHT);
  ac_append (columns, ac_shop_new (self));
  ac_append (columns, ac_basket_new (self));
  ac_append (body, make_footer (self));
  ac_buyer_changed (self, true);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (self->dialog);
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self->dialog)));
  return true;
}
