#include "app/marks/pencil.h"

#include "app/forms/widgets.h"
#include "app/marks/mark-pictures.h"
#include "rules/core/core.h"

#include <math.h>

/* All in pixels. */
#define FREEHAND_TOLERANCE 1.1
#define CURVE_TOLERANCE 5.0
#define SHORTEST_FREEHAND 2
#define SHORTEST_STROKE 14

AcVec
ac_snap_mark_point (AcMapView *view, AcVec metres)
{
  const AcLattice *lattice = &ac_map_view_scene (view)->lattice;

  return lattice->shape && lattice->snap_marks ? ac_lattice_nearest_node (lattice, metres) : metres;
}

static AcVec
snap (AcTracer *tracer, AcVec metres)
{
  return tracer->by_hand_only ? metres : ac_snap_mark_point (tracer->instrument.view, metres);
}

/* It borrows its text. What is drawn by hand is curved, unless it is to follow the grid. */
static AcMark
draft_of (AcPencil *self, bool by_hand)
{
  const AcLattice *lattice = &ac_map_view_scene (self->tracer.instrument.view)->lattice;
  AcMark draft = *self->next;

  draft.curved |= by_hand && draft.type != AC_MARK_LINE && !(lattice->shape && lattice->snap_marks);
  draft.size = draft.type == AC_MARK_BOUNDARY ? draft.size : AC_SIZE_NONE;
  return draft;
}

static void
add_mark (AcPencil *self, AcMark draft, GArray *points)
{
  AcRoom *room = self->room;
  ac_autoboxed void *args = ac_boxed_new (&ac_mark_add.args);

  draft.points = points;
  draft.overlay = ac_room_pencil_overlay (room);
  ac_record_copy_matching (&ac_mark_add.args, args, &ac_mark_kind.record, &draft);

  g_autoptr (JsonObject) json = ac_record_to_json (&ac_mark_add.args, args);
  if (!ac_room_try (room, &ac_mark_add, json))
    return;

  bool labelled = ac_has_text (self->next->text);
  ac_set_text (&self->next->text, NULL);
  if (labelled || !ac_room_shows_overlay (room, ac_room_pencil_overlay (room)))
    ac_room_show_overlay (room, ac_room_pencil_overlay (room), true);
}

static void
on_text_entered (GtkEditable *entry, AcPencil *self)
{
  AcMark draft = *self->next;
  g_autofree char *text = g_strdup (gtk_editable_get_text (entry));

  draft.type = AC_MARK_TEXT;
  draft.text = text;
  if (*text)
    add_mark (self, draft, g_object_get_data (G_OBJECT (entry), "points"));
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (entry), GTK_TYPE_POPOVER)));
}

static void
ask_for_text (AcPencil *self, GArray *points)
{
  AcMapView *view = self->tracer.instrument.view;
  GtkWidget *entry = ac_named (
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Type, then press Enter"), "max-length", AC_MAX_NAME, NULL),
      _ ("Text"));

  g_object_set_data_full (G_OBJECT (entry), "points", g_array_ref (points), (GDestroyNotify) g_array_unref);
  g_signal_connect (entry, "activate", G_CALLBACK (on_text_entered), self);
  ac_pop_up (g_object_new (GTK_TYPE_POPOVER, "child", entry, "has-arrow", FALSE, NULL), GTK_WIDGET (view),
             ac_map_view_locate (view, g_array_index (points, AcPoint, 0)));
}

static void
finished (AcTracer *tracer, GArray *points, bool by_hand)
{
  AcPencil *self = (AcPencil *) tracer;
  double pixels = ac_route_length (g_array_index (points, AcPoint, 0), points)
                  * ac_map_view_viewport (tracer->instrument.view)->scale;

  if (self->next->type == AC_MARK_TEXT && !ac_has_text (self->next->text))
    ask_for_text (self, points);
  else if (!by_hand || pixels >= (tracer->by_hand_only ? SHORTEST_FREEHAND : SHORTEST_STROKE))
    add_mark (self, draft_of (self, by_hand), points);
}

static void
paint (AcInstrument *instrument, cairo_t *cr)
{
  AcPencil *self = (AcPencil *) instrument;
  AcTracer *tracer = &self->tracer;
  double scale = ac_map_view_viewport (instrument->view)->scale;
  AcMark draft = draft_of (self, ac_tracer_is_by_hand (tracer));
  AcVec aim = ac_map_view_aim (instrument->view);
  AcVec next = tracer->latest.free ? aim : snap (tracer, aim);

  if (tracer->stroke->len == 0)
    tracer->latest.metres = aim;

  g_autoptr (GArray) path = ac_tracer_path (tracer);
  ac_paint_draft_mark (instrument->view, cr, &draft, path);
  AC_EACH (AcPoint, point, tracer->points)
    ac_paint_handle (instrument->view, cr, ac_plane_point (*point, scale), AC_HANDLE_POINT);
  if (tracer->points->len > 0 || ac_vec_distance (aim, next) > 0)
    ac_paint_handle (instrument->view, cr, ac_plane_point (ac_vec_round (next), scale), AC_HANDLE_SPARE);
}

void
ac_pencil_init (AcPencil *self, AcRoom *room)
{
  static const AcInstrumentClass klass = { AC_TRACER_INPUT, .reset = ac_tracer_reset, .paint = paint };

  *self = (AcPencil){ { .snap = snap, .finished = finished }, room };
  ac_tracer_init (&self->tracer, &klass);
}

void
ac_pencil_sharpen (AcPencil *self, AcMark *next)
{
  AcTracer *tracer = &self->tracer;
  bool freehand = next->type == AC_MARK_FREEHAND;

  if (next != self->next || freehand != tracer->by_hand_only || ac_mark_type_is_spot (next->type) != tracer->one_point)
    g_array_set_size (tracer->points, 0);
  self->next = next;
  tracer->by_hand_only = freehand;
  tracer->closed = ac_mark_type_is_closed (next->type);
  tracer->one_point = ac_mark_type_is_spot (next->type);
  tracer->tolerance = freehand ? FREEHAND_TOLERANCE : next->type == AC_MARK_LINE ? INFINITY : CURVE_TOLERANCE;
}
