#pragma once

#include "app/room/system-ui.h"

/* One chapter's screens. Each member is as in AcSystemUi, and may be NULL. */
typedef struct
{
  GtkWidget *(*decision_form) (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer),
                               gpointer data);
  bool (*decide) (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args);

  void (*ground_items) (AcRoom *room, GMenu *menu, AcPoint at);
  void (*unit_items) (AcRoom *room, GMenu *menu, AcId unit);
  void (*campaign_items) (AcRoom *room, GMenu *section);
} AcPqScreens;

extern const AcSystemUi ac_piquet_ui;

extern const AcPqScreens ac_pq_roads_screens;
extern const AcPqScreens ac_pq_forces_screens;
extern const AcPqScreens ac_pq_battle_screens;
extern const AcPqScreens ac_pq_weather_screens;
extern const AcPqScreens ac_pq_intelligence_screens;
extern const AcPqScreens ac_pq_supply_screens;
extern const AcPqScreens ac_pq_politics_screens;
extern const AcPqScreens ac_pq_turn_screens;
