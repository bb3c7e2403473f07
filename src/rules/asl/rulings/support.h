/* What an element is given for a battle: attachments, fortifications and snipers. */
#pragma once

#include "rules/asl/force.h"
#include "rules/asl/posture.h"
#include "umpire/ruling.h"

#define AC_MAX_DAYS_IN_POSITION 365
#define AC_MOST_SAN 6
#define AC_MAX_BUDGET 2000000000

typedef struct
{
  AcPosture posture;
  int own_bpv, enemy_bpv, offensive_percent;
  bool no_heroics; /* A players' force, in a campaign without heroic actions. */
} AcAttachmentFacts;

typedef struct
{
  int bpv; /* Negative for a detachment. */
  int exchange_limit;
} AcAttachment;

typedef struct
{
  AcPosture posture;
  double squads, engineer_squads;
  int engineer_vehicle_bpv;
  int days;
  int supply_percent, national_percent;
} AcWorksFacts;

typedef struct
{
  int bpv;
} AcWorks;

typedef struct
{
  AcPosture posture;
  bool fought_before;
  int bought;
  AcQuality quality;
  bool partisan, night;
  int national;
  int enemy_excess;
} AcSniperFacts;

typedef struct
{
  int san, excess;
} AcSnipers;

extern const AcRulingType ac_attachment_ruling, ac_works_ruling, ac_sniper_ruling;
