/* What the two halves of the audit share. */
#pragma once

#include "rules/asl/purchases/audit.h"

typedef struct
{
  const AcWorld *world;
  const AcPart *part;
  const AcRequisition *requisition;
  const char *nation;
  int year;
  AcAudit *audit;
  AcAsk field; /* The place that faults are put down to. */
  int line;
} AcAuditor;

/* Each takes what ac_message does. */
#define ac_audit_fault(auditor, ...) ac_audit_take_fault (auditor, false, ac_message (__VA_ARGS__))
#define ac_audit_fatal(auditor, ...) ac_audit_take_fault (auditor, true, ac_message (__VA_ARGS__))
void ac_audit_take_fault (AcAuditor *self, bool fatal, char *message);

/* Faults are then put down to the field as a whole. */
void ac_audit_turn_to (AcAuditor *self, AcAsk field);

typedef void (*AcLineFunc) (AcAuditor *self, const AcRequisitionLine *line, gpointer data);
void ac_audit_lines (AcAuditor *self, AcAsk list, AcLineFunc visit, gpointer data);

void ac_audit_add_battery (AcAuditor *self, const char *name, int calibre, int count);

/* All that leaves the force. */
void ac_audit_detachments (AcAuditor *self);
