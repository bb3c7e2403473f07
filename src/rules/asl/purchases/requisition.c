#include "rules/asl/purchases/purchases.h"
#include "rules/asl/units/catalogue.h"

const AcChoice ac_group_choices[] = {
  { "start", N_ ("From the start") },
  { "reinforcement", N_ ("Reinforcements") },
  { "second-wave", N_ ("Second wave") },
  { "reserve", N_ ("Reserves") },
  { NULL },
};

#define NAME(label) AC_TEXT (AcRequisitionLine, name, label, AC_REQUIRED)
#define COUNT AC_INT (AcRequisitionLine, count, N_ ("Number"), 1, AC_MAX_COUNT, .initial = 1)

static const AcField attach_fields[] = {
  NAME (N_ ("Counter")),
  COUNT,
  AC_CHOICE (AcRequisitionLine, group, N_ ("Arrival"), ac_group_choices),
  { NULL },
};
static const AcField counter_fields[] = { NAME (N_ ("Counter")), COUNT, { NULL } };
static const AcField module_fields[] = { NAME (N_ ("Module")), COUNT, { NULL } };
static const AcField work_fields[] = {
  NAME (N_ ("Work")),
  COUNT,
  AC_INT (AcRequisitionLine, arc, N_ ("A pillbox’s arc"), 0, 360, .initial = AC_USUAL_ARC),
  { NULL },
};

const AcRecord ac_attach_line_record = AC_RECORD (AcRequisitionLine, attach_fields);
const AcRecord ac_counter_line_record = AC_RECORD (AcRequisitionLine, counter_fields);
const AcRecord ac_module_line_record = AC_RECORD (AcRequisitionLine, module_fields);
const AcRecord ac_work_line_record = AC_RECORD (AcRequisitionLine, work_fields);

static const AcField requisition_fields[] = { AC_REQUISITION_FIELDS, { NULL } };
G_STATIC_ASSERT (G_N_ELEMENTS (requisition_fields) == AC_N_ASKS + 1);

const AcRecord ac_requisition_record = AC_RECORD (AcRequisition, requisition_fields);

AcArrival
ac_group_arrival (AcGroup group)
{
  return group == AC_GROUP_START ? AC_AT_START : group == AC_GROUP_RESERVE ? AC_IN_RESERVE : AC_AS_REINFORCEMENT;
}

const AcField *
ac_ask_field (AcAsk ask)
{
  return &requisition_fields[ask];
}

GArray *
ac_requisition_lines (const AcRequisition *requisition, AcAsk list)
{
  return *(GArray **) ac_field_value (ac_ask_field (list), requisition);
}

void
ac_requisition_add (AcRequisition *requisition, AcAsk list, AcRequisitionLine line)
{
  const AcField *field = ac_ask_field (list);

  if (line.count <= 0)
    return;
  AC_EACH_MUTABLE (AcRequisitionLine, same, ac_requisition_lines (requisition, list))
    if (ac_same_name (same->name, line.name) && (list != AC_ASK_ATTACH || same->group == line.group)
        && (list != AC_ASK_WORKS || same->arc == line.arc))
      {
        same->count = MIN (same->count + line.count, AC_MAX_COUNT);
        return;
      }
  line.count = MIN (line.count, AC_MAX_COUNT);
  ac_record_copy (field->item->record, ac_records_add (ac_field_value (field, requisition), field->item->record),
                  &line);
}

void
ac_requisition_remove (AcRequisition *requisition, AcAsk list, guint index)
{
  ac_records_remove (ac_requisition_lines (requisition, list), ac_ask_field (list)->item->record, index);
}

bool
ac_requisition_is_empty (const AcRequisition *requisition)
{
  for (AcAsk list = 0; list < AC_N_ASKED_LISTS; list++)
    if (ac_length (ac_requisition_lines (requisition, list)) > 0)
      return false;
  return requisition->san == 0 && requisition->mol == 0;
}
