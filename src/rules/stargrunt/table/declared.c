/* Beginning an action, and keeping it while it waits for interrupts. */
#include "rules/stargrunt/combat/parts.h"

static const AcChoice answer_choices[] = {
  { "answered", N_ ("Answered") },
  { "fires-after", N_ ("Fires after") },
  { "cannot-see", N_ ("Cannot see") },
  { "too-slow", N_ ("Too slow") },
  { NULL },
};

static const AcField answer_fields[] = {
  AC_REF (AcSgAnswer, unit, N_ ("Unit"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_INT (AcSgAnswer, element, N_ ("Element"), 0, AC_SG_MAX_ELEMENTS),
  AC_CHOICE (AcSgAnswer, state, N_ ("State"), answer_choices),
  AC_INT (AcSgAnswer, range_m, N_ ("Range, metres"), 0, AC_SG_MAX_RANGE),
  { NULL },
};

static const AcRecord answer_record = AC_RECORD (AcSgAnswer, answer_fields);

static const AcField declared_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcSgDeclared, unit, N_ ("Unit"), "unit", AC_REQUIRED),
  AC_CHOICE (AcSgDeclared, deed, N_ ("Action"), ac_sg_deed_choices),
  AC_INT (AcSgDeclared, element, N_ ("Element"), 0, AC_SG_MAX_ELEMENTS),
  AC_BOOL (AcSgDeclared, overrule, N_ ("Overruled")),
  AC_POINT (AcSgDeclared, to, N_ ("Destination")),
  AC_TEXT (AcSgDeclared, command, N_ ("Command")),
  AC_TEXT (AcSgDeclared, args, N_ ("Arguments"), .prose = true),
  AC_CHOICE (AcSgDeclared, cover, N_ ("Cover"), ac_sg_cover_choices),
  AC_CHOICE (AcSgDeclared, works, N_ ("Fighting position"), ac_sg_works_choices),
  AC_INT (AcSgDeclared, first_gap_m, N_ ("Range, metres"), 0, AC_SG_MAX_RANGE),
  AC_INT (AcSgDeclared, second_gap_m, N_ ("Range, metres"), 0, AC_SG_MAX_RANGE),
  AC_RECORDS (AcSgDeclared, answers, N_ ("Answers"), &answer_record),
  AC_BOOL (AcSgDeclared, fired_on, N_ ("Fired on")),
  AC_BOOL (AcSgDeclared, stopped, N_ ("Stopped")),
  AC_BOOL (AcSgDeclared, retreating, N_ ("Falling back")),
  AC_BOOL (AcSgDeclared, resuming, N_ ("Being carried out")),
  { NULL },
};

const AcKind ac_sg_declared_kind = { "stargrunt.declared", AC_SEEN_BY_REFEREE,
                                     AC_RECORD (AcSgDeclared, declared_fields) };

const AcSgDeclared *
ac_sg_declared (const AcWorld *world)
{
  return ac_world_only (world, &ac_sg_declared_kind);
}

AcId
ac_sg_declared_target (const AcWorld *world, const AcSgDeclared *declared)
{
  g_autoptr (JsonObject) args = ac_has_text (declared->args) ? ac_json_parse_object (declared->args, NULL) : NULL;
  const char *text = args ? ac_json_string (args, "target") : NULL;
  AcId target = AC_NO_ID;

  return text && ac_id_parse (text, &target) && ac_unit_is_on_map (world, ac_unit (world, target)) ? target : AC_NO_ID;
}

const char *
ac_sg_why_lost (const AcWorld *world, const AcSgDeclared *declared)
{
  const AcSgTroops *troops = ac_sg_troops (world, declared->unit);

  if (!ac_sg_is_fighting (world, troops))
    return _ ("It is out of action");
  if (ac_point_is_set (declared->to))
    return declared->stopped ? _ ("The fire has stopped it") : NULL;
  return declared->overrule ? NULL : ac_sg_why_unfit (world, troops, declared->deed, declared->element);
}

bool
ac_sg_check_nothing_declared (const AcWorld *world, GError **error)
{
  const AcSgDeclared *declared = ac_sg_declared (world);

  return !declared
         || ac_refuse (error, _ ("%s is in the middle of an action. Settle the interrupts, and let it carry on."),
                       ac_sg_name (world, declared->unit));
}

