/* The character builder's frame: its pages on the left, and the running account on the right. */
#include "app/asl/characters/builder.h"

#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "rules/asl/characters/group.h"
#include "rules/asl/characters/ready-made.h"
#include "umpire/authority.h"

#define DIALOG_WIDTH 1040
#define PAGE_HEIGHT 548
#define TABS_WIDTH 185
#define SUMMARY_WIDTH 270

static const AcBuilderPage *const pages[] = {
  &ac_service_page, &ac_attributes_page, &ac_traits_page,       &ac_templates_page,
  &ac_studies_page, &ac_specialty_page,  &ac_other_skills_page,
};

typedef struct
{
  GtkWidget *widget;
  AcWatchFunc show;
  int index;
} Watch;

const AcWorld *
ac_builder_world (const AcBuilder *self)
{
  return ac_room_world (self->room);
}

GtkWidget *
ac_builder_watch (AcBuilder *self, GtkWidget *widget, AcWatchFunc show, int index)
{
  *(Watch *) ac_array_grow (self->watches) = (Watch){ widget, show, index };
  show (self, widget, index);
  return widget;
}

static const AcBuilderPage *
page_of (const AcFinding *finding)
{
  switch (finding->area)
    {
    case AC_IN_SERVICE:
      return &ac_service_page;
    case AC_IN_TRAITS:
      return &ac_traits_page;
    case AC_IN_SKILLS:
      return finding->purpose == AC_FOR_STUDIES ? &ac_studies_page : &ac_specialty_page;
    default:
      return NULL;
    }
}

static void
mark_tabs (AcBuilder *self)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *line = gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->tabs), i));
      bool faulty = false;

      AC_EACH (AcFinding, finding, self->findings)
        faulty |= !finding->is_advice && page_of (finding) == pages[i];
      gtk_widget_set_visible (gtk_widget_get_last_child (line), faulty);
    }
}

static void
redraft (AcBuilder *self)
{
  const AcWorld *world = ac_builder_world (self);

  if (!self->own_obligations)
    {
      self->args->build.first_grade = self->args->build.grade;
      ac_build_meet_obligations (world, &self->args->build);
    }
  if (self->draft)
    ac_entity_unref (&self->draft->entity);
  g_clear_pointer (&self->findings, g_array_unref);
  self->draft = ac_character_draft (world, self->args);
  self->findings = ac_character_audit (world, self->draft);

  g_autofree char *fault = ac_character_new_fault (world, self->draft, ac_character (world, self->args->character));
  gtk_widget_set_visible (self->overrule, fault && ac_room_is_referee (self->room));
  ac_dialog_hide_refusal (self->dialog);
  ac_builder_show_summary (self);
  mark_tabs (self);
}

void
ac_builder_update (AcBuilder *self)
{
  redraft (self);
  AC_EACH (Watch, watch, self->watches)
    watch->show (self, watch->widget, watch->index);
}

void
ac_builder_refill (AcBuilder *self)
{
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (self->scroller));
  GtkWidget *page = gtk_viewport_get_child (GTK_VIEWPORT (viewport));

  /* A number that is being typed is read when it loses the keyboard, which must be while its row still stands. */
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->tabs), self->page)));
  g_array_set_size (self->watches, 0);
  ac_clear_children (page);
  redraft (self);
  pages[self->page]->fill (self, page);
}

void
ac_builder_explain (GtkWidget *page, const char *heading, const char *text)
{
  GtkWidget *words = ac_append (page, ac_column (2, NULL));

  ac_append (words, ac_label (heading, "title-4"));
  ac_append (words, ac_label (text, "dim-label"));
}

static void
show_findings (AcBuilder *self, GtkWidget *box, int place)
{
  ac_clear_children (box);
  AC_EACH (AcFinding, finding, self->findings)
    if ((int) (finding->area * AC_N_PURPOSES + finding->purpose) == place)
      {
        g_autofree char *text = ac_message_render (finding->text);

        ac_append (box, ac_notice_new ("dialog-warning-symbolic", text, finding->is_advice ? "caution" : "breach"));
      }
  gtk_widget_set_visible (box, gtk_widget_get_first_child (box) != NULL);
}

void
ac_builder_add_findings (AcBuilder *self, GtkWidget *page, AcBuildArea area, AcPurpose purpose)
{
  ac_builder_watch (self, ac_append (page, ac_column (6, NULL)), show_findings, (int) (area * AC_N_PURPOSES + purpose));
}

