/* Writing HTML in which text stays text. */
#pragma once

#include <glib.h>

/* Fit for an element's content or a quoted attribute. `text` may be NULL. */
void ac_html_text (GString *html, const char *text);

/* A whole element. `style_class` may be NULL. Nothing is added if there is no text. */
void ac_html_element (GString *html, const char *tag, const char *style_class, const char *text);

/* JSON that cannot end the script element that holds it. */
void ac_html_json (GString *html, const char *json);

char *ac_html_data_uri (const char *type, GBytes *bytes);
