#include "rules/syw/force.h"

#include "base/list-text.h"
#include "model/referrers.h"

const AcChoice ac_syw_troop_choices[] = {
  { "line", N_ ("Line infantry") },
  { "grenadiers", N_ ("Grenadiers") },
  { "light-infantry", N_ ("Light infantry") },
  { "cuirassiers", N_ ("Cuirassiers") },
  { "dragoons", N_ ("Dragoons") },
  { "hussars", N_ ("Hussars") },
  { "cossacks", N_ ("Cossacks") },
  { NULL },
};

static const AcField troop_fields[] = {
  AC_CHOICE (AcSywTroopRow, type, N_ ("Type"), ac_syw_troop_choices),
  AC_BOOL (AcSywTroopRow, mounted, N_ ("Cavalry")),
  AC_INT (AcSywTroopRow, scouting, N_ ("Scouting factor"), 0, 9),
  AC_INT (AcSywTroopRow, screening, N_ ("Screening factor"), 0, 9),
  { NULL },
};
static const AcRecord troop_record = AC_RECORD (AcSywTroopRow, troop_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&troop_record);

const AcKind ac_syw_troop_table = { "syw.troops", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                    ac_table_check_choices, .title = N_ ("Troop Types") };

static const AcField regiment_fields[] = {
  AC_TEXT (AcSywRegiment, name, N_ ("Regiment"), AC_REQUIRED),
  AC_CHOICE (AcSywRegiment, type, N_ ("Type"), ac_syw_troop_choices),
  AC_TEXT (AcSywRegiment, colonel, N_ ("Colonel")),
  AC_SYW_RATING (AcSywRegiment, rating, N_ ("Rating")),
  { NULL },
};

const AcRecord ac_syw_regiment_record = AC_RECORD (AcSywRegiment, regiment_fields);

static const AcField brigade_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcSywBrigade, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_INT (AcSywBrigade, seniority, N_ ("Seniority"), 0, 9999, AC_OWNER),
  AC_BOOL (AcSywBrigade, contingent, N_ ("Of the allied contingent"), AC_OWNER),
  AC_RECORDS (AcSywBrigade, regiments, N_ ("Regiments"), &ac_syw_regiment_record, AC_REQUIRED, AC_OWNER),
  AC_REF (AcSywBrigade, army, N_ ("Army"), "unit", AC_OWNER, .on_delete = AC_ON_DELETE_FORGET),
  AC_INT (AcSywBrigade, casualties, N_ ("Casualty adjustment"), 0, AC_SYW_SMASHED_AT - 1, AC_OWNER),
  AC_INT (AcSywBrigade, tired, N_ ("Tiredness"), 0, AC_SYW_MAX_TIRED, AC_OWNER),
  AC_INT (AcSywBrigade, tired_since, N_ ("Tired since turn"), 0, 1000000, AC_OWNER),
  { NULL },
};

static bool
check_brigade (const void *entity, GError **error)
{
  return ((const AcSywBrigade *) entity)->regiments->len <= AC_SYW_MAX_REGIMENTS
         || ac_refuse (error, _ ("A brigade can have at most %d regiments."), AC_SYW_MAX_REGIMENTS);
}

const AcKind ac_syw_brigade_kind = { "syw.brigade", AC_SEEN_BY_OWNER, AC_RECORD (AcSywBrigade, brigade_fields),
                                     check_brigade };

static const AcField chief_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcSywChief, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_SYW_RATING (AcSywChief, rating, N_ ("Rating"), AC_OWNER),
  AC_BOOL (AcSywChief, contingent, N_ ("Of the allied contingent"), AC_OWNER),
  AC_INT (AcSywChief, guns, N_ ("The contingent’s batteries"), 0, AC_SYW_MAX_GUNS, AC_OWNER),
  AC_REF (AcSywChief, army, N_ ("Army"), "unit", AC_OWNER, .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};

const AcKind ac_syw_chief_kind = { "syw.chief", AC_SEEN_BY_OWNER, AC_RECORD (AcSywChief, chief_fields) };

const AcChoice ac_syw_rating_choices[] = {
  { "-2", N_ ("Abysmal") }, { "-1", N_ ("Poor") },    { "0", N_ ("Average") },
  { "1", N_ ("Skilled") },  { "2", N_ ("Superior") }, { NULL },
};

const char *
ac_syw_rating_label (int rating)
{
  return ac_syw_rating_choices[CLAMP (rating, -2, 2) + 2].label;
}

const AcSywTroopRow *
ac_syw_troops (const AcWorld *world, AcSywTroops type)
{
  return ac_table_row (world, &ac_syw_troop_table, type);
}

const AcSywBrigade *
ac_syw_brigade (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_syw_brigade_kind, id);
}

bool
ac_syw_is_cavalry (const AcWorld *world, const AcSywBrigade *brigade)
{
  AC_EACH (AcSywRegiment, regiment, brigade->regiments)
    if (!ac_syw_troops (world, regiment->type)->mounted)
      return false;
  return true;
}

/* Infantry outranks cavalry, and then the list decides. */
static int
compare_seniority (gconstpointer first, gconstpointer second, gpointer world)
{
  const AcSywBrigade *a = *(AcSywBrigade *const *) first;
  const AcSywBrigade *b = *(AcSywBrigade *const *) second;
  int arms = ac_syw_is_cavalry (world, a) - ac_syw_is_cavalry (world, b);

  return arms ? arms : a->seniority - b->seniority;
}

