/* Every character's standing and ledger, with what the referee can do about them. */
#include "app/asl/careers/careers-ui.h"
#include "app/asl/characters/counter-view.h"
#include "app/forms/dialog.h"
#include "app/forms/drawing-view.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/print/print-window.h"
#include "office/sheets.h"
#include "rules/asl/careers/casualty.h"
#include "rules/asl/careers/personnel.h"
#include "rules/asl/careers/promotion.h"
#include "rules/asl/careers/service-record.h"

typedef struct
{
  AcRoom *room;
  AcId chosen;
  GtkWidget *dialog, *list, *page;
} Careers;

static Careers *
careers_of (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "careers");
}

static void
on_deed (GtkWidget *button, const AcCommand *command)
{
  Careers *self = careers_of (button);

  ac_ask_about_character (self->room, self->dialog, command, self->chosen);
}

static void
add_deed (Careers *self, GtkWidget *row, bool applies, const char *label, const AcCommand *command)
{
  if (applies && (ac_room_is_referee (self->room) || command->by_post))
    g_signal_connect (ac_append (row, gtk_button_new_with_label (label)), "clicked", G_CALLBACK (on_deed),
                      (gpointer) command);
}

static void
print_record (Careers *self)
{
  g_autofree char *sheet = ac_service_record_name (ac_character (ac_room_world (self->room), self->chosen));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) copy =
      ac_room_is_referee (self->room)
          ? ac_office_all_copies (ac_room_engine (self->room), sheet, &error)
          : ac_office_copy (ac_room_engine (self->room), ac_room_view (self->room), sheet, &error);

  if (copy)
    gtk_window_present (ac_print_window_new (GTK_WINDOW (self->dialog), copy, ac_room_tiles (self->room)));
  else
    ac_show_error (self->dialog, _ ("The Record Cannot Be Printed"), error);
}

static void
add_deeds (Careers *self, const AcCareer *career)
{
  GtkWidget *row = ac_append (self->page, ac_row (6, NULL));
  bool over = ac_career_is_over (career);

  add_deed (self, row, true, _ ("Award…"), &ac_asl_award);
  add_deed (self, row, !over, _ ("Promote…"), &ac_asl_promote);
  add_deed (self, row, career->standing < AC_DEAD, _ ("Health…"), &ac_asl_set_health);
  add_deed (self, row, ac_career_may_be_evacuated (career), _ ("Evacuate…"), &ac_asl_evacuate);
  add_deed (self, row, career->standing == AC_EVACUATED, _ ("Treatment…"), &ac_asl_treat);
  add_deed (self, row, career->standing == AC_PRISONER, _ ("Free…"), &ac_asl_release);
  add_deed (self, row, !over, _ ("Retire…"), &ac_asl_retire);
  add_deed (self, row, over, _ ("Replace…"), &ac_asl_replace);
}

static void
add_head (Careers *self, const AcCharacter *character)
{
  const AcWorld *world = ac_room_world (self->room);
  g_autofree char *post = ac_career_post_text (world, character);
  g_autofree char *health = ac_career_health_text (character);
  GtkWidget *head = ac_append (self->page, ac_row (14, NULL));

  ac_append (head, ac_counter_view_new (world, character, 68));

  GtkWidget *words = ac_append (head, ac_column (1, NULL));
  ac_append (words, ac_short_label (character->name, "title-2"));
  ac_append (words, ac_short_label (post, NULL));
  ac_append (words,
             ac_short_label (health, character->career.injury && character->career.standing < AC_DEAD ? "attention"
                                                                                                      : "dim-label"));
  if (!ac_room_is_handed_over (self->room))
    gtk_widget_set_valign (
        ac_append (head, ac_button (_ ("Print Service Record…"), NULL, G_CALLBACK (print_record), self)),
        GTK_ALIGN_START);
}

static void
add_figures (Careers *self, const AcCareer *career)
{
  GtkWidget *card = ac_append (self->page, ac_column (8, "card career-figures"));
  GtkWidget *row = ac_append (card, ac_row (6, NULL));
  int next = ac_career_next_review (ac_room_world (self->room), career);
  AcCareerFigure figures[AC_N_CAREER_FIGURES];

  ac_career_figures (career, figures);
  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  for (int i = 0; i < AC_N_CAREER_FIGURES; i++)
    {
      g_autofree char *value = ac_message_render_take (ac_message ("%d", figures[i].value));
      GtkWidget *figure = ac_append (row, ac_column (0, NULL));

      ac_append (figure, ac_styled (gtk_label_new (value), "title-1"));
      ac_append (figure, ac_styled (gtk_label_new (figures[i].label), "caption dim-label"));
    }
  if (next == 0 || ac_career_is_over (career))
    return;

  g_autofree char *review = g_strdup_printf (_ ("Promotion is reviewed at %d Distinction Points (house rule)"), next);
  ac_append (card, ac_named (g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                           CLAMP ((double) ac_career_distinction (career) / next, 0, 1), NULL),
                             review));
  ac_append (card, ac_label (review, "caption dim-label"));
}

static void
add_points (GtkWidget *row, const char *unit, int points)
{
  g_autofree char *text = ac_message_render_take (ac_message ("%+d %s", points, unit));

  if (points)
    gtk_widget_set_valign (ac_append (row, ac_styled (gtk_label_new (text), "tally")), GTK_ALIGN_CENTER);
}

