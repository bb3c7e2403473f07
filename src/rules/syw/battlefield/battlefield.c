#include "rules/syw/battlefield/battlefield.h"

#include "rules/syw/battlefield/survey.h"

#define MAX_VARIANT 1000000
#define MAX_PIXELS 1000000

#define SQUARE(...) AC_INT (AcSywBattlefield, square, N_ ("Square"), 1, AC_SYW_MAX_SQUARES, .initial = 1, __VA_ARGS__)
#define PIECES(...) AC_RECORDS (AcSywBattlefield, pieces, N_ ("Terrain"), &ac_syw_piece_record, __VA_ARGS__)
#define PICTURE(...)                                                                                                   \
  AC_TEXT (AcSywBattlefield, picture, N_ ("Picture"), __VA_ARGS__),                                                    \
      AC_INT (AcSywBattlefield, width_px, N_ ("Width"), 1, MAX_PIXELS, .initial = 1, __VA_ARGS__),                     \
      AC_INT (AcSywBattlefield, height_px, N_ ("Height"), 1, MAX_PIXELS, .initial = 1, __VA_ARGS__)

static const AcField battlefield_fields[] = {
  AC_ENTITY_FIELDS,
  SQUARE (AC_PUBLIC),
  AC_INT (AcSywBattlefield, variant, N_ ("Variant"), 0, MAX_VARIANT, AC_PUBLIC),
  PIECES (AC_PUBLIC),
  PICTURE (AC_PUBLIC),
  AC_REF (AcSywBattlefield, battle, N_ ("Battle"), "syw.battle", AC_PUBLIC),
  { NULL },
};

static bool
check_battlefield (const void *entity, GError **error)
{
  return ac_syw_pieces_check (((const AcSywBattlefield *) entity)->pieces, error);
}

const AcKind ac_syw_battlefield_kind = { "syw.battlefield", AC_SEEN_BY_ALL,
                                         AC_RECORD (AcSywBattlefield, battlefield_fields), check_battlefield };

const AcSywBattlefield *
ac_syw_edited_battlefield (const AcWorld *world, int square)
{
  AC_EACH_ENTITY (AcSywBattlefield, battlefield, world, &ac_syw_battlefield_kind)
    if (battlefield->square == square && !battlefield->battle)
      return battlefield;
  return NULL;
}

bool
ac_syw_battlefield_is_picture (const AcWorld *world, int square)
{
  const AcSywBattlefield *edited = ac_syw_edited_battlefield (world, square);

  return edited && ac_has_text (edited->picture);
}

static GArray *
survey (const AcWorld *world, int number, int variant)
{
  const AcSywSquare *square = ac_syw_square (ac_syw_grid (world), number);

  return ac_syw_survey (number, square->terrain, square->river, variant);
}

/* Surveying is slow, and every player's page has every table. */
static GArray *
first_survey (const AcWorld *world, int number)
{
  static GMutex lock;
  static struct
  {
    int terrain, river;
    GArray *pieces;
  } kept[AC_SYW_MAX_SQUARES + 1];
  const AcSywSquare *square = ac_syw_square (ac_syw_grid (world), number);

  if (!ac_syw_is_square (ac_syw_grid (world), number))
    return survey (world, number, 0);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  if (!kept[number].pieces || kept[number].terrain != square->terrain || kept[number].river != square->river)
    {
      g_clear_pointer (&kept[number].pieces, g_array_unref);
      kept[number].pieces = survey (world, number, 0);
      kept[number].terrain = square->terrain;
      kept[number].river = square->river;
    }
  return ac_syw_pieces_copy (kept[number].pieces);
}

GArray *
ac_syw_battlefield_pieces (const AcWorld *world, int square)
{
  const AcSywBattlefield *edited = ac_syw_edited_battlefield (world, square);

  return edited ? ac_syw_pieces_copy (edited->pieces) : first_survey (world, square);
}

void
ac_syw_keep_battlefield (AcWorld *fork, int square, AcId battle)
{
  const AcSywBattlefield *edited = ac_syw_edited_battlefield (fork, square);
  g_autoptr (GArray) pieces = ac_syw_battlefield_pieces (fork, square);
  AcSywBattlefield *kept = ac_world_create (fork, &ac_syw_battlefield_kind, AC_NO_ID);

  if (edited)
    ac_record_copy_matching (&ac_syw_battlefield_kind.record, kept, &ac_syw_picture_battlefield.args, edited);
  ac_value_copy (ac_record_field (&ac_syw_battlefield_kind.record, "pieces"), &kept->pieces, &pieces);
  kept->square = square;
  kept->battle = battle;
}

