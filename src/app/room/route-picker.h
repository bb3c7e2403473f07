/* The part of an order form that takes a route from clicks on the map. */
#pragma once

#include "app/room/room.h"

typedef struct
{
  AcRoom *room;
  AcId unit;
  GArray *via; /* These two are the form's arguments, edited in place. */
  AcPoint *objective;
  void (*changed) (gpointer data);
  char *(*march_text) (gpointer data, double metres); /* NULL for the distance alone. */
  gpointer data;

  /* For a system with roads; otherwise NULL. The first moves a click onto one, or refuses it. The second gives the
   * AcPoint of the way through a route's points, or NULL if there is none. */
  bool (*aim) (gpointer data, AcPoint *at, GError **error);
  GArray *(*way) (gpointer data, const GArray *route);
  char *(*whereabouts) (const AcWorld *world, AcPoint at);

  /* The rest is its own. */
  bool plotting; /* The first click replaces the old route, and later ones extend the new. */
  GtkWidget *goal, *march, *back, *hold, *refusal;
} AcRoutePicker;

/* `self` must outlive the card. */
GtkWidget *ac_route_picker_card (AcRoutePicker *self);
void ac_route_picker_refresh (AcRoutePicker *self);

/* Begins the task of filling in `form`. The task's `data` is the picker. */
void ac_route_picker_begin (AcRoutePicker *self, GtkWidget *form, const char *verb,
                            bool (*confirm) (gpointer picker, GError **error));