static GtkWidget *
make_ribbon (const char *medal)
{
  AcDrawing *drawing = ac_drawing_new (44, 14);
  GtkWidget *view = ac_drawing_view_new (drawing);

  ac_draw_ribbon (drawing, (AcRect){ 0.5, 0.5, 43, 13 }, medal);
  gtk_widget_set_size_request (view, 44, 14);
  return g_object_new (ADW_TYPE_CLAMP, "child", view, "maximum-size", 44, "tightening-threshold", 44, "valign",
                       GTK_ALIGN_CENTER, NULL);
}

static GtkWidget *
make_ledger_line (const AcLedgerLine *line)
{
  g_autofree char *date = ac_date_text (line->time);
  GtkWidget *row = ac_row (10, "ledger-line");
  GtkWidget *words = ac_column (0, NULL);

  ac_append (row, g_object_new (GTK_TYPE_LABEL, "label", date, "xalign", 0.0, "width-chars", 17, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  if (line->kind == AC_LEDGER_MEDAL)
    ac_append (row, make_ribbon (line->text));
  g_object_set (ac_append (row, words), "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  ac_append (words, ac_message_label (line->text, line->kind == AC_LEDGER_WOUND   ? "error"
                                                  : line->kind == AC_LEDGER_EVENT ? NULL
                                                                                  : "heading"));
  if (ac_has_text (line->note))
    ac_append (words, ac_message_label (line->note, "caption dim-label"));
  add_points (row, _ ("Distinction"), line->distinction);
  add_points (row, ngettext ("character point", "character points", abs (line->character_points)),
              line->character_points);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, NULL);
}

static void
show_chosen (Careers *self)
{
  const AcCharacter *character = ac_character (ac_room_world (self->room), self->chosen);

  ac_clear_children (self->page);
  if (!character)
    {
      ac_append (
          self->page,
          ac_label (
              _ ("There are no characters yet. Once a player has one, his battles, wounds and awards are kept here."),
              "dim-label nothing-here"));
      return;
    }
  add_head (self, character);
  add_figures (self, &character->career);
  add_deeds (self, &character->career);
  if (ac_length (character->career.ledger) == 0)
    {
      ac_append (self->page, ac_label (_ ("He has not yet been in action."), "dim-label"));
      return;
    }

  GtkWidget *ledger = ac_append (self->page, ac_named (ac_boxed_list (), _ ("Ledger")));
  AC_EACH (AcLedgerLine, line, character->career.ledger)
    gtk_list_box_prepend (GTK_LIST_BOX (ledger), make_ledger_line (line));
}

static void
on_row_selected (Careers *self, GtkListBoxRow *row)
{
  if (!row || ac_widget_id (row) == self->chosen)
    return;
  self->chosen = ac_widget_id (row);
  show_chosen (self);
}

static void
add_row (Careers *self, const AcCharacter *character)
{
  GtkWidget *line = ac_row (8, NULL);
  GtkWidget *row = ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), character->name);
  g_autofree char *standing = g_strdup_printf ("%s · %s", _ (ac_grade_choices[character->build.grade].label),
                                               _ (ac_standing_choices[character->career.standing].label));

  ac_append (line, ac_swatch (ac_side_rgb (ac_room_view (self->room), character->entity.side)));

  GtkWidget *words = ac_append (line, ac_column (0, NULL));
  ac_append (words, ac_short_label (character->name, ac_career_is_over (&character->career) ? "dim-label" : NULL));
  ac_append (words, ac_short_label (standing, "caption dim-label"));
  ac_widget_set_id (row, character->entity.id);
  gtk_list_box_append (GTK_LIST_BOX (self->list), row);
  if (character->entity.id == self->chosen)
    gtk_list_box_select_row (GTK_LIST_BOX (self->list), GTK_LIST_BOX_ROW (row));
}

static void
rebuild (GObject *dialog)
{
  Careers *self = g_object_get_data (dialog, "careers");
  const AcWorld *world = ac_room_world (self->room);

  gtk_list_box_unselect_all (GTK_LIST_BOX (self->list));
  ac_clear_children (self->list);
  AC_EACH_ENTITY (AcCharacter, character, world, &ac_character_kind)
    {
      if (!ac_character (world, self->chosen))
        self->chosen = character->entity.id;
      add_row (self, character);
    }
  show_chosen (self);
}

static void
free_careers (gpointer data)
{
  g_object_unref (((Careers *) data)->room);
  g_free (data);
}

void
ac_show_careers (AcRoom *room, GtkWidget *parent, AcId character)
{
  Careers *self = g_new (Careers, 1);
  AcDialog *dialog = ac_dialog_new (parent, _ ("Careers"), NULL, NULL, self, free_careers);
  GtkWidget *columns = ac_append (ac_dialog_body (dialog), ac_row (16, NULL));

  *self = (Careers){ g_object_ref (room), character, GTK_WIDGET (dialog) };
  self->list = ac_append (
      columns, ac_named (ac_styled (gtk_list_box_new (), "navigation-sidebar career-list"), _ ("Characters")));
  self->page = ac_append (columns, ac_column (12, NULL));
  g_object_set (self->list, "width-request", 220, "hexpand", FALSE, NULL);
  gtk_widget_set_hexpand (self->page, TRUE);
  g_object_set_data (G_OBJECT (dialog), "careers", self);
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_row_selected), self);
  g_signal_connect_object (room, "changed", G_CALLBACK (rebuild), dialog, G_CONNECT_SWAPPED);
  gtk_window_set_default_size (GTK_WINDOW (dialog), 940, 640);
  rebuild (G_OBJECT (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}
