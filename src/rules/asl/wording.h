/* The sentences of a scenario sheet, in the reader's language. Each is made from one part alone, so it holds nothing
 * that the part's side does not know. */
#pragma once

#include "rules/asl/battle.h"

char *ac_situation_text (const AcPart *part);
char *ac_victory_text (const AcPart *part);
char *ac_setup_text (const AcWorld *world, const AcPart *part);
char *ac_surprise_text (const AcWorld *world, const AcScenario *scenario);
char *ac_boards_text (const AcGrounds *grounds);
