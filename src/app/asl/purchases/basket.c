/* The requisition as a list, with each fault under the line or the heading that it belongs to. */
#include "app/asl/purchases/buyer.h"
#include "app/forms/widgets.h"
#include "base/list-text.h"

#define BASKET_WIDTH 350

struct AcBasket
{
  AcBuyer *buyer;
  GtkWidget *list, *empty;
  GPtrArray *sections, *rows;
};

typedef struct
{
  AcAsk ask;
  AcGroup group;
  GtkWidget *box, *lines, *total, *note, *fault;
} Section;

typedef struct
{
  AcBasket *basket;
  AcAsk ask;
  int line;
  int *count; /* In the requisition, so the row goes whenever a line comes or goes. */
  GtkWidget *spin, *fault;
} Row;

static void
on_count (GtkSpinButton *spin, Row *row)
{
  *row->count = gtk_spin_button_get_value_as_int (spin);
  ac_buyer_changed (row->basket->buyer, false);
}

static void
on_remove (Row *row)
{
  AcBuyer *buyer = row->basket->buyer;

  if (row->ask < AC_N_ASKED_LISTS)
    ac_requisition_remove (&buyer->args->requisition, row->ask, row->line);
  else
    *row->count = 0;
  ac_buyer_changed (buyer, true);
}

static void
add_row (const Section *section, const char *heading, const char *title, Row values)
{
  Row *row = g_memdup2 (&values, sizeof values);
  g_autofree char *number = g_strdup_printf (_ ("Number of %s (%s)"), title, heading);
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s (%s)"), title, heading);
  GtkWidget *line = ac_append (section->lines, ac_row (4, NULL));
  GtkWidget *spin = gtk_spin_button_new_with_range (1, row->ask == AC_ASK_SAN ? AC_MOST_SAN_BOUGHT : AC_MAX_COUNT, 1);

  ac_append (line, ac_short_label (title, NULL));
  g_object_set (ac_append (line, ac_named (spin, number)), "value", (double) *row->count, "width-chars", 3, NULL);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_count), row);
  ac_append (line, ac_icon_button ("user-trash-symbolic", remove, G_CALLBACK (on_remove), row));
  row->spin = spin;
  row->fault = ac_append (section->lines, ac_label ("", "caption fault"));
  g_object_set_data_full (G_OBJECT (spin), "row", row, g_free);
  g_ptr_array_add (row->basket->rows, row);
}

static Section *
add_section (AcBasket *self, AcAsk ask, AcGroup group, const char *heading)
{
  Section *section = g_memdup2 (&(Section){ ask, group, ac_column (3, "basket-section") }, sizeof (Section));
  GtkWidget *head = ac_append (ac_append (self->list, section->box), ac_row (6, NULL));
  GArray *lines = ac_requisition_lines (&self->buyer->args->requisition, ask);

  ac_append (head, ac_short_label (heading, "heading"));
  section->total = ac_append (head, ac_styled (gtk_label_new (""), "dim-label numeric"));
  section->fault = ac_append (section->box, ac_label ("", "caption fault"));
  section->lines = ac_append (section->box, ac_column (3, NULL));
  section->note = ac_append (section->box, ac_label ("", "caption dim-label"));
  g_ptr_array_add (self->sections, section);
  for (guint i = 0; i < lines->len; i++)
    {
      AcRequisitionLine *line = &g_array_index (lines, AcRequisitionLine, i);
      g_autofree char *title = ac_work_title (&(AcWork){ line->name, ask == AC_ASK_WORKS ? line->arc : 0 });

      if (ask != AC_ASK_ATTACH || line->group == group)
        add_row (section, heading, title, (Row){ self, ask, (int) i, &line->count });
    }
  return section;
}

void
ac_basket_rebuild (AcBasket *self)
{
  AcRequisition *asked = &self->buyer->args->requisition;

  /* A spin button that loses the focus reports its value, and the line that it stood for may have gone. */
  for (guint i = 0; i < self->rows->len; i++)
    g_signal_handlers_disconnect_by_data (((Row *) self->rows->pdata[i])->spin, self->rows->pdata[i]);
  g_ptr_array_set_size (self->rows, 0);
  g_ptr_array_set_size (self->sections, 0);
  ac_clear_children (self->list);

  add_section (self, AC_ASK_DETACH, 0, _ ("Detached"));
  add_section (self, AC_ASK_EXCHANGE, 0, _ ("Exchanged"));
  for (AcGroup group = 0; group < AC_N_GROUPS; group++)
    add_section (self, AC_ASK_ATTACH, group, _ (ac_group_choices[group].label));

  Section *support = add_section (self, AC_ASK_OBA, 0, _ ("Support"));
  if (asked->san > 0)
    add_row (support, _ ("Support"), _ ("SAN increases"), (Row){ self, AC_ASK_SAN, AC_WHOLE_FIELD, &asked->san });
  if (asked->mol > 0)
    add_row (support, _ ("Support"), _ ("Squads with MOL"), (Row){ self, AC_ASK_MOL, AC_WHOLE_FIELD, &asked->mol });
  add_section (self, AC_ASK_GUNS_FOR_OBA, 0, _ ("Guns for OBA"));
  add_section (self, AC_ASK_WORKS, 0, _ ("Fortifications"));
}

