#include "harness.h"

#define CARD_SHAPES                                                                                                    \
  "<rect width='50%' height='50%' fill='#c84038'/><rect x='50%' width='50%' height='50%' fill='#48a050'/>"             \
  "<rect y='50%' width='50%' height='50%' fill='#3860a8'/>"                                                            \
  "<rect x='50%' y='50%' width='50%' height='50%' fill='#e8d050'/>"

static void
save_svg (const char *name, const char *prologue, const char *size, const char *body)
{
  g_autofree char *svg =
      g_strdup_printf ("%s<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                       "xmlns:xi='http://www.w3.org/2001/XInclude' %s>%s</svg>",
                       prologue, size, body);

  save_bytes (name, svg, -1);
}

static Tiled *
tile_svg (const char *prologue, const char *size, const char *body)
{
  save_svg ("drawing", prologue, size, body);
  return tile ("drawing");
}

static void
test_pdf_first_page (void)
{
  save_pdf ("pages");

  g_autoptr (Tiled) tiled = tile ("pages");
  assert_card (tiled, 4000, 3000);
}

static void
test_svg_sizes (void)
{
  g_autoptr (Tiled) small = tile_svg ("", "width='400' height='60'", CARD_SHAPES);
  assert_card (small, 4000, 600);

  g_autoptr (Tiled) tiny = tile_svg ("", "viewBox='0 0 1.6 0.8'", "");
  assert_size (tiny, 4000, 2000);

  g_autoptr (Tiled) large = tile_svg ("", "width='5000' height='700'", CARD_SHAPES);
  assert_card (large, 5000, 700);

  g_autoptr (Tiled) vast = tile_svg ("", "width='1000000' height='2000'", "");
  assert_size (vast, 20000, 40);

  save_svg ("boundless", "", "viewBox='0 0 900000000 900000000'", "");
  assert_refused ("boundless", "unusual kind");
}

/* Each page is 960 by 96 user units, and its far corner is marked. */
static void
test_svg_physical_size (void)
{
  static const char *const sizes[] = {
    "width='254mm' height='25.4mm'",
    "stroke-width='1mm' height = \"2.54cm\"\nwidth='10in'",
    "width='720pt' height='6pc'",
    "width='100mm' height='10mm' viewBox='0 0 960 96'",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Tiled) tiled = tile_svg ("<!-- <svg width='1mm' height='1mm'> -->", sizes[i],
                                          "<rect x='940' y='76' width='20' height='20' fill='#c84038'/>");

      assert_colour (tiled, 0, tiled->width - 10, tiled->height - 10, RED);
      assert_colour (tiled, 0, tiled->width - 120, tiled->height - 10, WHITE);
    }
}

static void
test_svg_after_long_prologue (void)
{
  g_autofree char *licence = g_strnfill (5000, 'x');
  g_autofree char *prologue = g_strdup_printf ("\xef\xbb\xbf<?xml version='1.0'?>\n<!-- %s -->\n", licence);
  g_autoptr (Tiled) tiled = tile_svg (prologue, "width='400' height='60'", CARD_SHAPES);

  assert_card (tiled, 4000, 600);
}

static char *
image_element (const char *uri)
{
  return g_strdup_printf ("<image width='400' height='60' xlink:href='%s'/>", uri);
}

static void
assert_embedding_works (gsize padding)
{
  g_autoptr (AcImage) card = card_new (400, 60);

  save (card, "card.png");

  g_autoptr (GByteArray) png = g_bytes_unref_to_array (load_bytes ("card.png"));
  g_autofree char *filler = g_strnfill (padding, 'x');
  g_byte_array_append (png, (guint8 *) filler, padding);

  g_autofree char *base64 = g_base64_encode (png->data, png->len);
  g_autofree char *uri = g_strconcat ("data:image/png;base64,", base64, NULL);
  g_autofree char *body = image_element (uri);
  g_autoptr (Tiled) tiled = tile_svg ("", "width='400' height='60'", body);
  assert_colour (tiled, 0, 100, 100, RED);
  assert_colour (tiled, 0, 3900, 500, YELLOW);
}

