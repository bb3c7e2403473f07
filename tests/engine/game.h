/* An ASL campaign in a temporary folder. Blue's Able will march on Red's Anton; Red's Bruno is far from everyone. */
#pragma once

#include "engine/engine.h"

typedef struct
{
  char *folder;
  char *path;
  AcEngine *engine;
} Game;

/* Scripts that take the first day up to the march, and on to the contest for surprise. */
#define MORNING "asl.roll-weather\nasl.gather-intelligence side=Blue\nasl.gather-intelligence side=Red\n"
#define CONTACT MORNING "asl.march\nasl.patrol\n"

/* Registers a test that is given a fresh game. */
void game_test (const char *name, void (*test) (Game *game));

/* Another engine on the same file. */
AcEngine *game_open (const Game *game);
GBytes *game_bytes (const Game *game);

void remove_folder (const char *folder);

/* Makes the agenda, scene and first sheets of the referee and of each side, for whatever fault that may show. */
void look_at_everything (const AcEngine *engine);

/* What the blue button does, if that is possible. */
void take_next_step (AcEngine *engine);

/* These fail the test if they are refused. */
void play (AcEngine *engine, const char *script);
AcRequest *request_of (const char *line);
AcId id_of (const AcEngine *engine, const char *kind, const char *name);

/* A boxed copy of one of the last step's cards. */
AcCard *last_card (const AcEngine *engine, const char *ruling);

/* Every entity in the engine's memory, as text. */
char *state_of (const AcEngine *engine);

void assert_same_state (const AcEngine *engine, const char *expected);
void assert_reads (const char *message, const char *expected);

/* Checks that the error holds these words, and clears it. */
void assert_refused (GError **error, const char *words);
