#include "rules/upfront/ground/works.h"

#include "rules/asl/units/catalogue.h"
#include "rules/upfront/cards/state.h"
#include "rules/upfront/ground/ground.h"
#include "rules/upfront/ground/lookout.h"

static const AcField row_fields[] = {
  AC_TEXT (AcUfWorkRow, name, N_ ("Fortification"), AC_REQUIRED),
  AC_INT (AcUfWorkRow, fpp, N_ ("FPP"), 1, 999, .initial = 1),
  AC_BOOL (AcUfWorkRow, limited, N_ ("Open to a Concealment card")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcUfWorkRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

static bool
check_table (const void *entity, GError **error)
{
  const GArray *rows = ((const AcTable *) entity)->rows;

  AC_EACH (AcUfWorkRow, row, rows)
    AC_EACH (AcUfWorkRow, other, rows)
      if (other < row && ac_same_name (other->name, row->name))
        return ac_refuse (error, _ ("The purchase list has “%s” twice."), row->name);
  return true;
}

const AcKind ac_uf_work_table = {
  "upfront.fortifications",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields),
  check_table,
  .title = N_ ("Purchase list: fortifications"),
  .advice = N_ ("These are house prices. Put in those of the campaign game that you are playing."),
};

static const AcField works_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcUfWorks, work, N_ ("Fortification"), AC_REQUIRED, AC_OWNER),
  AC_POINT (AcUfWorks, at, N_ ("Hex"), AC_REQUIRED, AC_OWNER),
  AC_INT (AcUfWorks, count, N_ ("Number"), 1, AC_UF_MOST_POINTS, .initial = 1, AC_OWNER),
  { NULL },
};

const AcKind ac_uf_works_kind = { "upfront.works", AC_SEEN_BY_OWNER, AC_RECORD (AcUfWorks, works_fields) };

int
ac_uf_works_funds (const AcUfSector *sector, const AcUfWorkRow *row)
{
  return sector->fpp + (row->limited ? sector->limited_fpp : 0);
}

int
ac_uf_works_affordable (const AcUfSector *sector, const AcUfWorkRow *row)
{
  return ac_uf_works_funds (sector, row) / row->fpp;
}

bool
ac_uf_has_works_to_place (const AcWorld *world, AcId side)
{
  AC_EACH (AcUfWorkRow, row, ac_table_rows (world, &ac_uf_work_table))
    if (ac_uf_works_affordable (ac_uf_sector (world, side), row) > 0)
      return true;
  return false;
}

char *
ac_uf_fpp_text (const AcUfSector *sector)
{
  if (sector->fpp > 0 && sector->limited_fpp > 0)
    return g_strdup_printf (_ ("%d FPP, and %d for “?” and foxholes"), sector->fpp, sector->limited_fpp);
  return sector->limited_fpp > 0 ? g_strdup_printf (_ ("%d FPP for “?” and foxholes"), sector->limited_fpp)
                                 : g_strdup_printf (_ ("%d FPP"), sector->fpp);
}

/* Points are not saved up from card to card. */
static void
lose_change (AcWorld *fork, AcUfSector *sector)
{
  if (!ac_uf_has_works_to_place (fork, sector->entity.side))
    sector->fpp = sector->limited_fpp = 0;
}

void
ac_uf_grant_fpp (AcUmpire *umpire, AcId side, int fpp, bool limited)
{
  AcUfSector *sector = ac_world_edit (umpire->world, ac_uf_sector (umpire->world, side));
  int *pool = limited ? &sector->limited_fpp : &sector->fpp;

  *pool = MIN (*pool + fpp, AC_UF_MOST_POINTS);
  lose_change (umpire->world, sector);
}

void
ac_uf_works_reduce (AcWorld *fork, const AcUfWorks *works, int count)
{
  if (count >= works->count)
    ac_world_delete (fork, works->entity.id);
  else if (count > 0)
    ((AcUfWorks *) ac_world_edit (fork, works))->count -= count;
}

static bool
check_own (const AcUmpire *umpire, AcId side, GError **error)
{
  return !umpire->actor || umpire->actor == side
         || ac_refuse (error, _ ("A side can spend only its own fortification points."));
}

static const AcUfWorkRow *
work_needed (const AcWorld *world, const char *name, GError **error)
{
  AC_EACH (AcUfWorkRow, row, ac_table_rows (world, &ac_uf_work_table))
    if (ac_same_name (row->name, name))
      return row;
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("The purchase list has no fortification called “%s”."), name);
  return NULL;
}

static bool
check_sites (AcUfBoard *board, AcId side, const GArray *hexes, GError **error)
{
  g_autoptr (GArray) enemies = ac_uf_known_enemies (board, side);

  if (hexes->len == 0)
    return ac_refuse (error, _ ("Pick the hexes to fortify."));
  AC_EACH (AcCell, hex, hexes)
    {
      g_autofree char *name = ac_uf_hex_name (board, *hex);

      if (ac_uf_terrain (board, *hex)->impassable)
        return ac_refuse (error, _ ("Hex %s is impassable."), name);
      if (ac_uf_hexes_hold (enemies, *hex))
        return ac_refuse (error, _ ("The enemy is known to be in hex %s."), name);
    }
  return true;
}

