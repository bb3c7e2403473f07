#include "render/web/html.h"

void
ac_html_text (GString *html, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text ? text : "", -1);

  g_string_append (html, escaped);
}

void
ac_html_element (GString *html, const char *tag, const char *style_class, const char *text)
{
  if (!text || !*text)
    return;
  if (style_class)
    g_string_append_printf (html, "<%s class=\"%s\">", tag, style_class);
  else
    g_string_append_printf (html, "<%s>", tag);
  ac_html_text (html, text);
  g_string_append_printf (html, "</%s>", tag);
}

void
ac_html_json (GString *html, const char *json)
{
  for (const char *at = json; *at; at++)
    if (*at == '<')
      g_string_append (html, "\\u003c");
    else
      g_string_append_c (html, *at);
}

char *
ac_html_data_uri (const char *type, GBytes *bytes)
{
  g_autofree char *encoded = g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return g_strconcat ("data:", type, ";base64,", encoded, NULL);
}