static GPtrArray *
brigades_where (const AcWorld *world, gsize offset, AcId wanted)
{
  GPtrArray *list = ac_world_find_all (world, &ac_syw_brigade_kind, offset, wanted);

  g_ptr_array_sort_with_data (list, compare_seniority, (gpointer) world);
  return list;
}

GPtrArray *
ac_syw_brigades (const AcWorld *world, AcId unit)
{
  return unit ? brigades_where (world, offsetof (AcSywBrigade, army), unit) : g_ptr_array_new ();
}

GPtrArray *
ac_syw_force (const AcWorld *world, AcId side)
{
  return brigades_where (world, offsetof (AcEntity, side), side);
}

int
ac_syw_brigade_count (const AcWorld *world, AcId unit)
{
  g_autoptr (GPtrArray) brigades =
      unit ? ac_world_find_all (world, &ac_syw_brigade_kind, offsetof (AcSywBrigade, army), unit) : NULL;

  return brigades ? (int) brigades->len : 0;
}

bool
ac_syw_has_brigades (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_syw_brigade_kind, offsetof (AcEntity, side), side);
}

char *
ac_syw_brigades_message (int count)
{
  return ac_message_count (AC_PLURAL ("%d brigade", "%d brigades"), count);
}

const AcSywChief *
ac_syw_chief (const AcWorld *world, AcId side, bool contingent)
{
  AC_EACH_ENTITY (AcSywChief, chief, world, &ac_syw_chief_kind)
    if (chief->entity.side == side && chief->contingent == contingent)
      return chief;
  return NULL;
}

const AcSywChief *
ac_syw_chief_with (const AcWorld *world, AcId unit)
{
  return unit ? ac_world_find (world, &ac_syw_chief_kind, offsetof (AcSywChief, army), unit) : NULL;
}

static AcSywCommander
colonel_from (const AcSywBrigade *brigade, int first)
{
  for (int i = first; brigade && i < (int) brigade->regiments->len; i++)
    {
      const AcSywRegiment *regiment = &g_array_index (brigade->regiments, AcSywRegiment, i);
      if (ac_has_text (regiment->colonel))
        return (AcSywCommander){ regiment->colonel, regiment->rating, NULL, brigade, i };
    }
  return (AcSywCommander){ ac_term (N_ ("The senior major")), 0, NULL, brigade, -1 };
}

AcSywCommander
ac_syw_senior_colonel (const GPtrArray *brigades)
{
  for (guint i = 0; i < brigades->len; i++)
    if (colonel_from (brigades->pdata[i], 0).regiment >= 0)
      return colonel_from (brigades->pdata[i], 0);
  return colonel_from (NULL, 0);
}

AcSywCommander
ac_syw_general (const AcWorld *world, AcId unit)
{
  const AcSywChief *chief = ac_syw_chief_with (world, unit);
  if (chief)
    return (AcSywCommander){ chief->name, chief->rating, chief, NULL, -1 };

  g_autoptr (GPtrArray) brigades = ac_syw_brigades (world, unit);
  return ac_syw_senior_colonel (brigades);
}

AcSywCommander
ac_syw_brigadier (const AcWorld *world, const AcSywBrigade *brigade)
{
  AcSywCommander general = ac_syw_general (world, brigade->army);
  bool acting = general.brigade && general.brigade->entity.id == brigade->entity.id;

  return colonel_from (brigade, acting ? general.regiment + 1 : 0);
}

AcSywMuster
ac_syw_muster (const AcWorld *world, AcId unit)
{
  const GArray *table = ac_table_rows (world, &ac_syw_troop_table);
  AcSywMuster muster = { 0 };

  AC_EACH_ENTITY (AcSywBrigade, brigade, world, &ac_syw_brigade_kind)
    {
      if (!unit || brigade->army != unit)
        continue;
      muster.brigades++;
      muster.tired = MAX (muster.tired, brigade->tired);
      muster.resupply_cost += brigade->tired;
      muster.reinforce_cost += brigade->casualties;
      AC_EACH (AcSywRegiment, regiment, brigade->regiments)
        {
          const AcSywTroopRow *row = &g_array_index (table, AcSywTroopRow, regiment->type);

          muster.regiments[regiment->type]++;
          muster.has_cavalry |= row->mounted;
          muster.scouting += row->scouting;
          muster.screening += row->screening;
        }
    }
  return muster;
}

char *
ac_syw_nature_message (const GArray *regiments)
{
  static const char *const kinds[] = {
    N_ ("line"), N_ ("grenadier"), N_ ("light"), N_ ("cuirassier"), N_ ("dragoon"), N_ ("hussar"), N_ ("Cossack"),
  };
  GString *nature = g_string_new (NULL);

  for (AcSywTroops type = 0; type < AC_SYW_N_TROOPS; type++)
    {
      int count = 0;
      AC_EACH (AcSywRegiment, regiment, regiments)
        count += regiment->type == type;
      if (count == 0)
        continue;

      ac_list_add (nature, " + ", "%d %s", count, ac_term (kinds[type]));
    }
  return g_string_free (nature, FALSE);
}
