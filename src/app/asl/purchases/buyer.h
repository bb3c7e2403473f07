/* What the parts of the purchase dialog share. */
#pragma once

#include "app/forms/dialog.h"
#include "app/room/room.h"
#include "rules/asl/purchases/audit.h"

typedef struct AcShop AcShop;
typedef struct AcBasket AcBasket;

typedef struct
{
  AcRoom *room;
  const AcPart *part; /* A reference is held. */
  AcPurchaseArgs *args;
  AcAudit *audit;
  AcDialog *dialog;
  AcShop *shop;
  AcBasket *basket;
  GtkWidget *gauges, *overrule;
} AcBuyer;

/* Audits the requisition afresh and shows the outcome. Say if lines may have come or gone. */
void ac_buyer_changed (AcBuyer *self, bool lines);

/* The counters to click, and the list of what has been picked. Each sets its member of `buyer`, and owns it. */
GtkWidget *ac_shop_new (AcBuyer *buyer);
void ac_shop_refresh (AcShop *self);

GtkWidget *ac_basket_new (AcBuyer *buyer);
void ac_basket_rebuild (AcBasket *self);
void ac_basket_refresh (AcBasket *self);

/* A pane that scrolls by itself, so that the budgets above it stay in sight. */
GtkWidget *ac_buyer_pane (GtkWidget *child);
