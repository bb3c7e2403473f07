#include "office/overlay-files.h"

#include "base/degrees.h"
#include "base/outline.h"
#include "formats/geo/features.h"
#include "formats/whole-file.h"
#include "office/files.h"
#include "rules/core/geography.h"

#include <math.h>

/* So small a stray does not show on the picture. */
#define TOLERANCE_PIXELS 0.5
#define NEARLY_HALF_ROUND 179.999

/* What travels in a feature's "acetate" property. */
static const AcField style_fields[] = {
  AC_CHOICE (AcLooseMark, type, N_ ("Type"), ac_mark_choices),
  AC_MARK_STYLE_FIELDS (AcLooseMark, .unlisted = false),
  { NULL },
};
static const AcRecord style_record = AC_RECORD (AcLooseMark, style_fields);

/* A stretch of one of a feature's outlines, in map metres. */
typedef struct
{
  const AcFeature *feature;
  AcOutlineShape shape;
  GArray *line;
  bool named;
} Piece;

/* Refuses a map that does not know its place, and says what to do. */
static bool
check_placed (const AcMap *map, GError **error)
{
  return map->fix.projection != AC_PROJECTION_NONE
         || ac_refuse (error, _ ("This map does not know where on the Earth it is. First give it a position: choose "
                                 "Position on the Globe (or run map.locate) and name two places on it, or import a "
                                 "GeoTIFF or a picture with a world file."));
}

/* A line is followed on over the 180th meridian, and held at the far side of the Earth from the map, so that it never
 * jumps across the map. */
static GArray *
project (const AcMap *map, const GArray *places)
{
  g_autofree double *easts = g_new (double, places->len);
  const AcLonLat *place = (const AcLonLat *) places->data;
  double middle = ac_fix_place (&map->fix, (AcVec){ 0.5, 0.5 }).longitude;
  double least = INFINITY;
  double most = -INFINITY;
  GArray *line = g_array_new (FALSE, FALSE, sizeof (AcVec));

  for (guint i = 0; i < places->len; i++)
    {
      double step = place[i].longitude - (i ? place[i - 1].longitude : middle);

      easts[i] = (i ? easts[i - 1] : 0) + (fabs (step) < 2 * NEARLY_HALF_ROUND ? remainder (step, 360) : step);
      least = fmin (least, easts[i]);
      most = fmax (most, easts[i]);
    }
  for (guint i = 0; i < places->len; i++)
    {
      double east = easts[i] - 360 * round ((least + most) / 2 / 360);

      *(AcVec *) ac_array_grow (line) = ac_globe_to_map (
          &map->fix, &map->ground,
          (AcLonLat){ middle + CLAMP (east, -NEARLY_HALF_ROUND, NEARLY_HALF_ROUND), place[i].latitude });
    }
  return line;
}

static void
clear_piece (gpointer piece)
{
  g_array_unref (((Piece *) piece)->line);
}

static void
add_piece (GArray *pieces, const AcFeature *feature, AcOutlineShape shape, GArray *line)
{
  if (line->len > 0)
    *(Piece *) ac_array_grow (pieces) = (Piece){ feature, shape, g_array_ref (line) };
}

static void
cut_outline (GArray *pieces, const AcMap *map, const AcFeature *feature, const AcOutline *outline)
{
  AcVec extent = ac_ground_extent (&map->ground);
  AcRect box = { -1, -1, extent.x + 2, extent.y + 2 };
  g_autoptr (GArray) line = project (map, outline->places);
  AcVec first = g_array_index (line, AcVec, 0);

  if (line->len == 1)
    {
      if (first.x >= box.x && first.y >= box.y && first.x <= box.x + box.width && first.y <= box.y + box.height)
        add_piece (pieces, feature, AC_OUTLINE_POINT, line);
      return;
    }
  if (line->len > 2 && outline->shape >= AC_OUTLINE_AREA)
    {
      g_autoptr (GArray) ring = ac_clip_ring (line, box);

      add_piece (pieces, feature, outline->shape, ring);
      return;
    }

  g_autoptr (GPtrArray) stretches = ac_clip_line (line, box);
  for (guint i = 0; i < stretches->len; i++)
    add_piece (pieces, feature, AC_OUTLINE_LINE, stretches->pdata[i]);
}

static double
reach (const Piece *piece)
{
  double furthest = 0;

  AC_EACH (AcVec, point, piece->line)
    furthest = fmax (furthest, ac_vec_distance (*point, g_array_index (piece->line, AcVec, 0)));
  return furthest;
}

/* A country is named on its mainland, and not on every island. */
static void
name_largest (GArray *pieces, guint first)
{
  Piece *largest = &g_array_index (pieces, Piece, first);
  double most = reach (largest);

  for (guint i = first + 1; i < pieces->len; i++)
    {
      Piece *piece = &g_array_index (pieces, Piece, i);

      if (reach (piece) > most)
        most = reach (largest = piece);
    }
  largest->named = true;
}

