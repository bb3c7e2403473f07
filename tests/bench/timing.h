/* Times whole frames of a window that has the X screen to itself. */
#pragma once

#include <gtk/gtk.h>

#define MEDIAN 50

/* Something that changes on every frame; or, with no widget, just a list of times. */
typedef struct
{
  const char *name;
  GtkWidget *widget;                   /* The part of its window that changes. */
  void (*prepare) (GtkWidget *widget); /* Before each round, untimed. May be NULL. */
  void (*step) (GtkWidget *widget);    /* Makes the change, within the timed frame. */
  GArray *milliseconds;                /* double, one for each timed frame. */
} Workload;

Workload workload_make (const char *name, GtkWidget *widget, void (*prepare) (GtkWidget *widget),
                        void (*step) (GtkWidget *widget));

/* Shows its window, and times so many more frames. */
void workload_run (Workload *workload, guint frames);
void workload_add (Workload *workload, double milliseconds);
double workload_percentile (Workload *workload, guint percent);
double milliseconds_since (gint64 monotonic_time);

/* Hides every other window, and returns once the widget has its size on screen. */
void show_window_of (GtkWidget *widget);
void wait_for_frame (GtkWidget *widget);

/* Returns once the window has stopped painting. Gives the milliseconds from the call to the end of its last frame. */
double wait_until_still (GtkWidget *widget);
double wait_until_still_for (GtkWidget *widget, int milliseconds);

/* The longest time, in milliseconds, for which the main loop has not looked for input since the watch began. */
void watch_for_stalls (void);
double longest_stall (void);

/* Ends the program, because its figures would mean nothing. */
G_GNUC_NORETURN void give_up (const char *format, ...) G_GNUC_PRINTF (1, 2);
