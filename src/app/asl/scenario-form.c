/* Setting a battle up: its title, its boards, and each side's victory conditions. */
#include "app/asl/asl-ui.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "rules/asl/wording.h"

typedef struct
{
  AcRoom *room;
  AcScenarioArgs *args;
  void (*changed) (gpointer);
  gpointer data;
  GtkWidget *boards, *depth, *warning, *more, *fewer;
  GtkWidget *terms[2]; /* By AcBattleRole. */
} ScenarioForm;

static const AcBattle *
battle_of (const ScenarioForm *self)
{
  return ac_open_battle (ac_room_world (self->room));
}

static const AcPart *
part_of (const ScenarioForm *self, AcBattleRole role)
{
  return ac_part (ac_room_world (self->room),
                  role == AC_ATTACKER ? battle_of (self)->attacker : battle_of (self)->defender);
}

static void
on_ticked (GtkCheckButton *check, ScenarioForm *self)
{
  *(bool *) g_object_get_data (G_OBJECT (check), "flag") = gtk_check_button_get_active (check);
  self->changed (self->data);
}

static void
add_tick (ScenarioForm *self, GtkWidget *box, const char *text, bool *flag, const char *classes)
{
  GtkWidget *check = ac_append (
      box,
      ac_named (g_object_new (GTK_TYPE_CHECK_BUTTON, "child", ac_label (text, classes), "active", *flag, NULL), text));

  g_object_set_data (G_OBJECT (check), "flag", flag);
  g_signal_connect (check, "toggled", G_CALLBACK (on_ticked), self);
}

static void
show_terms (ScenarioForm *self, AcBattleRole role)
{
  const AcPart *part = part_of (self, role);
  AcTerms *terms = role == AC_ATTACKER ? &self->args->attacker : &self->args->defender;
  AcClauseFacts facts = ac_clause_facts (&battle_of (self)->scenario, part, self->args->grounds.feature);
  g_autofree char *heading = g_strdup_printf (_ ("%s must"), part->name);
  GtkWidget *box = self->terms[role];

  ac_clear_children (box);

  GtkWidget *head = ac_append (box, ac_row (8, NULL));
  ac_append (head, ac_swatch (ac_side_rgb (ac_room_view (self->room), part->entity.side)));
  ac_append (head, ac_short_label (heading, "heading"));
  AC_EACH_MUTABLE (AcClause, clause, terms->clauses)
    {
      g_autofree char *text = ac_clause_text (clause, &facts);
      add_tick (self, box, text, &clause->ticked, NULL);
    }
  if (terms->clauses->len > 1)
    add_tick (self, box, _ ("All of those ticked, and not just one"), &terms->all, "caption dim-label");
}

static void
changed (ScenarioForm *self)
{
  const AcGrounds *grounds = &self->args->grounds;
  g_autofree char *depth = ac_boards_text (grounds);

  gtk_label_set_label (GTK_LABEL (self->depth), depth);
  gtk_widget_set_visible (self->warning, ac_grounds_too_shallow (ac_room_world (self->room), grounds,
                                                                 part_of (self, AC_DEFENDER)->posture));
  gtk_widget_set_sensitive (self->more, grounds->boards->len < AC_MAX_BOARDS);
  gtk_widget_set_sensitive (self->fewer, grounds->boards->len > 1);
  show_terms (self, AC_ATTACKER);
  show_terms (self, AC_DEFENDER);
  self->changed (self->data);
}

static void
on_terrain (GtkDropDown *choice, GParamSpec *property, AcBoard *board)
{
  board->terrain = gtk_drop_down_get_selected (choice);
}

static void
on_number (GtkEditable *entry, AcBoard *board)
{
  ac_set_text (&board->number, gtk_editable_get_text (entry));
}

