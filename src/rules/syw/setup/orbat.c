/* In an order of battle, the last level is regiments, and above them are brigades and then armies. */
#include "umpire/orbat.h"

#include "rules/syw/setup/setup.h"

#define LAST_IN_SENIORITY 9999

enum
{
  BRIGADE = AC_ORBAT_FIRST_PART,
  REGIMENT,
  CHIEF
};

static const AcChoice kinds[] = {
  AC_ORBAT_KINDS,
  { "element", N_ ("Army") },
  { "brigade", N_ ("Brigade") },
  { "regiment", N_ ("Regiment") },
  { "chief", N_ ("Commander-in-chief") },
  { NULL },
};

/* The columns that more than one kind of line has. */
typedef struct
{
  int rating, guns;
  bool contingent;
} Shared;

static const AcField shared_fields[] = {
  AC_SYW_RATING (Shared, rating, N_ ("Rating"), .choices = ac_syw_rating_choices),
  AC_INT (Shared, guns, N_ ("Batteries"), 0, AC_SYW_MAX_GUNS),
  AC_BOOL (Shared, contingent, N_ ("Of the allied contingent")),
  { NULL },
};
static const AcRecord shared_record = AC_RECORD (Shared, shared_fields);

static const AcOrbatColumn columns[] = {
  { &ac_syw_regiment_record, "type", "type|troop type", N_ ("Troops") },
  { &ac_syw_regiment_record, "colonel", "commander|leader" },
  { &shared_record, "rating" },
  { &shared_record, "contingent", "allied" },
  { &shared_record, "guns" },
  { &ac_syw_brigade_kind.record, "seniority" },
  { &ac_syw_brigade_kind.record, "casualties", NULL, N_ ("Points lost") },
  { &ac_syw_brigade_kind.record, "tired" },
  { &ac_syw_army_kind.record, "pontoons" },
  { NULL },
};

static AcId
side_of (const AcEntity *entity)
{
  return entity->kind == &ac_side_kind ? entity->id : entity->side;
}

/* A word of its name may say, as in "Zieten Hussars". */
static AcSywTroops
likely_troops (const AcOrbatLine *line)
{
  static const char *const stems[AC_SYW_N_TROOPS] = { "musketeer", "grenadier", "jäger",  "cuirassier",
                                                      "dragoon",   "hussar",    "cossack" };
  g_autofree char *name = g_utf8_strdown (line->name, -1);

  for (AcSywTroops troops = AC_SYW_N_TROOPS; troops-- > 0;)
    if (strstr (name, stems[troops]) && (troops >= AC_SYW_CUIRASSIERS || line->symbol != AC_SYMBOL_CAVALRY))
      return troops;
  return line->symbol == AC_SYMBOL_CAVALRY ? AC_SYW_DRAGOONS : AC_SYW_LINE;
}

static bool
add_regiment (AcWorld *fork, const AcOrbatLine *line, const AcEntity *holder, const Shared *shared, GError **error)
{
  if (holder->kind != &ac_syw_brigade_kind)
    return ac_refuse (error, _ ("%s is not in a brigade."), line->name);

  AcSywBrigade *brigade = ac_world_edit (fork, holder);
  AcSywRegiment *regiment = ac_records_add (&brigade->regiments, &ac_syw_regiment_record);
  ac_set_text (&regiment->name, line->name);
  regiment->type = likely_troops (line);
  regiment->rating = shared->rating;
  brigade->contingent |= shared->contingent;
  if (!ac_orbat_read_own (&ac_syw_orbat, line, &ac_syw_regiment_record, regiment, error))
    return false;

  /* With no name he would be taken for fallen, and his rating would count for nothing. */
  if (!ac_has_text (regiment->colonel) && !ac_orbat_gives (&ac_syw_orbat, line, &ac_syw_regiment_record, "type"))
    ac_set_text (&regiment->colonel, line->name);
  return ac_entity_check (&brigade->entity, error);
}

static bool
add_brigade (AcWorld *fork, const AcOrbatLine *line, const AcEntity *holder, const Shared *shared, AcId *made,
             GError **error)
{
  AcSywBrigade *brigade = ac_world_create (fork, &ac_syw_brigade_kind, side_of (holder));

  ac_set_text (&brigade->name, line->name);

  /* Its place in the order of creation puts it after all the others, without going through them. */
  brigade->seniority = MIN (ac_id_serial (brigade->entity.id), LAST_IN_SENIORITY);
  brigade->contingent = shared->contingent;
  brigade->army = ac_syw_army (fork, holder->id) ? holder->id : AC_NO_ID;
  *made = brigade->entity.id;
  return ac_orbat_read_own (&ac_syw_orbat, line, &ac_syw_brigade_kind.record, brigade, error);
}

