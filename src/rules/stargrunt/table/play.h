/* The commands of a battle, apart from fire and interrupts, and what the system's hooks are made of. */
#pragma once

#include "rules/stargrunt/table/interrupts.h"

#define AC_SG_MAX_INCHES 10000
#define AC_SG_USUAL_WIDTH 72 /* Of a table, in inches. */
#define AC_SG_USUAL_DEPTH 48
#define AC_SG_CONTACT (2 * AC_SG_METRES_AN_INCH)          /* Between the counters of two units in close combat. */
#define AC_SG_SHORT_OF_CONTACT (3 * AC_SG_METRES_AN_INCH) /* The nearest that a charge gets without arriving. */
#define AC_SG_DUMMIES 2
#define AC_SG_DUMMY_REACH (6 * AC_SG_METRES_AN_INCH)

/* clang-format off */
#define AC_SG_UNIT_FIELD(Type) AC_REF (Type, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true)
#define AC_SG_INCHES_FIELD(Type) \
  AC_NUMBER (Type, range, N_ ("Range in inches"), 0, AC_SG_MAX_INCHES, .help = N_ ("0 reads it off the map"))
#define AC_SG_GROUND_FIELDS(Type) \
  AC_CHOICE (Type, cover, N_ ("Cover"), ac_sg_cover_choices), \
  AC_CHOICE (Type, works, N_ ("Fighting position"), ac_sg_works_choices)
/* clang-format on */

/* For the actions that need nothing else, and for the steps of the turn. */
typedef struct
{
  AcId unit;
  int element;
  AcId target;
  bool overrule;
} AcSgDeedArgs;

typedef struct
{
  AcId unit;
  AcPoint to; /* Unset if the map is not being kept up. */
  AcSgCover cover;
  AcSgWorks works;
  bool unseen, unopposed;
  AcId observer;
  double range;
  GArray *dummies; /* AcPoint */
  bool overrule;
} AcSgMoveArgs;

extern const AcCommand ac_sg_add, ac_sg_edit, ac_sg_weapon, ac_sg_remove_weapon, ac_sg_table_size;
extern const AcCommand ac_sg_begin, ac_sg_activation, ac_sg_end_activation, ac_sg_pass, ac_sg_next_turn, ac_sg_finish;
extern const AcCommand ac_sg_move, ac_sg_combat_move, ac_sg_fast_stealth, ac_sg_slow_stealth, ac_sg_hidden_move;
extern const AcCommand ac_sg_hide, ac_sg_show, ac_sg_observe;
extern const AcCommand ac_sg_go_in_position, ac_sg_leave_position, ac_sg_clear_suppression, ac_sg_set_overwatch,
    ac_sg_clear_jam, ac_sg_repair, ac_sg_reorganise, ac_sg_communicate, ac_sg_transfer;
extern const AcRulingType ac_sg_dummies_ruling;

const AcCommand *ac_sg_deed_command (AcSgDeed deed);

/* The command's line, for the referee and for those who command the unit. It takes what ac_message does. */
#define ac_sg_record(umpire, unit, ...) ac_sg_take_record (umpire, unit, ac_message (__VA_ARGS__))
void ac_sg_take_record (AcUmpire *umpire, AcId unit, char *message);

/* A typed range in metres, or else `measured`. */
int ac_sg_typed_range (double inches, int measured);

/* A test by the unit, of a ruling that takes AcSgUnitFacts. */
bool ac_sg_passes (AcUmpire *umpire, const AcRulingType *ruling, AcId unit);
bool ac_sg_passes_reaction (AcUmpire *umpire, AcId unit, int threat);

/* The test to go in position, which a pass carries out. */
bool ac_sg_finds_position (AcUmpire *umpire, AcId unit);

/* How far a move can go, in metres: for those that are rolled, at the very most. */
int ac_sg_longest_move (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed);
AcPoint ac_sg_towards (AcPoint from, AcPoint to, int metres);
bool ac_sg_check_on_table (const AcWorld *world, AcPoint at, GError **error);
void ac_sg_arrive (AcUmpire *umpire, AcId unit, AcPoint at, AcSgCover cover, AcSgWorks works);

/* Lays two dummies afresh, so that the real counter is as likely to be any one of the three. */
void ac_sg_scatter_dummies (AcUmpire *umpire, AcId unit);

/* Real or dummy, and of any side but the looker's. NULL if there is none. */
const AcSgPiece *ac_sg_hidden_counter_near (const AcWorld *world, AcId looker, AcPoint at);

/* The first of the side's units that has yet to activate, or NULL. */
const AcSgTroops *ac_sg_first_waiting (const AcWorld *world, AcId side);

/* Whether fewer than two sides are left fighting. */
bool ac_sg_is_decided (const AcWorld *world);

/* "Regular 2 · Steady · in position", in the reader's language. */
char *ac_sg_piece_text (const AcSgPiece *piece);
AcRgb ac_sg_quality_rgb (AcSgQuality quality);

void ac_sg_adopt (AcUmpire *umpire, const AcEntity *created);

/* Gives a unit the figures, kit and weapons that are usual for a type. */
void ac_sg_equip_as (AcSgTroops *troops, AcSgType type);
extern const AcOrbatScheme ac_sg_orbat;
void ac_sg_keep_dummies_up (AcWorld *fork);
void ac_sg_plan (const AcView *view, AcAgenda *agenda);
void ac_sg_staff (const AcView *view, GArray *drafts);
void ac_sg_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene);
void ac_sg_brief (const AcView *view, GPtrArray *blocks);
char *ac_sg_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention);