/* Takes `text`, and gives whether there is any. */
static bool
show_text (GtkWidget *label, char *text)
{
  bool any = ac_has_text (text);

  g_object_set (label, "label", any ? text : "", "visible", any, NULL);
  g_free (text);
  return any;
}

static char *
faults_at (const AcAudit *audit, AcAsk ask, int line)
{
  GString *text = g_string_new (NULL);

  AC_EACH (AcPurchaseFault, fault, audit->faults)
    if (fault->field == ask && fault->line == line)
      {
        g_autofree char *words = ac_message_render (fault->text);
        ac_list_add (text, " ", "%s", words);
      }
  return g_string_free (text, FALSE);
}

static char *
total_of (const AcAudit *audit, const Section *section)
{
  int bpv = audit->group_bpv[section->group];
  int price = audit->group_price[section->group];

  switch (section->ask)
    {
    case AC_ASK_ATTACH:
      return price == bpv ? g_strdup_printf (_ ("%d BPV"), price) : g_strdup_printf (_ ("%d for %d BPV"), bpv, price);
    case AC_ASK_OBA:
      return g_strdup_printf (_ ("%d BPV"), audit->support_price);
    case AC_ASK_DETACH:
      return g_strdup_printf (_ ("%d BPV"), audit->debt.used);
    case AC_ASK_EXCHANGE:
      return g_strdup_printf (_ ("+%d BPV"), audit->exchange.used);
    case AC_ASK_WORKS:
      return g_strdup_printf (ngettext ("%d point", "%d points", audit->works.used), audit->works.used);
    default:
      return NULL;
    }
}

/* What goes with the detachments is told under the last list that sends any. */
static bool
is_last_to_send (const AcRequisition *asked, AcAsk ask)
{
  for (AcAsk list = AC_ASK_GUNS_FOR_OBA; list >= AC_ASK_DETACH; list--)
    if (ac_requisition_lines (asked, list)->len > 0)
      return list == ask;
  return false;
}

static char *
note_of (const AcBuyer *buyer, const Section *section)
{
  bool attached = section->ask == AC_ASK_ATTACH;
  g_autofree char *standing = ac_works_text (buyer->part->allowance.standing);
  g_autofree char *pieces = ac_pieces_text (attached ? buyer->audit->coming[section->group] : buyer->audit->going);

  if (section->ask == AC_ASK_WORKS && *standing)
    return g_strdup_printf (_ ("Already standing: %s"), standing);
  if (*pieces && (attached || is_last_to_send (&buyer->args->requisition, section->ask)))
    return g_strdup_printf (attached ? _ ("With them, free: %s") : _ ("Also leaving: %s"), pieces);
  return NULL;
}

void
ac_basket_refresh (AcBasket *self)
{
  const AcAudit *audit = self->buyer->audit;
  bool any = false;
  bool attachments_blamed = false;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = self->rows->pdata[i];
      show_text (row->fault, faults_at (audit, row->ask, row->line));
    }
  for (guint i = 0; i < self->sections->len; i++)
    {
      const Section *section = self->sections->pdata[i];
      bool shown = gtk_widget_get_first_child (section->lines) != NULL;
      bool blamed = section->ask != AC_ASK_ATTACH || (shown && !attachments_blamed);

      attachments_blamed |= section->ask == AC_ASK_ATTACH && shown;
      show_text (section->total, total_of (audit, section));
      shown |= show_text (section->note, note_of (self->buyer, section));
      shown |= show_text (section->fault, blamed ? faults_at (audit, section->ask, AC_WHOLE_FIELD) : NULL);
      gtk_widget_set_visible (section->box, shown);
      any |= shown;
    }
  gtk_widget_set_visible (self->empty, !any);
}

static void
free_basket (gpointer data)
{
  AcBasket *self = data;

  g_ptr_array_unref (self->sections);
  g_ptr_array_unref (self->rows);
  g_free (self);
}

GtkWidget *
ac_basket_new (AcBuyer *buyer)
{
  AcBasket *self = buyer->basket = g_new0 (AcBasket, 1);
  GtkWidget *column = ac_column (0, NULL);
  GtkWidget *pane = ac_styled (ac_buyer_pane (column), "card basket");

  *self = (AcBasket){ buyer, ac_append (column, ac_column (0, NULL)),
                      .sections = g_ptr_array_new_with_free_func (g_free), .rows = g_ptr_array_new () };
  self->empty = ac_append (
      column, ac_label (_ ("Click a counter to add it here, or let the staff choose."), "nothing-here dim-label"));
  g_object_set (pane, "width-request", BASKET_WIDTH, "hexpand", FALSE, NULL);
  g_object_set_data_full (G_OBJECT (pane), "basket", self, free_basket);
  return pane;
}
