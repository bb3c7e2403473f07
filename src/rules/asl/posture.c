#include "rules/asl/posture.h"

#define POSTURES                                                                                                       \
  { "pursuit", N_ ("Pursuit") }, { "hasty-attack", N_ ("Hasty Attack") },                                              \
      { "prepared-attack", N_ ("Prepared Attack") }, { "recon-in-force", N_ ("Recon in Force") },                      \
      { "hasty-defence", N_ ("Hasty Defence") }, { "prepared-defence", N_ ("Prepared Defence") },                      \
      { "cautious-retreat", N_ ("Cautious Retreat") }, { "retreat", N_ ("Retreat") },                                  \
  {                                                                                                                    \
    "flight", N_ ("Flight")                                                                                            \
  }

const AcChoice ac_posture_choices[] = { POSTURES, { NULL } };
const AcChoice ac_optional_posture_choices[] = { POSTURES, { "none", N_ ("None") }, { NULL } };

static const AcChoice setup_choices[] = {
  { "enter", N_ ("Enters") },
  { "edge", N_ ("Near its own edge") },
  { "forward", N_ ("Forward") },
  { "feature", N_ ("Around a feature") },
  { NULL },
};

static const AcField row_fields[] = {
  AC_CHOICE (AcPostureRow, posture, N_ ("Posture"), ac_posture_choices),
  AC_BOOL (AcPostureRow, attacks, N_ ("Attacks")),
  AC_BOOL (AcPostureRow, withdraws, N_ ("Withdraws")),
  AC_BOOL (AcPostureRow, full_speed, N_ ("Marches at full speed")),
  AC_INT (AcPostureRow, san, N_ ("SAN modifier"), -9, 9),
  AC_INT (AcPostureRow, works_percent, N_ ("Fortification percentage"), 0, 1000),
  AC_INT (AcPostureRow, attachment, N_ ("Attachment modifier"), -99, 99),
  AC_INT (AcPostureRow, stance, N_ ("Tactics for attacking or defending"), -9, 9),
  AC_INT (AcPostureRow, preparation, N_ ("Tactics for preparation"), -9, 9),
  AC_CHOICE (AcPostureRow, setup, N_ ("Set-up"), setup_choices),
  AC_INT (AcPostureRow, boards, N_ ("Boards"), 1, 8, .initial = 2),
  AC_BOOL (AcPostureRow, lengthwise, N_ ("Attacks along the boards")),
  AC_INT (AcPostureRow, hexes_a_turn, N_ ("Hexes to cross each turn"), 0, 32),
  AC_BOOL (AcPostureRow, all_objectives, N_ ("Needs all its objectives")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcPostureRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_posture_table = { "asl.postures", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                  ac_table_check_choices, .title = N_ ("Postures") };

static const AcField band_fields[] = {
  AC_BAND_FIELDS,
  AC_CHOICE (AcPostureBand, posture, N_ ("Posture"), ac_posture_choices),
  { NULL },
};
static const AcRecord band_record = AC_RECORD (AcPostureBand, band_fields);
static const AcField roll_table_fields[] = AC_TABLE_FIELDS (&band_record);

const AcKind ac_posture_roll_table = { "asl.posture-rolls",
                                       AC_SEEN_BY_ALL,
                                       AC_RECORD (AcTable, roll_table_fields),
                                       ac_table_check_bands,
                                       .title = N_ ("Rolled Postures"),
                                       .advice = N_ ("From and To are the total of a D100, after modifiers.") };

const AcPostureRow *
ac_posture (const AcWorld *tables, AcPosture posture)
{
  return ac_table_row (tables, &ac_posture_table, posture);
}

const char *
ac_posture_label (AcPosture posture)
{
  return ac_optional_posture_choices[posture].label;
}
