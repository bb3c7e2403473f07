/* A printable sheet, as blocks with no layout. Every string is plain text in the reader's language, never markup. */
#pragma once

#include "base/language.h"
#include "view/scene.h"

/* One piece of a list-like block. Each kind of block says what it makes of these members. */
typedef struct
{
  char *label;
  char *text;
  int count;
} AcItem;

typedef enum
{
  AC_BLOCK_HEADING,   /* `text`, over a rule. */
  AC_BLOCK_PARAGRAPH, /* `text`, after the optional bold `lead`. */
  AC_BLOCK_BANNER,   /* A force's name in `text` on a tint of `colour`, with each item's label and text on the right. */
  AC_BLOCK_LIST,     /* Numbered: each item's text, after its optional bold label. */
  AC_BLOCK_FIELDS,   /* Label and text pairs, set in columns. */
  AC_BLOCK_COUNTERS, /* Game pieces in `colour`: a small label over a big text, with the count beneath. */
  AC_BLOCK_TRACK,    /* A turn record of `count` turns and an end box, after a cell with a line for each item. */
  AC_BLOCK_TICKS,    /* Each item's label, then its count of boxes to tick. */
  AC_BLOCK_BLANKS,   /* A labelled box to write in for each item. */
  AC_BLOCK_BOARDS,   /* A diagram of game boards, `count` to a row, north up; each item's label and text name one. */
  AC_BLOCK_MAP,      /* `area` of `scene` with a scale bar, in the left half; the blocks in `beside` fill the right. */
  AC_BLOCK_TABLE, /* An item for each cell, row by row: its bold label over its text, after its count of tick boxes. */
  AC_BLOCK_FIGURES, /* `drawings`, `count` to a row, each under its item's label and text if there are items. One
                       drawing may have blocks `beside` it. */
  AC_BLOCK_BREAK,   /* What follows starts a new page. */
} AcBlockKind;

typedef struct
{
  char *heading;
  double share; /* Of the table's width, against the other columns' shares. */
  bool centred;
} AcTableColumn;

typedef enum
{
  AC_RULED_BY_ROW,
  AC_RULED_BY_GROUP,    /* A row with nothing in its first cell belongs to the row above, and stays on its page. */
  AC_RULED_FOR_WRITING, /* Into boxes, with room for a pen. */
  AC_RULED_NOWHERE,     /* A short table that stays on one page. */
} AcTableRuling;

typedef struct
{
  AcBlockKind kind;
  char *text;
  char *lead;
  AcRgb colour;
  int count;
  bool upright;  /* Boards: their long edges run north to south. */
  GArray *items; /* AcItem */
  AcScene *scene;
  AcRect area;       /* In metres. The picture may show more, to fill its frame. */
  GPtrArray *beside; /* AcBlock */
  double share;      /* Of the width, for a map or a drawing that shares it; 0 to leave that to the layout. */
  GArray *columns;   /* AcTableColumn */
  AcTableRuling ruling;
  GPtrArray *drawings;
} AcBlock;

typedef struct
{
  char *title;
  char *subtitle;
  char *copy; /* Whose copy this is. It is stamped on every page, in `colour`. */
  AcRgb colour;
  char *footer;
  int time; /* Game time. It stands in for the wall clock in a PDF, so that equal documents give equal files. */
  GPtrArray *blocks;   /* AcBlock */
  AcLanguage language; /* That it was made in, for the words that the layout adds. */
} AcDocument;

/* The caller fills in the members, and the document then owns them. */
AcDocument *ac_document_new (void);
void ac_document_free (AcDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcDocument, ac_document_free)

/* Appends to a document's `blocks` or a map's `beside`. `text` may be NULL. */
AcBlock *ac_blocks_add (GPtrArray *blocks, AcBlockKind kind, const char *text);
AcBlock *ac_blocks_add_paragraph (GPtrArray *blocks, const char *lead, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* `label` may be NULL. The pointer that comes back is good until the next addition. */
AcItem *ac_block_add_item (AcBlock *block, const char *label, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* A table whose columns all lack a heading has no row of headings. */
void ac_block_add_column (AcBlock *table, const char *heading, double share, bool centred);

/* A cell with nothing in it but `boxes` to tick, which may be 0. */
void ac_block_add_blank (AcBlock *table, int boxes);

/* Takes the drawing. */
AcBlock *ac_blocks_add_figure (GPtrArray *blocks, AcDrawing *drawing);
