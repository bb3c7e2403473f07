/* The cards' part of the system. Each function is the system's hook of that name. */
#pragma once

#include "rules/upfront/cards/state.h"
#include "umpire/choices.h"

extern const AcModule ac_uf_cards_module;

void ac_uf_cards_adopt (AcUmpire *umpire, const AcEntity *created);
void ac_uf_cards_plan (const AcView *view, AcAgenda *agenda);
void ac_uf_cards_staff (const AcView *view, GArray *drafts);
void ac_uf_cards_choices (const AcView *view, const AcCommand *command, void *args, AcChoices *choices);
void ac_uf_cards_brief (const AcView *view, GPtrArray *blocks);
void ac_uf_cards_describe (const AcView *view, JsonObject *json);
