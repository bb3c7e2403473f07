#include "formats/letter.h"

static const AcField head_fields[] = {
  AC_TEXT (AcLetterhead, campaign, N_ ("Campaign"), AC_REQUIRED),
  AC_TEXT (AcLetterhead, title, N_ ("Title")),
  AC_TEXT (AcLetterhead, player, N_ ("Player")),
  AC_INT (AcLetterhead, turn, N_ ("Turn"), 1, 1000000, .initial = 1),
  AC_INT (AcLetterhead, revision, N_ ("Revision"), 0, 1000000),
  AC_TEXT (AcLetterhead, token, N_ ("Token"), AC_REQUIRED),
  { NULL },
};

const AcRecord ac_letterhead_record = AC_RECORD (AcLetterhead, head_fields);
