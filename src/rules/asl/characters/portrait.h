/* A character as others see him: on a counter, on paper and in JSON. */
#pragma once

#include "rules/asl/characters/character.h"

extern const AcModule ac_character_sheet_module;

/* A leader counter in its nation's colour, which fills a square. */
void ac_draw_leader_counter (AcDrawing *drawing, AcRect square, const AcWorld *world, AcId side,
                             const AcPiece *counter);

/* The same for a character. */
void ac_draw_character_counter (AcDrawing *drawing, const AcWorld *world, const AcCharacter *character, AcRect square);

/* In the reader's language: "Captain · Infantry · 1/514 Inf", and how his counter is worked out. */
char *ac_character_summary (const AcWorld *world, const AcCharacter *character);
char *ac_character_rating_text (const AcWorld *world, const AcCharacter *character);

char *ac_character_sheet_name (const AcCharacter *character);
void ac_characters_describe (const AcView *view, JsonObject *json);