bool
ac_sg_spend_action (AcUmpire *umpire, const AcSgAction *action, GError **error)
{
  AcWorld *world = umpire->world;

  if (!ac_sg_need_troops (world, action->unit, error) || !ac_sg_check_nothing_declared (world, error))
    return false;

  const AcUnit *unit = ac_unit (world, action->unit);
  const char *why = ac_sg_why_not (world, action->unit, action->deed, action->element);
  if (why && (!action->overrule || !ac_unit_is_on_map (world, unit)))
    return ac_refuse (error, _ ("%s cannot do that. %s."), unit->name, why);
  if (why)
    ac_detail (umpire, N_ ("The referee overruled: %s"), why);
  ac_sg_activate (world, action->unit);

  AcSgTroops *troops = ac_sg_edit_troops (world, action->unit);
  troops->actions = action->deed == AC_SG_DO_ASSAULT ? 0 : MAX (troops->actions - 1, 0);
  if (action->deed == AC_SG_DO_FIRE || action->deed == AC_SG_DO_ASSAULT)
    ac_sg_reveal (umpire, action->unit);
  return true;
}

/* A trigger test is not the enemy's to decline. */
static bool
is_worth_waiting (const AcWorld *world, AcId unit, AcPoint to, bool unopposed)
{
  g_autoptr (GArray) threats = ac_sg_threats (world, unit, to);

  return threats->len > 0 && (!unopposed || g_array_index (threats, AcSgChance, 0).type == AC_SG_TRIGGER_TEST);
}

static AcSgDeclared *
add_declared (AcWorld *fork, AcId unit, AcSgDeed deed, AcPoint to)
{
  AcSgDeclared *declared = ac_world_create (fork, &ac_sg_declared_kind, AC_NO_ID);

  declared->entity.map = ac_campaign (fork)->entity.map;
  declared->unit = unit;
  declared->deed = deed;
  declared->to = to;
  return declared;
}

AcSgDeclared *
ac_sg_declare (AcUmpire *umpire, const AcSgAction *action)
{
  AcWorld *world = umpire->world;
  bool moving = ac_sg_is_move (action->deed) || action->deed == AC_SG_DO_ASSAULT;
  AcPoint to = moving ? action->to : AC_NOWHERE;

  if (!is_worth_waiting (world, action->unit, to, action->unopposed))
    return NULL;

  AcSgDeclared *declared = add_declared (world, action->unit, action->deed, to);
  declared->element = MAX (action->element, 0);
  declared->overrule = action->overrule;
  if (action->command)
    {
      ac_set_text (&declared->command, action->command->name);
      ac_take_text (&declared->args, ac_record_to_text (&action->command->args, action->args));
    }
  ac_log (umpire, N_ ("%s declared an action: %s"), ac_sg_name (world, action->unit),
          ac_choice_term (ac_sg_deed_choices, action->deed));
  return declared;
}

bool
ac_sg_is_resuming (const AcWorld *world)
{
  return ac_sg_declared (world) && ac_sg_declared (world)->resuming;
}

AcSgStart
ac_sg_begin_action (AcUmpire *umpire, const AcSgAction *action, GError **error)
{
  if (ac_sg_is_resuming (umpire->world))
    return AC_SG_GO_AHEAD;
  if (!ac_sg_spend_action (umpire, action, error))
    return AC_SG_REFUSED;
  return ac_sg_declare (umpire, action) ? AC_SG_DECLARED : AC_SG_GO_AHEAD;
}

void
ac_sg_retreat (AcUmpire *umpire, AcId unit, AcPoint clear, AcPoint to)
{
  AcWorld *world = umpire->world;

  ac_sg_edit_table (world)->snapped = false;

  bool waits = is_worth_waiting (world, unit, to, false);
  ac_sg_arrive (umpire, unit, waits ? clear : to, AC_SG_NO_COVER, AC_SG_NO_WORKS);
  if (waits)
    add_declared (world, unit, AC_SG_DO_MOVE, to)->retreating = true;
}
