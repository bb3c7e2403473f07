/* A referee's change to a sighting reaches the contact that it is of. */
#pragma once

#include "model/unit.h"
#include "umpire/umpire.h"

/* The system's `file_report`. */
bool ac_asl_file_report (AcUmpire *umpire, AcReport *report, const AcReport *before, GError **error);
