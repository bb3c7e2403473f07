#include "umpire/cup.h"

#include "base/array.h"
#include "base/dice.h"
#include "base/language.h"

static int
throw_one (AcCup *cup, int faces)
{
  guint index = cup->thrown++;

  if (index < ac_length (cup->given))
    {
      int value = g_array_index (cup->given, int, index);
      if ((value < 1 || value > faces) && !cup->wrong_faces)
        {
          cup->wrong_faces = faces;
          cup->wrong_value = value;
        }
      return CLAMP (value, 1, faces);
    }
  if (cup->secret)
    return ac_keyed_die (cup->secret, cup->key, (int) index, faces);
  if (!cup->missing_faces)
    cup->missing_faces = faces;
  return 1 + (faces - 1) * cup->stand_in_percent / 100;
}

void
ac_cup_throw (AcCup *cup, int count, int faces, int *values)
{
  if (cup->throw_all)
    cup->throw_all (cup, count, faces, values);
  else
    for (int i = 0; i < count; i++)
      values[i] = throw_one (cup, faces);
  if (cup->see_saw)
    cup->stand_in_percent = 100 - cup->stand_in_percent;
}

bool
ac_cup_check (const AcCup *cup, bool allow_stand_ins, GError **error)
{
  if (cup->wrong_faces)
    return ac_refuse (error, _ ("A d%d has no face %d."), cup->wrong_faces, cup->wrong_value);
  if (cup->missing_faces && !allow_stand_ins)
    return ac_refuse (error, _ ("Too few dice were given: the next one needed is a d%d."), cup->missing_faces);
  return true;
}
