/* What the parts of the character builder share. */
#pragma once

#include "app/asl/characters/characters-ui.h"
#include "app/forms/dialog.h"
#include "rules/asl/characters/audit.h"
#include "rules/asl/characters/editing.h"

typedef struct AcBuilder AcBuilder;

typedef struct
{
  const char *title;
  void (*fill) (AcBuilder *builder, GtkWidget *page);
} AcBuilderPage;

struct AcBuilder
{
  AcRoom *room;
  AcDialog *dialog;
  AcCharacterArgs *args;
  AcCharacter *draft; /* What `args` would make. */
  GArray *findings;   /* AcFinding, of the draft. */

  /* Until these are set by hand, they follow his rank. */
  bool own_service, own_obligations;
  AcGrade grade_seen;

  int page;
  GtkWidget *tabs, *scroller, *summary, *overrule;
  GArray *watches; /* Of the page on show. */
};

extern const AcBuilderPage ac_service_page, ac_attributes_page, ac_traits_page, ac_templates_page, ac_studies_page,
    ac_specialty_page, ac_other_skills_page;

const AcWorld *ac_builder_world (const AcBuilder *self);

/* Call the first after a change to `args`, and the second if the page's rows must change too. */
void ac_builder_update (AcBuilder *self);
void ac_builder_refill (AcBuilder *self);

/* Calls `show` now, and after each change while the page lasts. */
typedef void (*AcWatchFunc) (AcBuilder *self, GtkWidget *widget, int index);
GtkWidget *ac_builder_watch (AcBuilder *self, GtkWidget *widget, AcWatchFunc show, int index);

/* Each appends to a page: a heading over its explanation; and whatever is found wrong in one area. */
void ac_builder_explain (GtkWidget *page, const char *heading, const char *text);
void ac_builder_add_findings (AcBuilder *self, GtkWidget *page, AcBuildArea area, AcPurpose purpose);

/* The running account beside the pages. */
void ac_builder_show_summary (AcBuilder *self);

/* "1 point", "2½ points" */
char *ac_points_phrase (double points);

/* A button that drops a searchable list. `picked` is also called with a name that was typed and is not listed. */
typedef void (*AcPickedFunc) (AcBuilder *builder, const char *name, int tag);
GtkWidget *ac_name_picker_new (AcBuilder *builder, const char *label, AcPickedFunc picked, int tag);
void ac_name_picker_add (GtkWidget *picker, const char *name, const char *note);
