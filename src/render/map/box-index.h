/* A spatial hash of boxes that are about the size of a counter or a label. */
#pragma once

#include "render/map/rect.h"

typedef struct AcBoxIndex AcBoxIndex;

AcBoxIndex *ac_box_index_new (void);
void ac_box_index_free (AcBoxIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcBoxIndex, ac_box_index_free)

/* Boxes are numbered from 0 in the order in which they are added. */
void ac_box_index_add (AcBoxIndex *index, AcRect box);

/* The number of the overlapping box whose centre is nearest to this one's, or -1 if none overlaps it. */
int ac_box_index_find (const AcBoxIndex *index, AcRect box);
