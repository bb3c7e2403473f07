#include "rules/asl/careers/career.h"

#include "rules/gurps/wound.h"

#define MAX_POINTS 99999

const AcChoice ac_standing_choices[] = {
  { "serving", N_ ("Serving") },
  { "on-his-way", N_ ("On his way") },
  { "evacuated", N_ ("Evacuated") },
  { "prisoner", N_ ("A prisoner") },
  { "dead", N_ ("Dead") },
  { "retired", N_ ("Retired") },
  { NULL },
};

static const AcChoice question_choices[] = {
  { "none", N_ ("Nothing") },
  { "stay-or-go", N_ ("Whether he fights on") },
  { "treatment", N_ ("His treatment") },
  { "scout-fate", N_ ("Whether he was killed or captured") },
  { NULL },
};

static const AcChoice ledger_choices[] = {
  { "event", N_ ("Event") },
  { "battle", N_ ("Battle") },
  { "award", N_ ("Award") },
  { "medal", N_ ("Medal") },
  { "wound", N_ ("Wound") },
  { "promotion", N_ ("Promotion") },
  { NULL },
};

static const AcField line_fields[] = {
  AC_TIME (AcLedgerLine, time, N_ ("Time")),
  AC_CHOICE (AcLedgerLine, kind, N_ ("Kind"), ledger_choices),
  AC_MESSAGE (AcLedgerLine, text, N_ ("Entry")),
  AC_MESSAGE (AcLedgerLine, note, N_ ("Note")),
  AC_INT (AcLedgerLine, distinction, N_ ("Distinction"), -MAX_POINTS, MAX_POINTS),
  AC_INT (AcLedgerLine, character_points, N_ ("Character points"), -MAX_POINTS, MAX_POINTS),
  { NULL },
};
static const AcRecord line_record = AC_RECORD (AcLedgerLine, line_fields);

static const AcField career_fields[] = {
  AC_CHOICE (AcCareer, standing, N_ ("Standing"), ac_standing_choices),
  AC_INT (AcCareer, operations, N_ ("Operations completed"), 0, 9999),
  AC_BOOL (AcCareer, disabled, N_ ("Disabled by a wound")),
  AC_INT (AcCareer, character_points, N_ ("Character points earned"), -MAX_POINTS, MAX_POINTS),
  AC_INT (AcCareer, injury, N_ ("Hit points lost"), 0, AC_MAX_INJURY),
  AC_BOOL (AcCareer, crippled, N_ ("A limb is crippled")),
  AC_CHOICE (AcCareer, question, N_ ("To be decided"), question_choices),
  AC_INT (AcCareer, days_served, N_ ("Days served toward his next year"), 0, AC_DAYS_A_YEAR),
  AC_INT (AcCareer, reviews, N_ ("Promotion reviews held"), 0, MAX_POINTS),
  AC_BOOL (AcCareer, exerted, N_ ("In action today")),
  AC_BOOL (AcCareer, took_part, N_ ("In action in this operation")),
  AC_BOOL (AcCareer, scouted, N_ ("Scouted before this operation")),
  AC_BOOL (AcCareer, replaced, N_ ("Replaced")),
  AC_BOOL (AcCareer, unfit, N_ ("Faces a transfer")),
  AC_RECORDS (AcCareer, ledger, N_ ("Ledger"), &line_record),
  { NULL },
};

const AcRecord ac_career_record = AC_RECORD (AcCareer, career_fields);

int
ac_career_distinction (const AcCareer *career)
{
  int total = 0;

  AC_EACH (AcLedgerLine, line, career->ledger)
    total += line->distinction;
  return total;
}

int
ac_career_count (const AcCareer *career, AcLedgerKind kind)
{
  int count = 0;

  AC_EACH (AcLedgerLine, line, career->ledger)
    count += line->kind == kind;
  return count;
}

bool
ac_career_is_over (const AcCareer *career)
{
  return career->standing >= AC_PRISONER;
}

bool
ac_career_may_be_evacuated (const AcCareer *career)
{
  return career->question ? career->question == AC_STAY_OR_GO : career->standing == AC_SERVING && career->injury > 0;
}

void
ac_career_enter (const AcWorld *world, AcCareer *career, AcLedgerLine line)
{
  AcLedgerLine *added = ac_records_add (&career->ledger, &line_record);

  line.time = ac_campaign (world)->time;
  ac_record_copy (&line_record, added, &line);
  career->character_points += line.character_points;
  g_free (line.text);
  g_free (line.note);
}
