/* Times whole frames of a window that has the X screen to itself. */
#pragma once

#include <gtk/gtk.h>

/* Something that changes on every frame. */
typedef struct
{
  const char *name;
  GtkWidget *widget;                /* The part of its window that changes. */
  void (*step) (GtkWidget *widget); /* Makes the change, within the timed frame. */
  int width, height;                /* Of the widget. */
  GArray *milliseconds;             /* double, one for each timed frame. */
} Workload;

/* The widget must be on screen. Its window is hidden until it is run. */
Workload workload_make (const char *name, GtkWidget *widget, void (*step) (GtkWidget *widget));

/* Shows its window, times so many more frames, and hides it again. */
void workload_run (Workload *workload, guint frames);
double workload_percentile (Workload *workload, guint percent);

/* Returns once the widget has its size on screen. */
void show_window_of (GtkWidget *widget);

/* Ends the program, because its figures would mean nothing. */
G_GNUC_NORETURN void give_up (const char *format, ...) G_GNUC_PRINTF (1, 2);
