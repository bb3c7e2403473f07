/* The referee's tables of prices and availability. */
#include "app/asl/purchases/purchase-dialog.h"
#include "app/asl/units/command-dialogs.h"
#include "app/asl/units/parts.h"
#include "app/forms/toggles.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/asl/purchases/prices.h"

#define DIALOG_WIDTH 820
#define PANE_HEIGHT 420

static void
on_tab (gpointer stack, gint64 field)
{
  gtk_stack_set_visible_child_name (stack, ac_asl_prices.args.fields[field].name);
}

static void
ask_prices (AcRoom *room, GtkWidget *parent)
{
  const AcRecord *record = &ac_asl_prices.args;
  const char *const headings[] = { _ ("Modules for sale"), _ ("Works, and their points"),
                                   _ ("Two dice, and the rarest piece that they allow (house rule)") };
  AcPriceArgs *args = ac_args_from (room, &ac_asl_prices, NULL);
  AcDialog *dialog = ac_command_dialog_new (room, parent, _ (ac_asl_prices.title), _ ("Apply"), &ac_asl_prices, args);
  GtkStack *stack = GTK_STACK (gtk_stack_new ());
  GtkWidget *tabs = ac_append (ac_dialog_body (dialog), ac_toggles_new (on_tab, stack));
  int count = G_N_ELEMENTS (headings);

  for (int i = 0; i < count; i++)
    {
      const AcField *field = &record->fields[i];
      GtkWidget *grid = ac_row_grid_new (room, field, args, NULL, headings[i], _ ("Add a Row"));

      ac_toggles_add (tabs, i, _ (field->label));
      gtk_stack_add_named (stack, ac_pane_new (grid, PANE_HEIGHT), field->name);
    }
  ac_toggles_add (tabs, count, _ ("SAN and MOL"));

  GtkWidget *extras = ac_form_new (record, args, (AcFormOptions){ AC_FIELDS ("san", "mol") });
  gtk_widget_set_valign (extras, GTK_ALIGN_START);
  gtk_stack_add_named (stack, extras, record->fields[count].name);
  ac_append (ac_dialog_body (dialog), GTK_WIDGET (stack));
  ac_toggles_set (tabs, 0);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}

void
ac_prices_campaign_items (GMenu *section)
{
  ac_menu_add_command (section, _ ("Prices…"), "room.decide", &ac_asl_prices, json_object_new ());
}

bool
ac_prices_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command)
{
  if (command == &ac_asl_prices && ac_room_is_referee (room))
    ask_prices (room, parent);
  else if (command == &ac_asl_prices)
    ac_room_notice (room, _ ("Only the referee can change prices."), false);
  return command == &ac_asl_prices;
}