const AcSywBattlefield *
ac_syw_kept_battlefield (const AcWorld *world, AcId battle)
{
  return ac_world_find (world, &ac_syw_battlefield_kind, offsetof (AcSywBattlefield, battle), battle);
}

/* Gives the square a stored table with these pieces and no picture. */
static AcSywBattlefield *
store (AcWorld *fork, int square, const GArray *pieces)
{
  const AcSywBattlefield *old = ac_syw_edited_battlefield (fork, square);
  AcSywBattlefield *stored =
      old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_syw_battlefield_kind, AC_NO_ID);

  stored->square = square;
  ac_value_copy (ac_record_field (&ac_syw_battlefield_kind.record, "pieces"), &stored->pieces, &pieces);
  ac_set_text (&stored->picture, "");
  return stored;
}

static bool
check_square (const AcUmpire *umpire, const AcSywBattlefield *args, GError **error)
{
  return ac_syw_check_square (ac_syw_grid (umpire->world), args->square, error);
}

static const AcField square_fields[] = { SQUARE (AC_REQUIRED), { NULL } };
static const AcField lay_fields[] = {
  SQUARE (AC_REQUIRED),
  PIECES (.help = N_ ("All that is to be on the table")),
  { NULL },
};
static const AcField picture_fields[] = { SQUARE (AC_REQUIRED), PICTURE (AC_REQUIRED), { NULL } };

static bool
lay (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywBattlefield *args = data;

  if (!check_square (umpire, args, error) || !ac_syw_pieces_check (args->pieces, error))
    return false;
  store (umpire->world, args->square, args->pieces);
  ac_log (umpire, N_ ("The table map of square %d was edited"), args->square);
  return true;
}

static void
suggest_pieces (const AcWorld *world, void *data)
{
  AcSywBattlefield *args = data;
  g_autoptr (GArray) pieces = ac_syw_battlefield_pieces (world, args->square);

  ac_value_copy (&lay_fields[1], &args->pieces, &pieces);
}

const AcCommand ac_syw_lay_battlefield = { "syw.lay-table", N_ ("Edit a Table Map"),
                                           AC_RECORD (AcSywBattlefield, lay_fields), lay, suggest_pieces };

static bool
vary (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywBattlefield *args = data;

  if (!check_square (umpire, args, error))
    return false;

  const AcSywBattlefield *old = ac_syw_edited_battlefield (umpire->world, args->square);
  int variant = (old ? old->variant % MAX_VARIANT : 0) + 1;
  g_autoptr (GArray) pieces = survey (umpire->world, args->square, variant);
  store (umpire->world, args->square, pieces)->variant = variant;
  ac_log (umpire, N_ ("Square %d was given another table map"), args->square);
  return true;
}

const AcCommand ac_syw_vary_battlefield = { "syw.generate-table", N_ ("Generate Another Table Map"),
                                            AC_RECORD (AcSywBattlefield, square_fields), vary };

static bool
use_picture (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywBattlefield *args = data;

  if (!check_square (umpire, args, error))
    return false;

  AcSywBattlefield *stored = store (umpire->world, args->square, NULL);
  ac_record_copy_matching (&ac_syw_battlefield_kind.record, stored, &ac_syw_picture_battlefield.args, args);
  ac_log (umpire, N_ ("The table map of square %d was replaced with a picture"), args->square);
  return true;
}

const AcCommand ac_syw_picture_battlefield = { "syw.picture-table", N_ ("Use a Picture as a Table Map"),
                                               AC_RECORD (AcSywBattlefield, picture_fields), use_picture };

static bool
reset (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywBattlefield *args = data;
  const AcSywBattlefield *edited = ac_syw_edited_battlefield (umpire->world, args->square);

  if (!edited)
    return check_square (umpire, args, error)
           && ac_refuse (error, _ ("Square %d already has its original table map."), args->square);
  ac_world_delete (umpire->world, edited->entity.id);
  ac_log (umpire, N_ ("The table map of square %d was reset"), args->square);
  return true;
}

const AcCommand ac_syw_reset_battlefield = { "syw.reset-table", N_ ("Reset a Table Map"),
                                             AC_RECORD (AcSywBattlefield, square_fields), reset };