static void
test_svg_data_uri (void)
{
  assert_embedding_works (0);
}

static void
test_svg_large_data_uri (void)
{
  assert_embedding_works (8000000);
}

/* Following any of these references would paint over the white. */
static void
assert_not_followed (const char *folder)
{
  g_autofree char *prologue = g_strdup_printf ("<?xml-stylesheet type='text/css' href='%sprivate.css'?>", folder);
  g_autofree char *body = g_strdup_printf (
      "<style>@import url('%sprivate.css');</style><rect width='400' height='60' fill='white'/>"
      "<image width='400' height='60' xlink:href='%sprivate.png'/><use xlink:href='%sprivate.svg#cover'/>"
      "<xi:include href='%sprivate.svg'><xi:fallback/></xi:include>",
      folder, folder, folder, folder);
  g_autoptr (Tiled) tiled = tile_svg (prologue, "width='400' height='60'", body);

  assert_colour (tiled, 0, 100, 100, WHITE);
}

static void
test_svg_reads_no_other_file (void)
{
  g_autoptr (AcImage) card = card_new (400, 60);
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *absolute = g_strconcat (here, "/", NULL);
  g_autofree char *uri = g_filename_to_uri (absolute, NULL, NULL);

  save (card, "private.png");
  save_bytes ("private.css", "rect { fill: black }", -1);
  save_svg ("private.svg", "", "", "<rect id='cover' width='400' height='60'/>");
  assert_not_followed ("");
  assert_not_followed (absolute);
  assert_not_followed (uri);
}

static void
test_svg_reads_no_external_entity (void)
{
  g_autofree char *path = g_canonicalize_filename ("private.xml", NULL);
  g_autofree char *prologue = g_strdup_printf ("<!DOCTYPE svg [<!ENTITY private SYSTEM 'file://%s'>]>", path);

  save_bytes (path, "<rect xmlns='http://www.w3.org/2000/svg' width='400' height='60'/>", -1);
  save_svg ("entity.svg", prologue, "width='400' height='60'", "&private;");
  assert_refused ("entity.svg", "SVG file is damaged");
}

static void
test_svg_makes_no_connection (void)
{
  g_autoptr (GSocket) server = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);

  if (server == NULL || !g_socket_bind (server, any_port, FALSE, NULL) || !g_socket_listen (server, NULL))
    {
      g_test_skip ("There is no loopback interface");
      return;
    }

  g_autoptr (GSocketAddress) address = g_socket_get_local_address (server, NULL);
  g_autofree char *uri =
      g_strdup_printf ("http://127.0.0.1:%d/", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));
  assert_not_followed (uri);
  g_assert_cmpint (g_socket_condition_check (server, G_IO_IN) & G_IO_IN, ==, 0);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/tiler/drawings/pdf-first-page", test_pdf_first_page);
  g_test_add_func ("/tiler/drawings/svg-sizes", test_svg_sizes);
  g_test_add_func ("/tiler/drawings/svg-physical-size", test_svg_physical_size);
  g_test_add_func ("/tiler/drawings/svg-after-long-prologue", test_svg_after_long_prologue);
  g_test_add_func ("/tiler/drawings/svg-data-uri", test_svg_data_uri);
  g_test_add_func ("/tiler/drawings/svg-large-data-uri", test_svg_large_data_uri);
  g_test_add_func ("/tiler/drawings/svg-reads-no-other-file", test_svg_reads_no_other_file);
  g_test_add_func ("/tiler/drawings/svg-reads-no-external-entity", test_svg_reads_no_external_entity);
  g_test_add_func ("/tiler/drawings/svg-makes-no-connection", test_svg_makes_no_connection);
  return harness_run ();
}
