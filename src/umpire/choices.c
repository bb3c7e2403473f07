#include "umpire/choices.h"

static void
clear_region (gpointer data)
{
  AcRegion *region = data;

  g_free (region->title);
  g_free (region->caption);
  g_clear_pointer (&region->picture, ac_drawing_unref);
}

static void
clear_option (gpointer data)
{
  AcOption *option = data;

  g_free (option->value);
  g_free (option->label);
  g_free (option->note);
}

static void
clear_offer (gpointer offer)
{
  g_clear_pointer (&((AcOffer *) offer)->options, g_array_unref);
}

static void
clear_step (gpointer data)
{
  AcSequenceStep *step = data;

  g_free (step->value);
  g_free (step->label);
  g_array_unref (step->clashes);
}

static void
clear_state (gpointer state)
{
  g_array_unref (((AcSequenceState *) state)->moves);
}

static void
clear_destination (gpointer destination)
{
  g_free (((AcDestination *) destination)->name);
}

static void
clear_reach (gpointer data)
{
  AcReach *reach = data;

  g_array_unref (reach->cards);
  g_array_unref (reach->destinations);
}

AcChoices *
ac_system_choices (const AcSystem *system, const AcView *view, const AcCommand *command, void *args)
{
  AcChoices *choices = g_new0 (AcChoices, 1);

  choices->offers = ac_array_new (sizeof (AcOffer), clear_offer);
  choices->sequence.steps = ac_array_new (sizeof (AcSequenceStep), clear_step);
  choices->sequence.states = ac_array_new (sizeof (AcSequenceState), clear_state);
  choices->reaches = ac_array_new (sizeof (AcReach), clear_reach);
  if (system->choices)
    system->choices (view, command, args, choices);
  return choices;
}

void
ac_choices_free (AcChoices *choices)
{
  g_array_unref (choices->offers);
  g_array_unref (choices->sequence.steps);
  g_array_unref (choices->sequence.states);
  g_array_unref (choices->reaches);
  g_free (choices);
}

const AcOffer *
ac_choices_find (const AcChoices *choices, const char *field)
{
  AC_EACH (AcOffer, offer, choices->offers)
    if (g_str_equal (offer->field, field))
      return offer;
  return NULL;
}

AcOffer *
ac_choices_add (AcChoices *choices, const char *field)
{
  AcOffer *offer = ac_array_grow (choices->offers);

  offer->field = field;
  return offer;
}

AcOffer *
ac_choices_add_options (AcChoices *choices, const char *field)
{
  AcOffer *offer = ac_choices_add (choices, field);

  offer->options = ac_array_new (sizeof (AcOption), clear_option);
  return offer;
}

AcOption *
ac_offer_add (AcOffer *offer, char *value, const char *label, char *note)
{
  AcOption *option = ac_array_grow (offer->options);

  option->value = value;
  option->label = g_strdup (label);
  option->note = note;
  return option;
}

AcReach *
ac_choices_add_reach (AcChoices *choices, AcId unit)
{
  AcReach *reach = ac_array_grow (choices->reaches);

  reach->unit = unit;
  reach->cards = ac_array_new (sizeof (int), NULL);
  reach->destinations = ac_array_new (sizeof (AcDestination), clear_destination);
  return reach;
}

static bool
is_same_state (const AcSequenceState *a, const AcSequenceState *b)
{
  if (a->allows != b->allows || a->moves->len != b->moves->len)
    return false;
  for (guint i = 0; i < a->moves->len; i++)
    {
      const AcSequenceMove *one = &g_array_index (a->moves, AcSequenceMove, i);
      const AcSequenceMove *other = &g_array_index (b->moves, AcSequenceMove, i);

      if (one->move != other->move || one->state != other->state || one->chance != other->chance)
        return false;
    }
  return true;
}

int
ac_sequence_add_state (AcSequence *sequence, AcSequenceState state)
{
  for (guint i = 0; i < sequence->states->len; i++)
    if (is_same_state (&g_array_index (sequence->states, AcSequenceState, i), &state))
      {
        clear_state (&state);
        return (int) i;
      }
  g_array_append_val (sequence->states, state);
  return (int) sequence->states->len - 1;
}

GArray *
ac_system_regions (const AcSystem *system, const AcView *view)
{
  GArray *regions = ac_array_new (sizeof (AcRegion), clear_region);

  if (system->regions)
    system->regions (view, regions);
  return regions;
}

AcRoads
ac_system_roads (const AcSystem *system, const AcView *view)
{
  AcRoads roads = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                    ac_array_new (sizeof (AcPoint), NULL) };

  if (system->roads)
    system->roads (view, &roads);
  return roads;
}

void
ac_roads_clear (AcRoads *roads)
{
  g_ptr_array_unref (roads->ways);
  g_array_unref (roads->stops);
}
