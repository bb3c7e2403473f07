/* Stands, groups and regiments in words. */
#include "rules/piquet/forces/forces.h"

char *
ac_pq_stands_message (int stands)
{
  return ac_message_count (AC_PLURAL ("%d stand", "%d stands"), stands);
}

/* Items are joined side by side, since there is a limit to how deep messages nest. */
void
ac_pq_list_add (char **list, const char *item)
{
  ac_take_text (list, *list ? g_strconcat (*list, ", ", item, NULL) : g_strdup (item));
}

void
ac_pq_list_add_count (char **list, const char *one, const char *many, int count)
{
  g_autofree char *item = count > 0 ? ac_message_count (one, many, count) : NULL;

  if (item)
    ac_pq_list_add (list, item);
}

char *
ac_pq_muster_message (const AcPqMuster *muster)
{
  static const char *const forms[][2] = {
    { AC_PLURAL ("%d infantry unit", "%d infantry units") },
    { AC_PLURAL ("%d cavalry unit", "%d cavalry units") },
    { AC_PLURAL ("%d battery", "%d batteries") },
  };
  g_autofree char *stands = ac_pq_stands_message (muster->stands);
  g_autofree char *arms = NULL;

  for (int arm = 0; arm < AC_PQ_N_ARMS; arm++)
    if (muster->regiments_of[arm] > 0)
      {
        g_autofree char *count = ac_message_count (forms[arm][0], forms[arm][1], muster->regiments_of[arm]);

        ac_pq_list_add (&arms, count);
      }
  return arms ? ac_message (N_ ("%s: %s"), stands, arms) : g_steal_pointer (&stands);
}

char *
ac_pq_regiment_type (const AcPqRegiment *regiment)
{
  static const char *const arms[][2] = {
    { N_ ("infantry"), N_ ("light infantry") },
    { N_ ("cavalry"), N_ ("light cavalry") },
    { N_ ("artillery"), N_ ("horse artillery") },
  };
  char *type =
      ac_message (NC_ ("a unit’s class and arm", "%s %s"), ac_choice_term (ac_pq_class_choices, regiment->class),
                  ac_term (arms[regiment->arm][regiment->light]));

  if (regiment->sappers)
    ac_pq_list_add (&type, ac_term (N_ ("sappers")));
  if (regiment->pontoons)
    ac_pq_list_add (&type, ac_term (N_ ("pontoons")));
  return type;
}