static void
on_tab (AcBuilder *self, GtkListBoxRow *row)
{
  if (!row || gtk_list_box_row_get_index (row) == self->page)
    return;
  self->page = gtk_list_box_row_get_index (row);
  ac_builder_refill (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}

static void
on_spend_the_rest (AcBuilder *self)
{
  ac_record_copy (&ac_build_record, &self->args->build, &self->draft->build);
  ac_build_spend_the_rest (ac_builder_world (self), &self->args->build, self->draft->career.character_points);
  ac_builder_refill (self);
}

static void
on_ready_made (AcBuilder *self)
{
  self->args->build.first_grade = self->draft->build.first_grade;
  ac_build_make_ready (ac_builder_world (self), &self->args->build, self->draft->career.character_points);
  ac_builder_refill (self);
}

static GtkWidget *
make_tabs (AcBuilder *self)
{
  const AcCharacter *before = ac_character (ac_builder_world (self), self->args->character);
  GtkWidget *column = ac_column (6, NULL);

  self->tabs = ac_append (column, ac_styled (gtk_list_box_new (), "navigation-sidebar"));
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *line = ac_row (6, NULL);

      ac_append (line, ac_short_label (_ (pages[i]->title), NULL));
      ac_append (line, ac_named (ac_styled (gtk_image_new_from_icon_name ("dialog-warning-symbolic"), "error"),
                                 _ ("Breaks a rule")));
      gtk_list_box_append (GTK_LIST_BOX (self->tabs),
                           ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), _ (pages[i]->title)));
    }
  gtk_list_box_select_row (GTK_LIST_BOX (self->tabs), gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->tabs), 0));
  g_signal_connect_swapped (self->tabs, "row-selected", G_CALLBACK (on_tab), self);
  gtk_widget_set_vexpand (self->tabs, TRUE);

  GtkWidget *rest = ac_append (column, ac_button (_ ("Spend the Rest"), NULL, G_CALLBACK (on_spend_the_rest), self));
  GtkWidget *all = ac_append (column, ac_button (_ ("Build Him for Me"), NULL, G_CALLBACK (on_ready_made), self));
  gtk_widget_set_tooltip_text (rest, _ ("Put the points that are left into useful skills"));
  gtk_widget_set_tooltip_text (all, _ ("Keep his rank and service, and spend every point afresh on a legal character"));
  gtk_widget_set_visible (all, !before || !ac_character_is_in_play (before));
  g_object_set (column, "width-request", TABS_WIDTH, "hexpand", FALSE, NULL);
  return column;
}

static GtkWidget *
make_summary_column (AcBuilder *self)
{
  GtkWidget *column = ac_column (8, NULL);

  self->summary = ac_column (8, NULL);
  ac_append (column, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->summary, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "vexpand", TRUE, NULL));

  /* The frame keeps the entry from widening the column when it appears. */
  self->overrule = ac_append (column, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                                    "vscrollbar-policy", GTK_POLICY_NEVER, "child",
                                                    ac_styled (ac_form_new (&ac_asl_character.args, self->args,
                                                                            (AcFormOptions){ AC_FIELDS ("overrule") }),
                                                               "overrule"),
                                                    NULL));
  g_object_set (column, "width-request", SUMMARY_WIDTH, "hexpand", FALSE, NULL);
  return column;
}

static bool
apply (gpointer data, GError **error)
{
  AcBuilder *self = data;

  if (!ac_has_text (self->args->name))
    {
      gtk_list_box_select_row (GTK_LIST_BOX (self->tabs), gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->tabs), 0));
      gtk_widget_grab_focus (ac_first_entry (self->scroller));
      return ac_refuse (error, _ ("Give him a name."));
    }
  if (!gtk_widget_get_visible (self->overrule))
    ac_set_text (&self->args->overrule, "");
  return ac_room_run (self->room, &ac_asl_character, self->args, error);
}

static void
free_builder (gpointer data)
{
  AcBuilder *self = data;

  ac_boxed_free (self->args);
  ac_entity_unref (&self->draft->entity);
  g_array_unref (self->findings);
  g_array_unref (self->watches);
  g_object_unref (self->room);
  g_free (self);
}

/* Takes `args`. */
static void
open_builder (AcRoom *room, GtkWidget *parent, AcCharacterArgs *args)
{
  bool is_old = args->character != AC_NO_ID;
  AcBuilder *self = g_new (AcBuilder, 1);

  *self = (AcBuilder){ g_object_ref (room),
                       .args = args,
                       .own_service = is_old,
                       .own_obligations = is_old,
                       .grade_seen = args->build.grade,
                       .watches = ac_array_new (sizeof (Watch), NULL) };
  self->dialog = ac_dialog_new (parent, is_old ? args->name : _ ("New Character"), is_old ? _ ("Apply") : _ ("Add"),
                                apply, self, free_builder);

  GtkWidget *columns = ac_append (ac_styled (ac_dialog_body (self->dialog), "builder"), ac_row (12, "compact"));
  ac_append (columns, make_tabs (self));
  self->scroller = ac_append (columns, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                                     "hexpand", TRUE, "height-request", PAGE_HEIGHT, NULL));
  gtk_scrolled_window_set_child (
      GTK_SCROLLED_WINDOW (self->scroller),
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", ac_column (10, "builder-page"), NULL));
  ac_append (columns, make_summary_column (self));
  ac_builder_refill (self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (self->dialog);
}

void
ac_edit_character (AcRoom *room, GtkWidget *parent, AcId character)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("character", character);

  open_builder (room, parent, ac_command_args (&ac_asl_character, ac_room_world (room), given, NULL));
}

void
ac_new_character (AcRoom *room, GtkWidget *parent, AcId side, AcId unit)
{
  const AcWorld *world = ac_room_world (room);
  g_autoptr (JsonObject) given = ac_args_with_id ("side", side);
  AcCharacterArgs *args = ac_command_args (&ac_asl_character, world, given, NULL);

  args->unit = unit ? unit : ac_group_home (world, side);
  args->build.grade = ac_group_next_grade (world, side);
  args->build.dx = args->build.iq = AC_USUAL_DX_AND_IQ;
  ac_build_serve_usual_time (world, &args->build);
  open_builder (room, parent, args);
}
