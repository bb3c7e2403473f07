/* The contest of Tactics that opens a battle, and the deployment that follows from it. */
#pragma once

#include "rules/asl/posture.h"
#include "rules/asl/rulings/recon.h"

typedef enum
{
  AC_TROOPS_NORMAL,
  AC_TROOPS_ELITE,
  AC_TROOPS_CONSCRIPT
} AcTroopClass;

typedef enum
{
  AC_ABROAD,
  AC_HOME_COUNTRY,
  AC_PARTISAN_HOME
} AcHome;

typedef struct
{
  int tactics;
  AcPosture posture;
  int intelligence_margin;
  AcTroopClass troops;
  AcFieldcraft fieldcraft;
  AcHome home;
  AcRecon recon;
  bool open_terrain, concealing_terrain, poor_visibility, night;
} AcTacticsFacts;

typedef struct
{
  int skill;
} AcTacticsSkill;

typedef enum
{
  AC_NO_SURPRISE,
  AC_PARTIAL_SURPRISE,
  AC_SURPRISE,
  AC_TOTAL_SURPRISE
} AcDegree;

typedef enum
{
  AC_NEITHER_SURPRISED,
  AC_OWN_SURPRISED,
  AC_ENEMY_SURPRISED
} AcWhoIsSurprised;

typedef struct
{
  int own_skill, enemy_skill;
  bool in_contact;
  char *own_name, *enemy_name;
} AcSurpriseFacts;

typedef struct
{
  AcWhoIsSurprised surprised;
  AcDegree degree;
} AcSurprise;

typedef enum
{
  AC_ATTACKER,
  AC_DEFENDER,
  AC_NEITHER
} AcBattleRole;

typedef struct
{
  AcBattleRole surprised;
  AcDegree degree;
  double attacker_squads, defender_squads;
} AcDeploymentFacts;

typedef struct
{
  AcBattleRole first;
  int attacker_dummies, defender_dummies;
  int hidden_squads;       /* The defender's. */
  int infiltrating_squads; /* The attacker's. */
} AcDeployment;

extern const AcChoice ac_degree_choices[], ac_battle_role_choices[];
extern const AcKind ac_surprise_table;
extern const AcRulingType ac_tactics_ruling, ac_surprise_ruling, ac_deployment_ruling;
