#include "formats/text.h"

#include <stdbool.h>

#define SUB 0x1a
#define BYTE_ORDER_MARK 0xfeff

/* Without a byte order mark, UTF-16 is known by the zero in each ASCII letter. */
static const char *
wide_encoding (const guchar *data, gsize size)
{
  gsize zeros[2] = { 0 };

  if (size >= 2 && data[0] + data[1] == 0xff + 0xfe)
    return data[0] == 0xff ? "UTF-16LE" : "UTF-16BE";
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data[i] == 0;
  if (MAX (zeros[0], zeros[1]) <= size / 4)
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Byte by byte, since a letter pasted together from two programs may hold both this and UTF-8. */
static gunichar
windows_character (guchar byte)
{
  static const char from_0x80[] = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

  return byte >= 0x80 && byte < 0xa0 ? g_utf8_get_char (g_utf8_offset_to_pointer (from_0x80, byte - 0x80)) : byte;
}

char *
ac_text_decode (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *wide = wide_encoding ((const guchar *) data, size);
  gsize narrow_size = 0;
  g_autofree char *narrow =
      wide ? g_convert (data, (gssize) (size - size % 2), "UTF-8", wide, &(gsize){ 0 }, &narrow_size, NULL) : NULL;

  if (narrow)
    {
      data = narrow;
      size = narrow_size;
    }

  GString *text = g_string_sized_new (size);
  for (gsize at = 0; at < size;)
    {
      guchar byte = data[at];

      if (byte < 0x80)
        {
          at += byte == '\r' && at + 1 < size && data[at + 1] == '\n' ? 2 : 1;
          g_string_append_c (text, byte == '\r' ? '\n' : byte ? (char) byte : SUB);
          continue;
        }

      gunichar c = g_utf8_get_char_validated (data + at, (gssize) (size - at));
      bool valid = c < (gunichar) -2;
      at += valid ? g_unichar_to_utf8 (c, NULL) : 1;
      if (c != BYTE_ORDER_MARK)
        g_string_append_unichar (text, valid ? c : windows_character (byte));
    }
  return g_string_free (text, FALSE);
}

char *
ac_text_unwrap (char *text)
{
  bool fenced = false;

  for (text += strspn (text, " \t\n"); *text == '#' || g_str_has_prefix (text, "//") || g_str_has_prefix (text, "```");
       text += strspn (text, " \t\n"))
    {
      fenced |= *text == '`';
      text += strcspn (text, "\n");
    }

  char *closing = fenced && (*text == '{' || *text == '<') ? g_strrstr (text, "\n```") : NULL;
  if (closing)
    *closing = '\0';
  return text;
}