static AcColour
nearest_colour (guint32 rgb)
{
  AcColour nearest = AC_BLACK;
  double least = INFINITY;

  for (AcColour colour = 0; colour < AC_N_COLOURS; colour++)
    {
      double apart[3];

      for (int band = 0; band < 3; band++)
        apart[band] = (double) (rgb >> 8 * band & 0xff) - (double) (ac_colour_rgb (colour) >> 8 * band & 0xff);

      /* Hue counts for far more than lightness: a pale blue is blue. */
      double lighter = (apart[0] + apart[1] + apart[2]) / 3;
      double distance = hypot (hypot (apart[0] - lighter, apart[1] - lighter), hypot (apart[2] - lighter, lighter / 4));
      nearest = distance < least ? colour : nearest;
      least = fmin (least, distance);
    }
  return nearest;
}

static bool
suits (AcMarkType type, AcOutlineShape shape)
{
  if (shape == AC_OUTLINE_POINT)
    return ac_mark_fewest_points (type) == 1;
  return !ac_mark_type_is_spot (type) && ac_mark_type_is_closed (type) == (shape >= AC_OUTLINE_AREA);
}

static void
dress (AcLooseMark *mark, const Piece *piece, AcColour usual)
{
  const AcFeature *feature = piece->feature;
  AcLooseMark own = { 0 };

  ac_set_text (&mark->text, piece->named ? feature->name : NULL);
  mark->colour = feature->rgb == AC_NO_RGB ? usual : nearest_colour ((guint32) feature->rgb);
  mark->type = piece->shape == AC_OUTLINE_POINT  ? AC_MARK_POINT
               : piece->shape == AC_OUTLINE_LINE ? AC_MARK_LINE
                                                 : AC_MARK_AREA;
  mark->weight = piece->shape == AC_OUTLINE_POINT ? AC_WEIGHT_MEDIUM : AC_WEIGHT_FINE;
  mark->hatching = piece->shape == AC_OUTLINE_AREA ? AC_HATCH_TINT : AC_HATCH_NONE;

  /* Another program may have changed the shape and kept the property. */
  if (feature->style && ac_record_from_text (&style_record, &own, feature->style, NULL)
      && suits (own.type, piece->shape) && (own.type != AC_MARK_TEXT || ac_has_text (mark->text)))
    ac_record_copy_matching (&ac_loose_mark_record, mark, &style_record, &own);
}

/* Gives how many points are left. */
static guint
thin (GArray *marks, const GArray *pieces, double tolerance)
{
  guint count = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      AcLooseMark *mark = &g_array_index (marks, AcLooseMark, i);
      const Piece *piece = &g_array_index (pieces, Piece, i);

      /* A mark that was drawn here keeps every point, unless it is taking more than its share. */
      bool whole = piece->feature->style && piece->line->len <= AC_MAX_IMPORTED_POINTS / pieces->len;

      g_clear_pointer (&mark->points, g_array_unref);
      mark->points = ac_thin_line (piece->line, whole ? -1 : tolerance, piece->shape >= AC_OUTLINE_AREA ? 3 : 2);
      count += mark->points->len;
    }
  return count;
}

static bool
refuse_as_off_map (const AcMap *map, const AcFeatures *features, GError **error)
{
  AC_EACH (AcFeature, feature, features->list)
    AC_EACH (AcOutline, outline, feature->outlines)
      {
        g_autofree char *there = ac_lon_lat_text (g_array_index (outline->places, AcLonLat, 0));
        g_autofree char *here = ac_lon_lat_text (ac_fix_place (&map->fix, (AcVec){ 0.5, 0.5 }));

        return ac_refuse (
            error,
            _ ("It is wholly off this map: it starts at %s, and the middle of the map is at %s. Use a map "
               "that covers it, or correct this one with Position on the Globe."),
            there, here);
      }
  return ac_refuse (error, "%s",
                    features->n_links ? _ ("It holds only links to other files or pictures, which are never followed. "
                                           "Export the places themselves as KML, and import that.")
                                      : _ ("It holds no points, lines or polygons."));
}

/* So that one import can be told from the last. */
static AcColour
least_used_colour (const AcWorld *world)
{
  static const AcColour liked[] = { AC_RED, AC_BLUE, AC_GREEN, AC_PURPLE, AC_BROWN, AC_ORANGE };
  int uses[AC_N_COLOURS] = { 0 };
  AcColour least = liked[0];

  AC_EACH_ENTITY (AcMark, mark, world, &ac_mark_kind)
    uses[mark->colour]++;
  for (gsize i = 1; i < G_N_ELEMENTS (liked); i++)
    if (uses[liked[i]] < uses[least])
      least = liked[i];
  return least;
}

