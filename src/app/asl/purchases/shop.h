/* The counters that a click adds to a requisition. */
#pragma once

#include "app/asl/purchases/buyer.h"

struct AcShop
{
  AcBuyer *buyer;
  char *nation;
  GtkWidget *tabs, *stack;
  GtkCssProvider *colour;
  GPtrArray *tiles;
  AcGroup group;
  int arc;
};

/* What a tile shows. It takes `note`. */
typedef struct
{
  const char *name, *label;
  char *note;
  bool unverified;
} AcTileFace;

/* `head` stays above what scrolls, and may be NULL. */
GtkWidget *ac_shop_add_page (AcShop *self, AcAsk ask, const char *title, GtkWidget *head);

/* It stays hidden until it has a tile. `heading` and `hint` may be NULL. */
GtkWidget *ac_shop_add_shelf (GtkWidget *page, const char *heading, const char *hint);
void ac_shop_add_tile (AcShop *self, GtkWidget *shelf, AcAsk ask, const char *name, AcTileFace face);

void ac_shop_add_pages (AcShop *self);
