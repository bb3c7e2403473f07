#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"

#define REMARKS_SHOWN 200
#define REMARKS_HEIGHT 104

typedef struct
{
  GtkWidget *stack, *tree_view, *fault, *summary, *hierarchy, *remarks, *remarks_scroller;
} Outcome;

static void
show_remarks (const Outcome *self, const AcOrbatTree *tree)
{
  guint count = tree ? tree->remarks->len : 0;

  ac_clear_children (self->remarks);
  for (guint i = 0; i < MIN (count, REMARKS_SHOWN); i++)
    ac_append (self->remarks, ac_label (tree->remarks->pdata[i], "caption"));
  if (count > REMARKS_SHOWN)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("And %u more.", "And %u more.", count - REMARKS_SHOWN), count - REMARKS_SHOWN);

      ac_append (self->remarks, ac_label (more, "caption-heading"));
    }
  gtk_widget_set_visible (self->remarks_scroller, count > 0);
}

void
ac_forces_outcome_set (GtkWidget *outcome, const AcOrbatTree *tree, const AcOrbatScheme *scheme, const AcView *view,
                       const GError *fault)
{
  const Outcome *self = g_object_get_data (G_OBJECT (outcome), "outcome");
  g_autofree char *summary = tree ? ac_office_forces_summary (tree, scheme) : NULL;

  ac_tree_preview_set (self->tree_view, tree, scheme, view);
  gtk_label_set_label (GTK_LABEL (self->summary), summary ? summary : _ ("Nothing can be imported yet"));
  gtk_label_set_label (GTK_LABEL (self->hierarchy), tree ? tree->hierarchy : "");
  gtk_label_set_label (GTK_LABEL (self->fault), fault ? fault->message : "");
  gtk_stack_set_visible_child_name (GTK_STACK (self->stack), tree ? "tree" : "fault");
  show_remarks (self, tree);
}

GtkWidget *
ac_forces_outcome_new (void)
{
  Outcome *self = g_new0 (Outcome, 1);
  GtkWidget *pane = ac_column (2, NULL);
  GtkWidget *trouble = ac_column (12, "orbat-fault");

  g_object_set_data_full (G_OBJECT (pane), "outcome", self, g_free);
  self->summary = ac_append (pane, ac_short_label ("", "heading"));
  self->hierarchy = ac_append (pane, ac_short_label ("", "caption dim-label"));
  self->stack = ac_append (pane, ac_styled (gtk_stack_new (), "card orbat-pane"));
  self->tree_view = ac_tree_preview_new ();
  gtk_widget_set_overflow (self->stack, GTK_OVERFLOW_HIDDEN);
  gtk_stack_add_named (GTK_STACK (self->stack), ac_scrolled (self->tree_view, NULL), "tree");
  gtk_stack_add_named (GTK_STACK (self->stack), trouble, "fault");
  gtk_widget_set_valign (trouble, GTK_ALIGN_CENTER);
  ac_append (trouble,
             ac_styled (g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "pixel-size", 40, NULL),
                        "attention"));
  self->fault = ac_append (trouble, ac_label ("", NULL));
  g_object_set (self->fault, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);

  self->remarks = ac_named (ac_column (3, NULL), _ ("Remarks"));
  self->remarks_scroller = ac_append (pane, ac_scrolled (self->remarks, "orbat-remarks"));
  g_object_set (self->remarks_scroller, "vexpand", FALSE, "propagate-natural-height", TRUE, "max-content-height",
                REMARKS_HEIGHT, NULL);
  return pane;
}
