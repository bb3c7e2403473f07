/* The purchases that a staff makes, by a house rule. They are legal, and go by nothing that the side does not know. */
#pragma once

#include "rules/asl/battle.h"

/* Adds the cheapest counters that meet what headquarters still demands. */
void ac_quartermaster_pay (const AcWorld *world, const AcPart *part, AcRequisition *requisition);

/* Keeps what is there, pays any debt, and spends what is left of both budgets. */
void ac_quartermaster_complete (const AcWorld *world, const AcPart *part, AcRequisition *requisition);

/* Puts squads of no more BPV in the place of a kind of counter. */
void ac_quartermaster_substitute (const AcWorld *world, const AcPart *part, const char *counter,
                                  AcRequisition *requisition);

/* A draft for each of a side's forces that has not bought. */
void ac_quartermaster_draft (const AcView *view, GArray *drafts);
