/* GTK 4.8 leaves a screen reader no name for a row, a list's item or a button that holds more than one label. */
#pragma once

/* From now on, such a control that was given no name takes the words that it shows. */
void ac_name_controls_by_their_words (void);