static bool
lay_features (const AcWorld *world, const AcFeatures *features, AcOverlayImportArgs *args, GError **error)
{
  const AcMap *map = ac_current_map (world);
  const AcSide *side = ac_world_get (world, &ac_side_kind, args->side);
  g_autoptr (GArray) pieces = ac_array_new (sizeof (Piece), clear_piece);
  AcColour usual = side ? side->colour : least_used_colour (world);
  double tolerance = TOLERANCE_PIXELS * map->ground.metres_per_pixel;

  args->features = (int) features->list->len;
  args->links = features->n_links;
  AC_EACH (AcFeature, feature, features->list)
    {
      guint first = pieces->len;

      AC_EACH (AcOutline, outline, feature->outlines)
        cut_outline (pieces, map, feature, outline);
      args->empty += feature->outlines->len == 0;
      if (pieces->len > first)
        name_largest (pieces, first);
      else
        args->off_map += feature->outlines->len > 0;
    }
  if (pieces->len == 0)
    return refuse_as_off_map (map, features, error);
  if (pieces->len > AC_MAX_IMPORTED_MARKS)
    return ac_refuse (error,
                      _ ("It would make %u marks on this map, and the limit is %d. Split it into smaller files."),
                      pieces->len, AC_MAX_IMPORTED_MARKS);

  AC_EACH (Piece, piece, pieces)
    dress (ac_records_add (&args->marks, &ac_loose_mark_record), piece, usual);
  while (thin (args->marks, pieces, tolerance) > AC_MAX_IMPORTED_POINTS)
    {
      tolerance *= 2;
      args->coarsened = (int) fmin (ceil (tolerance), AC_MAX_METRES);
    }
  return true;
}

AcRequest *
ac_office_import_overlay (const AcView *view, AcId side, const char *path, GError **error)
{
  if (!check_placed (ac_current_map (view->world), error))
    return NULL;

  g_autoptr (GBytes) bytes = ac_read_whole_file (path, AC_FEATURES_MAX_MEGABYTES, error);
  g_autoptr (AcFeatures) features = bytes ? ac_features_read (bytes, error) : NULL;
  ac_autoboxed AcOverlayImportArgs *args = ac_boxed_new (&ac_overlay_import.args);
  g_autofree char *title = ac_office_file_title (path);

  args->side = side;
  ac_take_text (&args->name, ac_feature_name (title));
  if (!args->name)
    ac_set_text (&args->name, _ ("Imported"));
  if (!features || !lay_features (view->world, features, args, error))
    {
      g_autofree char *name = g_filename_display_basename (path);

      g_prefix_error (error, _ ("“%s” cannot be used as an overlay. "), name);
      return NULL;
    }

  g_autoptr (JsonObject) object = ac_record_to_json (&ac_overlay_import.args, args);
  return ac_request_new (ac_overlay_import.name, object);
}

static bool
add_feature (AcFeatures *features, const AcMap *map, const AcOverlay *overlay, const AcMark *mark, GError **error)
{
  AcFeature *feature = ac_features_add (features, mark->text);
  g_autoptr (GArray) places = ac_places_new ();
  AcLooseMark style = { 0 };

  ac_record_copy_matching (&style_record, &style, &ac_mark_kind.record, mark);
  feature->layer = g_strdup (overlay->name);
  feature->style = ac_record_to_text (&style_record, &style);
  feature->rgb = (int) ac_colour_rgb (mark->colour);
  AC_EACH (AcPoint, point, mark->points)
    *(AcLonLat *) ac_array_grow (places) = ac_map_to_globe (&map->fix, &map->ground, ac_vec (*point));
  return ac_feature_add_outline (feature,
                                 places->len == 1                                         ? AC_OUTLINE_POINT
                                 : places->len > 2 && ac_mark_type_is_closed (mark->type) ? AC_OUTLINE_AREA
                                                                                          : AC_OUTLINE_LINE,
                                 places, error);
}

GBytes *
ac_office_overlays_as_geojson (const AcView *view, const GArray *hidden, GError **error)
{
  const AcMap *map = ac_current_map (view->world);
  g_autoptr (AcFeatures) features = ac_features_new ();
  g_autoptr (GPtrArray) overlays = ac_overlays_in_order (view->world);

  if (!check_placed (map, error))
    return NULL;
  for (guint i = 0; i < overlays->len; i++)
    {
      const AcOverlay *overlay = overlays->pdata[i];
      bool shown = !ac_ids_hold (hidden, overlay->entity.id);

      AC_EACH_ENTITY (AcMark, mark, view->world, &ac_mark_kind)
        if (shown && mark->overlay == overlay->entity.id && mark->entity.map == map->entity.id
            && !add_feature (features, map, overlay, mark, error))
          return NULL;
    }
  return ac_geojson_write (features);
}
