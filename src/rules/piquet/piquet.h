/* The Piquet campaign. Its source is several authors' separate suggestions, so it is built as chapters that each answer
 * to the events of the turn, and seldom need to know of each other. */
#pragma once

#include "rules/piquet/options.h"

/* Any member may be NULL. Chapters are called in the order of ac_pq_chapters. */
typedef struct
{
  /* A turn has begun, with the calendar moved on; and a turn is ending. */
  void (*dawn) (AcUmpire *umpire);
  void (*dusk) (AcUmpire *umpire);

  /* A side has turned a card, or named it with a wild one. Nobody has yet acted on it. */
  void (*card) (AcUmpire *umpire, AcId side, AcPqCard card);

  /* A group has marched `metres`, out of the `allowed` that the card gave it. */
  void (*marched) (AcUmpire *umpire, AcId unit, double metres, double allowed);

  /* Whether the turn must stop, because somebody owes an answer or a battle its result. */
  bool (*holds_up) (const AcWorld *world);

  /* Adds messages for a group's battle sheet. It may roll dice. */
  void (*joins_battle) (AcUmpire *umpire, AcId unit, GPtrArray *notes);

  /* A group's battle is over. It fired on `reload_turns` of the battle's turns. */
  void (*fought) (AcUmpire *umpire, AcId unit, int reload_turns);

  /* Stands have moved from one group to another, which may be new: `share` of those that `from` had. */
  void (*regrouped) (AcUmpire *umpire, AcId from, AcId to, double share);

  /* Adds decisions that nothing waits for. They come after every chapter's `plan`, and so never take the blue button.
   */
  void (*offer) (const AcView *view, AcAgenda *agenda);

  /* As in AcSystem, except that they add to what other chapters have done. */
  void (*plan) (const AcView *view, AcAgenda *agenda);
  void (*staff) (const AcView *view, GArray *drafts);
  void (*adopt) (AcUmpire *umpire, const AcEntity *created);
  bool (*settle) (AcUmpire *umpire, GError **error);
  bool (*check) (const AcWorld *world, GError **error);
  void (*decorate) (const AcView *view, const AcSceneOptions *options, AcScene *scene);
  void (*status) (const AcView *view, GString *text);
  void (*unit_status) (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention);
  void (*brief) (const AcView *view, GPtrArray *blocks);
  void (*choices) (const AcView *view, const AcCommand *command, void *args, AcChoices *choices);
  void (*describe) (const AcView *view, JsonObject *json);
} AcPqChapter;

extern const AcSystem ac_piquet_system;
extern const AcPqChapter *const ac_pq_chapters[];

extern const AcPqChapter ac_pq_staff_chapter;
extern const AcPqChapter ac_pq_roads_chapter;
extern const AcPqChapter ac_pq_forces_chapter;
extern const AcPqChapter ac_pq_battle_chapter;
extern const AcPqChapter ac_pq_weather_chapter;
extern const AcPqChapter ac_pq_intelligence_chapter;
extern const AcPqChapter ac_pq_supply_chapter;
extern const AcPqChapter ac_pq_politics_chapter;
extern const AcPqChapter ac_pq_turn_chapter;
extern const AcModule ac_pq_roads_module;
extern const AcModule ac_pq_forces_module;
extern const AcModule ac_pq_battle_module;
extern const AcModule ac_pq_weather_module;
extern const AcModule ac_pq_intelligence_module;
extern const AcModule ac_pq_supply_module;
extern const AcModule ac_pq_politics_module;
extern const AcModule ac_pq_turn_module;

/* Calls one hook of every chapter that has it. */
#define AC_PQ_TELL_CHAPTERS(hook, ...)                                                                                 \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    AC_EACH_LISTED (AcPqChapter, chapter, ac_pq_chapters)                                                              \
      if (chapter->hook)                                                                                               \
        chapter->hook (__VA_ARGS__);                                                                                   \
  }                                                                                                                    \
  G_STMT_END

bool ac_pq_is_held_up (const AcWorld *world);

/* For the two status hooks: adds a phrase, after a dot if there is one before it. */
void ac_pq_add_status (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);
