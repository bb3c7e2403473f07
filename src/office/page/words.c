#include "office/page/parts.h"

JsonObject *
ac_page_words (void)
{
  static const AcChoice words[] = {
    { "zoomIn", N_ ("Zoom In") },
    { "zoomOut", N_ ("Zoom Out") },
    { "wholeMap", N_ ("Whole Map") },
    { "close", N_ ("Close") },
    { "none", N_ ("None") },
    { "add", N_ ("Add") },
    { "remove", N_ ("Remove") },
    { "clear", NC_ ("empty it", "Clear") },
    { "cancel", N_ ("Cancel") },
    { "done", N_ ("Done") },
    { "undoLeg", N_ ("Take Back a Point") },
    { "route", N_ ("Route") },
    { "plot", N_ ("Plot on the Map") },
    { "extend", N_ ("Extend") },
    { "pick", N_ ("Pick on the Map") },
    { "tapPoint", N_ ("Tap the place on the map") },
    { "tapRoute", N_ ("Tap each point of the way, and the objective last") },
    { "tapRegion", N_ ("Tap a lit square") },
    { "tapAnother", N_ ("Tap a second lit square") },
    { "marked", N_ ("Marked on the map") },
    /* Translators: a distance in kilometres. Keep {} as it is, here and below. */
    { "kilometres", N_ ("{} km") },
    { "tapDot", N_ ("Tap a dot. Orange ones cost more than 1") },
    /* Translators: a hex, and two numbers, as in "Z10, on move 2 of 4". */
    { "reached", N_ ("{}, on move {} of {}") },
    { "legs", N_ ("Move {}: {}") },
    { "unpriced", N_ ("This route is not one of the dotted ways, so its cost is not known. It may be refused.") },
    { "oneMore", N_ ("One more: {}") },
    { "oneFewer", N_ ("One fewer: {}") },
    { "overspent", N_ ("That is {} too many.") },
    { "carriedOut", N_ ("carried out") },
    { "toDo", N_ ("To do") },
    { "ready", N_ ("Ready") },
    { "standing", N_ ("Can be changed") },
    { "faulty", N_ ("Needs attention") },
    { "needed", N_ ("{} must be given.") },
    { "wholeRange", N_ ("{} must be a whole number from {} to {}.") },
    { "range", N_ ("{} must be a number from {} to {}.") },
    { "tooFew", N_ ("{}: choose {}.") },
    { "spent", N_ ("{} is used more than once in these orders.") },
    { "unshared", N_ ("Not yet given to any: {}.") },
    { "nothingAsked", N_ ("Nothing is asked of you now.") },
    { "review", N_ ("Review and Send") },
    { "sendHow", N_ ("Send the referee either this text or the file. If you change your mind, send new orders: the "
                     "latest stand.") },
    { "unseen", N_ ("These go as they were filled in for you: {}.") },
    { "mendFirst", N_ ("Put these right before you send:") },
    { "nothingToSend", N_ ("There is nothing to send yet.") },
    { "copy", N_ ("Copy Text") },
    { "copied", N_ ("Copied. Paste it into a message to the referee.") },
    { "copyByHand", N_ ("The text is selected. Copy it, and paste it into a message to the referee.") },
    { "save", N_ ("Save Orders File") },
    { "saved", N_ ("Send the saved file to the referee.") },
    { "letter", N_ ("Your orders as text") },
  };
  JsonObject *json = json_object_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    json_object_set_string_member (json, words[i].name, _ (words[i].label));
  return json;
}