static void
build (AcWorld *fork, const AcUfBoard *board, AcId side, const char *work, AcCell hex)
{
  AcId map = ac_campaign (fork)->entity.map;

  AC_EACH_ENTITY (AcUfWorks, old, fork, &ac_uf_works_kind)
    if (old->entity.side == side && old->entity.map == map && g_str_equal (old->work, work)
        && ac_uf_hex_equal (ac_uf_hex (board, old->at), hex))
      {
        ((AcUfWorks *) ac_world_edit (fork, old))->count = MIN (old->count + 1, AC_UF_MOST_POINTS);
        return;
      }

  AcUfWorks *works = ac_world_create (fork, &ac_uf_works_kind, side);
  works->entity.map = map;
  works->at = ac_uf_hex_centre (board, hex);
  ac_set_text (&works->work, work);
}

static bool
fortify (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfFortifyArgs *args = data;
  AcWorld *world = umpire->world;
  const AcUfWorkRow *row = check_own (umpire, args->side, error) ? work_needed (world, args->work, error) : NULL;
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  g_autoptr (GArray) hexes = row ? ac_uf_hexes_read (board, args->at, args->hexes, error) : NULL;

  if (!hexes || !check_sites (board, args->side, hexes, error))
    return false;

  AcUfSector *sector = ac_world_edit (world, ac_uf_sector (world, args->side));
  g_autofree char *held = ac_uf_fpp_text (sector);
  int count = (int) hexes->len;

  if (count > ac_uf_works_affordable (sector, row))
    return ac_refuse (error, _ ("%d × %s would cost %d FPP, and the side has %s."), count, row->name, count * row->fpp,
                      held);

  int limited = row->limited ? MIN (sector->limited_fpp, count * row->fpp) : 0;
  sector->limited_fpp -= limited;
  sector->fpp -= count * row->fpp - limited;
  lose_change (world, sector);
  AC_EACH (AcCell, hex, hexes)
    build (world, board, args->side, row->name, *hex);
  ac_log (umpire, N_ ("%s placed %d × %s"), ac_side_name (world, args->side), count, row->name);
  ac_tell (umpire, args->side, N_ ("Placed %d × %s"), count, row->name);
  return true;
}

static const AcField fortify_fields[] = {
  AC_REF (AcUfFortifyArgs, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true),
  AC_TEXT (AcUfFortifyArgs, work, N_ ("Fortification"), AC_REQUIRED),
  AC_POINTS (AcUfFortifyArgs, at, N_ ("One at each point")),
  AC_TEXT (AcUfFortifyArgs, hexes, N_ ("One in each hex"), .help = N_ ("Such as K5 K5 L6, or a line K5-K9")),
  { NULL },
};

const AcCommand ac_uf_fortify = { "upfront.fortify",
                                  N_ ("Place Fortifications"),
                                  AC_RECORD (AcUfFortifyArgs, fortify_fields),
                                  fortify,
                                  .by_side = true,
                                  .by_post = true,
                                  .adds_up = true };

static bool
finish (AcUmpire *umpire, const void *data, GError **error)
{
  AcId side = ((const AcUfFinishArgs *) data)->side;

  if (!check_own (umpire, side, error))
    return false;

  AcUfSector *sector = ac_world_edit (umpire->world, ac_uf_sector (umpire->world, side));
  int left = sector->fpp + sector->limited_fpp;

  if (left == 0)
    return ac_refuse (error, _ ("There are no fortification points to give up."));
  sector->fpp = sector->limited_fpp = 0;
  ac_log (umpire, N_ ("%s gave up %d FPP"), ac_side_name (umpire->world, side), left);
  ac_tell (umpire, side, N_ ("Gave up %d FPP"), left);
  return true;
}

static const AcField finish_fields[] = {
  AC_REF (AcUfFinishArgs, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true),
  { NULL },
};

const AcCommand ac_uf_finish_works = { "upfront.finish-works",
                                       N_ ("Give Up the Remaining FPP"),
                                       AC_RECORD (AcUfFinishArgs, finish_fields),
                                       finish,
                                       .by_side = true,
                                       .by_post = true,
                                       .deed = true };

typedef struct
{
  AcId works, side;
  int fpp;
  bool limited;
} RefereeArgs;

static bool
raze (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfWorks *works = ac_world_get (umpire->world, NULL, ((const RefereeArgs *) data)->works);
  g_autofree char *where = ac_uf_ground_whereabouts (umpire->world, works->at);

  ac_log (umpire, N_ ("Removed %s from %s"), works->work, where);
  ac_tell (umpire, works->entity.side, N_ ("Removed %s from %s"), works->work, where);
  ac_world_delete (umpire->world, works->entity.id);
  return true;
}

static const AcField raze_fields[] = {
  AC_REF (RefereeArgs, works, N_ ("Fortification"), "upfront.works", AC_REQUIRED),
  { NULL },
};

const AcCommand ac_uf_raze = { "upfront.raze", N_ ("Remove a Fortification"), AC_RECORD (RefereeArgs, raze_fields),
                               raze };

static bool
give_fpp (AcUmpire *umpire, const void *data, GError **error)
{
  const RefereeArgs *args = data;

  ac_uf_grant_fpp (umpire, args->side, args->fpp, args->limited);
  ac_log (umpire, N_ ("%s received %d FPP"), ac_side_name (umpire->world, args->side), args->fpp);
  ac_tell (umpire, args->side, N_ ("Received %d FPP"), args->fpp);
  return true;
}

static const AcField give_fields[] = {
  AC_REF (RefereeArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  AC_INT (RefereeArgs, fpp, N_ ("FPP"), 1, 999, .initial = 20),
  AC_BOOL (RefereeArgs, limited, N_ ("Only for “?” and foxholes")),
  { NULL },
};

const AcCommand ac_uf_give_fpp = { "upfront.give-fpp", N_ ("Give Fortification Points"),
                                   AC_RECORD (RefereeArgs, give_fields), give_fpp, .deed = true };