static void
add_board (ScenarioForm *self, AcBoard *board, int number)
{
  GtkStringList *terrains = gtk_string_list_new (NULL);
  g_autofree char *terrain_name = g_strdup_printf (_ ("Terrain of board %d"), number);
  g_autofree char *number_name = g_strdup_printf (_ ("Number of board %d"), number);
  GtkWidget *row = ac_append (self->boards, ac_row (6, NULL));

  for (const AcChoice *choice = ac_terrain_choices; choice->name; choice++)
    gtk_string_list_append (terrains, _ (choice->label));

  GtkWidget *terrain = ac_append (row, ac_named (gtk_drop_down_new (G_LIST_MODEL (terrains), NULL), terrain_name));
  GtkWidget *entry = ac_append (row, ac_named (gtk_entry_new (), number_name));

  g_object_set (terrain, "selected", board->terrain, "hexpand", TRUE, NULL);
  g_object_set (entry, "text", board->number, "placeholder-text", _ ("Board no."), "width-chars", 8, "max-width-chars",
                8, "max-length", 12, NULL);
  g_signal_connect (terrain, "notify::selected", G_CALLBACK (on_terrain), board);
  g_signal_connect (entry, "changed", G_CALLBACK (on_number), board);
}

/* The rows point into the list, so they go before it changes. */
static void
recount_boards (ScenarioForm *self, int change)
{
  GArray **boards = &self->args->grounds.boards;
  int number = 0;

  ac_clear_children (self->boards);
  if (change > 0)
    ac_records_add (boards, &ac_board_record);
  if (change < 0)
    ac_records_remove (*boards, &ac_board_record, (*boards)->len - 1);
  AC_EACH_MUTABLE (AcBoard, board, *boards)
    add_board (self, board, ++number);
  changed (self);
}

static void
on_more (ScenarioForm *self)
{
  recount_boards (self, +1);
}

static void
on_fewer (ScenarioForm *self)
{
  recount_boards (self, -1);
}

static void
add_fields (ScenarioForm *self, GtkWidget *form, const AcRecord *record, void *value, const char *const *names)
{
  g_signal_connect_swapped (ac_append (form, ac_form_new (record, value, (AcFormOptions){ names })), "changed",
                            G_CALLBACK (changed), self);
}

GtkWidget *
ac_scenario_form_new (AcRoom *room, void *args, void (*changed_args) (gpointer), gpointer data)
{
  ScenarioForm *self = g_memdup2 (&(ScenarioForm){ room, args, changed_args, data }, sizeof (ScenarioForm));
  GtkWidget *form = ac_column (10, NULL);

  g_object_set_data_full (G_OBJECT (form), "form", self, g_free);
  add_fields (self, form, &ac_asl_set_scenario.args, args, AC_FIELDS ("title"));
  add_fields (self, form, &ac_grounds_record, &self->args->grounds, AC_FIELDS ("feature", "lengthwise"));

  GtkWidget *boards = ac_append (form, ac_column (6, "card ruling"));
  GtkWidget *head = ac_append (boards, ac_row (0, NULL));
  ac_append (head, ac_short_label (_ ("Boards, from the west or north"), "heading"));
  self->fewer =
      ac_append (head, ac_icon_button ("list-remove-symbolic", _ ("Remove a board"), G_CALLBACK (on_fewer), self));
  self->more = ac_append (head, ac_icon_button ("list-add-symbolic", _ ("Add a board"), G_CALLBACK (on_more), self));
  self->boards = ac_append (boards, ac_column (4, NULL));
  self->depth = ac_append (boards, ac_label ("", "caption dim-label"));
  self->warning = ac_append (
      boards,
      ac_label (_ ("Too shallow for the defender to stay 15 hexrows from his own edge, so that rule is relaxed."),
                "caption attention"));
  self->terms[AC_ATTACKER] = ac_append (form, ac_column (4, "card ruling"));
  self->terms[AC_DEFENDER] = ac_append (form, ac_column (4, "card ruling"));
  recount_boards (self, 0);
  return form;
}
