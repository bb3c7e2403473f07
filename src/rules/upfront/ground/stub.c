#include "rules/upfront/ground/ground.h"

const AcModule ac_uf_ground_module = { N_ ("Up Front ground") }, ac_uf_forces_module = { N_ ("Up Front forces") };
void
ac_uf_ground_adopt (AcUmpire *umpire, const AcEntity *created)
{
}
bool
ac_uf_ground_settle (AcUmpire *umpire, GError **error)
{
  return true;
}
bool
ac_uf_ground_check (const AcWorld *world, GError **error)
{
  return true;
}
void
ac_uf_ground_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
}
char *
ac_uf_ground_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention)
{
  return NULL;
}
char *
ac_uf_ground_whereabouts (const AcWorld *world, AcPoint at)
{
  return ac_whereabouts (world, at);
}
void
ac_uf_ground_choices (const AcView *view, const AcCommand *command, void *args, AcChoices *choices)
{
}
void
ac_uf_ground_describe (const AcView *view, JsonObject *json)
{
}
bool
ac_uf_ground_plan (const AcView *view, AcAgenda *agenda)
{
  return false;
}
bool
ac_uf_ground_staff (const AcView *view, GArray *drafts)
{
  return false;
}
