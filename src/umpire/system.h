/* A set of rules, as the engine sees it: lists of declarations and a few hooks. */
#pragma once

#include "model/describe.h"
#include "umpire/agenda.h"
#include "view/document.h"
#include "view/map-scene.h"

typedef struct AcChoices AcChoices;
typedef struct AcOrbatScheme AcOrbatScheme;
typedef struct AcRoads AcRoads;
typedef struct AcSheetType AcSheetType;

/* Something that can be printed now. A sheet has the same name in every view that holds it. */
typedef struct
{
  const AcSheetType *type;
  char *name;
  char *title;
  AcId subject;
  char *when; /* Tells apart sheets with one title. May be NULL. */
  const AcSystem *system;
  int battle_turn; /* If it is a battle's: the turn in which it goes out with the players' reports. */
} AcSheet;

struct AcSheetType
{
  const char *kind;
  void (*list) (const AcView *view, GArray *sheets);

  /* Adds all but the title and the stamp. */
  void (*build) (const AcView *view, const AcSheet *sheet, AcDocument *document);
};

/* Declarations that go together. Each list ends with NULL, or is NULL. */
typedef struct
{
  const char *title;
  const AcKind *const *kinds;
  const AcKind *const *tables;
  const AcRulingType *const *rulings;
  const AcCommand *const *commands;
  const AcSheetType *const *sheets;

  /* Called after each command and the system's `settle`, to do whatever has fallen due. May be NULL. */
  void (*keep_up) (AcUmpire *umpire);
} AcModule;

struct AcSystem
{
  const char *id;
  const char *title;
  const char *summary;
  const char *sample_title;
  const char *sample_summary;
  const AcModule *const *modules;
  bool by_turn; /* Things are dated by turn, not by the clock. */

  bool timeless;       /* There is no clock or calendar at all. */
  bool sets_itself_up; /* Its `plan` guides a new campaign too, and it needs no picture for a map. */
  bool two_sided;      /* It refuses a third side. */

  void (*plan) (const AcView *view, AcAgenda *agenda);

  /* Adds to `drafts` what a staff would do now, knowing only what the view holds. A side's staff answers that side's
   * open decisions. The referee's does what would otherwise need people, such as rolling off a battle. */
  void (*staff) (const AcView *view, GArray *drafts);

  /* Where the campaign stands, for under its title. */
  char *(*status) (const AcView *view);

  /* The rest may be NULL. */

  /* Called for each entity that a command has created, the campaign included, to add the system's own beside it. */
  void (*adopt) (AcUmpire *umpire, const AcEntity *created);

  /* Puts its own default into a common command's `args`, for a field that is not among those `given`. */
  void (*presume) (const AcCommand *command, JsonObject *given, void *args);

  /* Called after each command, to bring the system's own entities into line with what a common command has done, or to
   * refuse it. */
  bool (*settle) (AcUmpire *umpire, GError **error);

  /* What must be true of a whole campaign. */
  bool (*check) (const AcWorld *world, GError **error);
  void (*decorate) (const AcView *view, const AcSceneOptions *options, AcScene *scene);

  /* A few words on a unit for the list of forces, or NULL. */
  char *(*unit_status) (const AcView *view, const AcUnit *unit, bool *needs_attention);

  /* A message that says where a point is, for a system that does not go by place names and grid references. */
  char *(*whereabouts) (const AcWorld *world, AcPoint at);
  bool status_omits_place; /* Its `unit_status` does not say that too. */

  /* For couriers. A timeless system must have it. */
  int (*squares_between) (const AcWorld *world, AcPoint from, AcPoint to);

  /* While this gives a message, which says what they wait for, couriers arrive only when the system lets them. */
  const char *(*holds_couriers) (const AcWorld *world);

  /* For a system that keeps more of a report than the core does. The first is called when the referee has made or
   * changed one, which was `before` (or NULL), and may refuse it. The second words it for the journal, as a message,
   * and gives the line's topic. */
  bool (*file_report) (AcUmpire *umpire, AcReport *report, const AcReport *before, GError **error);
  char *(*report_line) (const AcWorld *world, const AcReport *report, bool withdrawn, AcId *topic);

  /* How far units see, in metres, until the referee says otherwise. NULL if sightings do not go by distance. */
  int (*usual_sight) (const AcWorld *world);

  /* Adds AcBlock to the end of a player's report. */
  void (*brief) (const AcView *view, GPtrArray *blocks);

  /* For a page that holds no rule: what a command's form may offer, the AcRegion of the map, and the roads that a
   * route must follow. See choices.h. */
  void (*choices) (const AcView *view, const AcCommand *command, void *args, AcChoices *choices);
  void (*regions) (const AcView *view, GArray *regions);
  void (*roads) (const AcView *view, AcRoads *roads);

  /* Its own columns in an order of battle that is imported or exported. See orbat.h. */
  const AcOrbatScheme *orbat;

  /* Adds to the JSON of `acetate-cli show`. */
  void (*describe) (const AcView *view, JsonObject *json);
};

/* Walks a list that ends with NULL, or is NULL. */
#define AC_EACH_LISTED(Type, item, list)                                                                               \
  for (const __typeof__ (Type) *const *item##_at = (list), *(item) = NULL; item##_at && ((item) = *item##_at);         \
       item##_at++)

/* Each gives NULL if there is none. */
const AcKind *ac_system_kind (const AcSystem *system, const char *name);
const AcCommand *ac_system_command (const AcSystem *system, const char *name);
const AcRulingType *ac_system_ruling (const AcSystem *system, const char *name);
const AcSystem *ac_systems_find (const AcSystem *const *systems, const char *id, GError **error);
const AcRulingType *ac_systems_ruling (const AcSystem *const *systems, const char *name, GError **error);

/* Every module of these systems, once each. */
GPtrArray *ac_systems_modules (const AcSystem *const *systems);

/* "Turn 3", or "Day 3 · 06:30". */
char *ac_system_moment (const AcSystem *system, int turn, int time);

/* A message: where a point is, in the system's own way if it has one. */
char *ac_system_whereabouts (const AcSystem *system, const AcWorld *world, AcPoint at);

AcAgenda *ac_system_agenda (const AcSystem *system, const AcView *view);
AcScene *ac_system_scene (const AcSystem *system, const AcView *view, AcSceneOptions options);

/* Of AcDraft. */
GArray *ac_system_drafts (const AcSystem *system, const AcView *view);

/* Of AcSheet. */
GArray *ac_sheets_new (void);
GArray *ac_system_sheets (const AcSystem *system, const AcView *view);

/* For a sheet type's `list`. Takes `name` and `title`. The pointer is good until the next is added. */
AcSheet *ac_sheets_add (GArray *sheets, const AcSheetType *type, char *name, char *title, AcId subject);

/* An empty document, stamped as the audience's copy. */
AcDocument *ac_stamped_document (const AcView *view, const char *title);
AcDocument *ac_system_document (const AcSystem *system, const AcView *view, const char *sheet_name, GError **error);
