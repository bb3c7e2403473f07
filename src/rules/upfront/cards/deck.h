/* The deck and the national hands, which are rule tables. A card's number is its row, from 1. */
#pragma once

#include "model/table.h"

#define AC_UF_MOST_CARDS 999
#define AC_UF_LARGEST_HAND 8
#define AC_UF_MOST_VALUE 12
#define AC_UF_MOST_FACTORS 72

typedef enum
{
  AC_UF_COWER,
  AC_UF_FIRE,
  AC_UF_MOVEMENT,
  AC_UF_FLANK,
  AC_UF_FORD,
  AC_UF_BRUSH, /* From here to the stream is terrain. */
  AC_UF_WOODS,
  AC_UF_BUILDINGS,
  AC_UF_HILL,
  AC_UF_GULLY,
  AC_UF_WALL,
  AC_UF_MARSH,
  AC_UF_STREAM,
  AC_UF_MINEFIELD,
  AC_UF_PILLBOX,
  AC_UF_CONCEALMENT,
  AC_UF_HERO,
  AC_UF_RADIO,
  AC_UF_RALLY,
  AC_UF_RALLY_ALL,
  AC_UF_SMOKE,
  AC_UF_SNIPER,
  AC_UF_WIRE,
  AC_UF_BREEZE,
  AC_UF_N_TYPES
} AcUfType;

/* A card as one side reads it. */
typedef struct
{
  AcUfType type;
  int value; /* Cover and concealment are negative. */
  int factors;
} AcUfFace;

typedef enum
{
  AC_UF_BY_SQUADS,
  AC_UF_CONSCRIPT,
  AC_UF_REGULAR,
  AC_UF_ELITE
} AcUfQuality;

typedef enum
{
  AC_UF_COWERS_COUNT,
  AC_UF_COWERS_ALWAYS,
  AC_UF_COWERS_IDLE
} AcUfCowerRule;

/* How one nation's troops of one quality hold their cards. */
typedef struct
{
  char *nation;
  AcUfQuality quality;
  int hand;
  int idle_discards;             /* In a turn with no play. */
  int busy_discards, most_plays; /* In a turn with up to that many. */
  AcUfCowerRule cowers;
  bool free_moves, free_rally, free_snipers;
  char *splits_as, *radios_as;
  bool any_mobile_split;
  bool house;
} AcUfHabits;

/* clang-format off */
#define AC_UF_TYPE_CHOICES \
  { "cower", N_("Cower") }, { "fire", N_("Fire") }, { "movement", N_("Movement") }, { "flank", N_("Flank") }, \
  { "ford", N_("Ford") }, { "brush", N_("Brush") }, { "woods", N_("Woods") }, { "buildings", N_("Buildings") }, \
  { "hill", N_("Hill") }, { "gully", N_("Gully") }, { "wall", N_("Wall") }, { "marsh", N_("Marsh") }, \
  { "stream", N_("Stream") }, { "minefield", N_("Minefield") }, { "pillbox", N_("Pillbox") }, \
  { "concealment", N_("Concealment") }, { "hero", N_("Hero") }, { "radio", N_("Radio") }, { "rally", N_("Rally") }, \
  { "rally-all", N_("Rally All") }, { "smoke", N_("Smoke") }, { "sniper", N_("Sniper") }, { "wire", N_("Wire") }, \
  { "breeze", N_("Breeze") }
/* clang-format on */

extern const AcChoice ac_uf_type_choices[], ac_uf_quality_choices[];
extern const AcRecord ac_uf_face_record;
extern const AcKind ac_uf_deck_table, ac_uf_hands_table;

int ac_uf_deck_size (const AcWorld *world);
bool ac_uf_is_terrain (AcUfType type);
bool ac_uf_is_cower (AcUfType type); /* A Minefield counts as one. */

/* Refuses a face that lacks a number that its type needs. */
bool ac_uf_face_check (AcUfFace face, GError **error);

/* The number in its corner, as plain text: "3/6", "−2", or nothing. */
char *ac_uf_face_figure (AcUfFace face);

/* A message: "Fire 3/6". */
char *ac_uf_face_message (AcUfFace face);

/* Both work on that side's own view. */
const AcUfHabits *ac_uf_habits (const AcWorld *world, AcId side);
AcUfFace ac_uf_face (const AcWorld *world, AcId side, int card);
