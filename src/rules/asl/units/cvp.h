/* Casualty victory points. */
#pragma once

#include "rules/asl/units/catalogue.h"
#include "umpire/ruling.h"

typedef struct
{
  AcPieceType type;
  int modifier; /* A leader's. */
  int best_armour;
  bool armed;
  AcVehicleCrew crew;
} AcCvpFacts;

/* Its result is one int. */
extern const AcRulingType ac_cvp_ruling;

/* A leader's modifier is read from his counter's name. */
AcCvpFacts ac_cvp_facts (const AcCatalogueRow *row);
int ac_cvp (const AcCvpFacts *facts);
