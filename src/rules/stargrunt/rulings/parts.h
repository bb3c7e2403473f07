/* What the rulings have in common: their fields, and the rolls that they are made of. */
#pragma once

#include "rules/stargrunt/rulings/nerve.h"
#include "rules/stargrunt/rulings/terms.h"

/* clang-format off */
#define AC_SG_QUALITY_FIELD(Type, member, text) \
  AC_CHOICE (Type, member, text, ac_sg_quality_choices, .initial = AC_SG_REGULAR)
#define AC_SG_TESTED_FIELDS(Type) \
  AC_SG_QUALITY_FIELD (Type, quality, N_ ("Quality")), \
  AC_INT (Type, leadership, N_ ("Leadership"), 1, 3, .initial = 2)
#define AC_SG_CONFIDENCE_FIELD(Type) AC_CHOICE (Type, confidence, N_ ("Confidence"), ac_sg_confidence_choices)
#define AC_SG_THREAT_FIELD(Type, ...) AC_INT (Type, threat, N_ ("Threat level"), 0, AC_SG_MAX_THREAT, __VA_ARGS__)
#define AC_SG_LONE_FIELD(Type) AC_BOOL (Type, lone, N_ ("A lone figure"))
#define AC_SG_SUMMED_FIELD(Type) AC_BOOL (Type, summed, N_ ("Sum the dice"), .help = N_ ("3D12 in place of D12×3"))
#define AC_SG_RANGE_FIELD(Type) \
  AC_INT (Type, range_m, N_ ("Range in metres"), 0, AC_SG_MAX_RANGE, .initial = 120, .help = N_ ("Ten to the inch"))
#define AC_SG_COVER_FIELDS(Type) \
  AC_CHOICE (Type, cover, N_ ("Cover"), ac_sg_cover_choices), \
  AC_CHOICE (Type, works, N_ ("Fighting position"), ac_sg_works_choices), \
  AC_BOOL (Type, from_above, N_ ("From above"))
#define AC_SG_TARGETED_FIELDS(Type) \
  AC_SG_RANGE_FIELD (Type), AC_SG_COVER_FIELDS (Type), AC_BOOL (Type, in_position, N_ ("Target is in position"))
#define AC_SG_TARGET_OF(facts) \
  ((AcSgTarget){ (facts)->range_m, (facts)->cover, (facts)->works, (facts)->from_above, (facts)->in_position })
/* clang-format on */

typedef struct
{
  AC_SG_TARGETED;
} AcSgTarget;

extern const AcField ac_sg_passed_fields[], ac_sg_nerve_fields[], ac_sg_opposed_fields[], ac_sg_unit_fields[];

/* A test of nerve: begin it, add the threat, and roll. The roll gives 0 for a pass, 1 for a failure and 2 for half the
 * target or less. `heading` is a message, or NULL. */
void ac_sg_test_begin (AcRuling *ruling, const char *heading, AcSgQuality quality, int leadership);
int ac_sg_test_roll (AcRuling *ruling, AcSgQuality quality);

/* The same at one threat level. */
bool ac_sg_react (AcRuling *ruling, const char *heading, AcSgQuality quality, int leadership, int threat);

AcSgNerve ac_sg_lose_nerve (AcSgConfidence confidence, int levels, bool lone);
char *ac_sg_nerve_verdict (const AcSgNerve *nerve, bool lone);
char *ac_sg_either (const void *passed, const char *if_passed, const char *if_failed);

/* Shows a die under its label, and rolls it. No die rolls 0. */
int ac_sg_roll_shown (AcRuling *ruling, const char *label, int die);
int ac_sg_roll_unless_rolled (AcRuling *ruling, const char *label, int die, int rolled);

/* A die times a number, or that many dice summed, as a test of its own. */
int ac_sg_roll_times (AcRuling *ruling, const char *label, int die, int times, bool summed);

void ac_sg_add_cover (AcRuling *ruling, AcSgCover cover, AcSgWorks works, bool from_above);

/* In inches, as the players measure it. */
void ac_sg_show_range (AcRuling *ruling, int range_m, int band_m);

/* Begins a test with the steps up the ladder from a D4, which the band gives as its first. */
void ac_sg_range_begin (AcRuling *ruling, AcSgTarget target, int band_m);

/* The whole of that test, which gives the range die or 0. */
int ac_sg_work_out_range (AcRuling *ruling, AcSgTarget target, int band_m);

/* Rolls the opposing die in a test of its own, and counts the rolls that beat it. */
AcSgSuccess ac_sg_oppose (AcRuling *ruling, const char *label, int die, const int *rolls, gsize count);
