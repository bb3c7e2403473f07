/* The four files that go to each player. */
#pragma once

#include "engine/post.h"
#include "formats/letter.h"
#include "render/page-set.h"

/* Boxed. It is for the next orders that the player will send. */
AcLetterhead *ac_dispatch_letterhead (const AcDispatch *dispatch);

/* The same as plain text, ending with orders that are ready to be changed and sent back. */
char *ac_dispatch_text (const AcDispatch *dispatch);

/* The report, and then any sheet that the player needs now, as AcDocument. */
GPtrArray *ac_dispatch_papers (const AcDispatch *dispatch);

/* The paper of the countries that speak the player's language. Where that settles nothing, the referee's `usual`. */
AcPaper ac_dispatch_paper (const AcDispatch *dispatch, AcPaper usual);

/* Makes web pages that need nothing else. It keeps what is costly and the same for everybody, such as the map. */
typedef struct AcPress AcPress;

AcPress *ac_press_new (AcTileCache *tiles);
void ac_press_free (AcPress *press);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPress, ac_press_free)

GBytes *ac_dispatch_page (AcPress *press, const AcDispatch *dispatch, GError **error);

/* A player's files' name without its ending. It is safe on any common file system, and no other player has it. */
char *ac_dispatch_stem (const AcDispatch *dispatch);

/* Of AcDispatch: for every player, one side's, or one player. Refuses if that is nobody. */
GPtrArray *ac_office_dispatches (const AcEngine *engine, AcId audience, GError **error);

/* Writes each one's four files into `folder`, making it if need be. It replaces earlier dispatches, but never a
 * campaign or a desk with orders drafted in it. It does not note them as sent. `paper` is for everybody if it is
 * `insisted` on, and otherwise as for ac_dispatch_paper. */
bool ac_office_write_dispatches (const AcEngine *engine, const GPtrArray *dispatches, const char *folder, AcPaper paper,
                                 bool insisted, GError **error);

/* Names this turn's files in `folder` that are for nobody now playing; NULL if there are none. */
char *ac_office_leftovers_warning (const AcEngine *engine, const char *folder);