static bool
appoint (AcUmpire *umpire, const AcOrbatLine *line, const AcEntity *holder, const Shared *shared, GError **error)
{
  AcSywChiefArgs args = {
    .side = side_of (holder),
    .contingent = shared->contingent,
    .name = line->name,
    .rating = shared->rating,
    .guns = shared->guns,
  };

  if (!ac_umpire_give (umpire, &ac_syw_appoint_chief, &args, error))
    return false;
  if (ac_syw_army (umpire->world, holder->id))
    ((AcSywChief *) ac_world_edit (umpire->world, ac_syw_chief (umpire->world, args.side, args.contingent)))->army =
        holder->id;
  return true;
}

static bool
fill (AcUmpire *umpire, const AcOrbatLine *line, const AcEntity *holder, AcId *made, GError **error)
{
  AcWorld *world = umpire->world;
  Shared shared = { 0 };

  if (!ac_orbat_read_own (&ac_syw_orbat, line, &shared_record, &shared, error))
    return false;
  switch (line->kind)
    {
    case AC_ORBAT_SIDE:
      return ac_syw_check_power (world, *made, error);
    case AC_ORBAT_ELEMENT:
      ac_syw_edit_army (world, *made)->guns = shared.guns;
      return ac_orbat_read_own (&ac_syw_orbat, line, &ac_syw_army_kind.record, ac_syw_edit_army (world, *made), error);
    case BRIGADE:
      return add_brigade (world, line, holder, &shared, made, error);
    case REGIMENT:
      return add_regiment (world, line, holder, &shared, error);
    case CHIEF:
      return appoint (umpire, line, holder, &shared, error);
    default:
      return true;
    }
}

static void
write_shared (AcOrbatLine *line, const char *field, char *text)
{
  for (guint i = 0; columns[i].record; i++)
    if (columns[i].record == &shared_record && g_str_equal (columns[i].field, field))
      {
        ac_orbat_take_own (line, i, text);
        return;
      }
  g_assert_not_reached ();
}

static void
list_brigade (const AcSywBrigade *brigade, int depth, GArray *lines)
{
  AcOrbatLine *line = ac_orbat_lines_add (lines, depth, BRIGADE, brigade->name);

  ac_orbat_write_own (&ac_syw_orbat, line, &ac_syw_brigade_kind.record, brigade);
  write_shared (line, "contingent", g_strdup (brigade->contingent ? "yes" : "no"));
  AC_EACH (AcSywRegiment, regiment, brigade->regiments)
    {
      line = ac_orbat_lines_add (lines, depth + 1, REGIMENT, regiment->name);
      ac_orbat_write_own (&ac_syw_orbat, line, &ac_syw_regiment_record, regiment);
      write_shared (line, "rating", g_strdup (ac_syw_rating_label (regiment->rating)));
    }
}

/* A side's are those that have no army. */
static void
list (const AcWorld *world, const AcEntity *entity, GArray *lines)
{
  AcOrbatLine *line = ac_orbat_last_line (lines);
  const AcSywArmy *army = ac_syw_army (world, entity->id);
  AcId unit = line->kind == AC_ORBAT_SIDE ? AC_NO_ID : entity->id;
  int depth = line->depth + 1;

  if (army)
    {
      ac_orbat_write_own (&ac_syw_orbat, line, &ac_syw_army_kind.record, army);
      write_shared (line, "guns", g_strdup_printf ("%d", army->guns));
    }
  AC_EACH_ENTITY (AcSywChief, chief, world, &ac_syw_chief_kind)
    if (chief->entity.side == side_of (entity) && chief->army == unit)
      {
        line = ac_orbat_lines_add (lines, depth, CHIEF, chief->name);
        ac_orbat_write_own (&ac_syw_orbat, line, &shared_record, &(Shared){ 0, chief->guns, chief->contingent });
        write_shared (line, "rating", g_strdup (ac_syw_rating_label (chief->rating)));
      }
  AC_SYW_EACH_BRIGADE (brigade, unit ? ac_syw_brigades (world, unit) : ac_syw_force (world, entity->id))
    if (brigade->army == unit)
      list_brigade (brigade, depth, lines);
}

const AcOrbatScheme ac_syw_orbat = {
  columns,
  kinds,
  .part_levels = 2,
  .loose_parts = true,
  .most_lines = AC_ORBAT_MAX_DETAILED,
  .strength_advice = N_ ("Here an army’s strength is its brigades, so the file’s is not used."),
  .fill = fill,
  .list = list,
};
