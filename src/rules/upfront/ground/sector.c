#include "rules/upfront/ground/sector.h"

#include "rules/asl/army.h"
#include "rules/upfront/cards/state.h"

const AcChoice ac_uf_edge_choices[] = {
  { "west", N_ ("West") }, { "east", N_ ("East") }, { "north", N_ ("North") }, { "south", N_ ("South") }, { NULL },
};

#define PARTICULARS(Type)                                                                                              \
  AC_CHOICE (Type, edge, N_ ("Enters from the"), ac_uf_edge_choices, AC_PUBLIC),                                       \
      AC_INT (Type, san, N_ ("SAN"), 0, 7, .initial = 3, AC_OWNER)

static const AcField sector_fields[] = {
  AC_ENTITY_FIELDS,
  PARTICULARS (AcUfSector),
  AC_INT (AcUfSector, fpp, N_ ("FPP"), 0, AC_UF_MOST_POINTS, AC_OWNER),
  AC_INT (AcUfSector, limited_fpp, N_ ("FPP for “?” and foxholes"), 0, AC_UF_MOST_POINTS, AC_OWNER),
  { NULL },
};

const AcKind ac_uf_sector_kind = { "upfront.sector", AC_SEEN_BY_ALL, AC_RECORD (AcUfSector, sector_fields) };

const AcUfSector *
ac_uf_sector (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_uf_sector_kind, offsetof (AcEntity, side), side);
}

void
ac_uf_sector_create (AcWorld *fork, AcId side)
{
  const AcUfSector *other = ac_world_only (fork, &ac_uf_sector_kind);
  AcUfEdge opposite = other ? other->edge ^ 1 : AC_UF_WEST;

  ((AcUfSector *) ac_world_create (fork, &ac_uf_sector_kind, side))->edge = opposite;
}

AcPoint
ac_uf_board_middle (const AcUfBoard *board)
{
  return ac_vec_round ((AcVec){ board->extent.x / 2, board->extent.y / 2 });
}

static AcCell
hex_on_edge (const AcUfBoard *board, AcUfEdge edge, AcVec abreast)
{
  double inset = ac_lattice_fit (&board->lattice).size * 0.55;
  AcVec most = { MAX (board->extent.x - inset, inset), MAX (board->extent.y - inset, inset) };
  AcVec at = { CLAMP (abreast.x, inset, most.x), CLAMP (abreast.y, inset, most.y) };

  if (edge == AC_UF_WEST || edge == AC_UF_EAST)
    at.x = edge == AC_UF_WEST ? inset : most.x;
  else
    at.y = edge == AC_UF_NORTH ? inset : most.y;
  return ac_lattice_cell (&board->lattice, at);
}

AcCell
ac_uf_edge_hex (AcUfBoard *board, AcUfEdge edge, AcPoint abreast)
{
  double size = ac_lattice_fit (&board->lattice).size;

  for (int tried = 0; tried < AC_UF_LONGEST_LINE; tried++)
    {
      int steps = tried % 2 ? -(tried + 1) / 2 : tried / 2;
      AcCell hex = hex_on_edge (board, edge, (AcVec){ abreast.x + steps * size, abreast.y + steps * size });

      if (ac_uf_hex_is_on_map (board, hex) && !ac_uf_terrain (board, hex)->impassable)
        return hex;
    }
  return hex_on_edge (board, edge, ac_vec (abreast));
}

static const AcField side_fields[] = {
  AC_REF (AcUfSideArgs, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true),
  AC_TEXT (AcUfSideArgs, nation, N_ ("Nation"), AC_REQUIRED),
  PARTICULARS (AcUfSideArgs),
  { NULL },
};

static void
suggest_side (const AcWorld *world, void *data)
{
  AcUfSideArgs *args = data;

  if (!ac_army (world, args->side))
    return;
  ac_set_text (&args->nation, ac_nation_of (world, args->side));
  args->edge = ac_uf_sector (world, args->side)->edge;
  args->san = ac_uf_sector (world, args->side)->san;
}

static bool
edit_side (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfSideArgs *args = data;
  AcWorld *world = umpire->world;
  const AcNationRow *nation = ac_nation_needed (world, args->nation, error);

  if (!nation)
    return false;

  AcUfSector *sector = ac_world_edit (world, ac_uf_sector (world, args->side));
  sector->edge = args->edge;
  sector->san = args->san;
  ac_set_text (&((AcArmy *) ac_world_edit (world, ac_army (world, args->side)))->nation, nation->name);
  ac_log (umpire, N_ ("Changed the side %s"), ac_side_name (world, args->side));
  return true;
}

const AcCommand ac_uf_side = { "upfront.side", N_ ("Nation and Edge"), AC_RECORD (AcUfSideArgs, side_fields), edit_side,
                               suggest_side };
