/* Counters as they look on the table. */
#include "app/asl/units/parts.h"
#include "app/forms/drawing-view.h"
#include "rules/asl/units/strength.h"

#define ROW_TILE 36
#define PALETTE_TILE 54
#define PALETTE_COLUMNS 7
#define LEAST_LABELLED 48

AcRgb
ac_counter_ink (AcRgb colour)
{
  return 3 * (colour >> 16) + 6 * ((colour >> 8) & 0xff) + (colour & 0xff) < 1200 ? 0xffffff : AC_RGB_INK;
}

GtkWidget *
ac_piece_tile (const AcWorld *world, const char *nation, const AcPiece *piece, int size)
{
  AcRgb colour = ac_nation_find (world, nation)->colour;
  bool labelled = size >= LEAST_LABELLED;
  AcDrawing *drawing = ac_drawing_new (size, size);
  AcHand hand = { size * (labelled ? 0.25 : 0.3), AC_SOLID (ac_counter_ink (colour)), 0.5, .bold = true,
                  .room = size - 5 };

  if (g_utf8_strlen (piece->name, -1) > 6)
    hand.size *= 0.8;
  ac_draw_box (drawing, (AcPen){ AC_SOLID (colour), AC_SOLID (ac_rgb_mix (colour, AC_RGB_INK, 0.55)), 1 },
               (AcRect){ 0.5, 0.5, size - 1, size - 1 });
  ac_draw_text (drawing, hand, (AcVec){ size / 2.0, size * (labelled ? 0.7 : 0.61) }, "%s", piece->name);
  hand.size = 9;
  hand.bold = false;
  if (labelled)
    ac_draw_text (drawing, hand, (AcVec){ size / 2.0, size * 0.3 }, "%s", ac_piece_label (piece));

  /* An overlay takes its size from what lies under it, and a drawing has none of its own. */
  GtkWidget *tile = g_object_new (GTK_TYPE_OVERLAY, "width-request", size, "height-request", size, "halign",
                                  GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "can-target", FALSE, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (tile), ac_drawing_view_new (drawing));
  return tile;
}

static char *
piece_summary (const AcWorld *world, const char *nation, const AcPiece *piece)
{
  const AcCatalogueRow *row = ac_catalogue_find (world, nation, piece->name);
  GString *text = g_string_new (NULL);
  g_autofree char *what = ac_muster_line_text (piece);

  g_string_append (text, what);
  if (piece->bpv > 0)
    g_string_append_printf (text, _ (" · %d BPV"), piece->bpv);
  if (piece->cvp > 0)
    g_string_append_printf (text, _ (" · %d CVP"), piece->cvp);
  if (row && row->unverified && row->piece.bpv == piece->bpv)
    g_string_append (text, _ (" · check against your rulebook"));
  return g_string_free (text, FALSE);
}

AdwActionRow *
ac_piece_row (const AcWorld *world, const char *nation, const AcPiece *piece)
{
  g_autofree char *summary = piece_summary (world, nation, piece);
  AdwActionRow *row = ADW_ACTION_ROW (ac_action_row (piece->name, summary));

  adw_action_row_add_prefix (row, ac_piece_tile (world, nation, piece, ROW_TILE));
  return row;
}

typedef struct
{
  AcPiecePickedFunc picked;
  gpointer data;
  AcPiece *piece;
} Pick;

static void
on_pick (const Pick *pick)
{
  pick->picked (pick->data, pick->piece);
}

static void
free_pick (gpointer pick, GClosure *closure)
{
  ac_boxed_free (((Pick *) pick)->piece);
  g_free (pick);
}

static GtkWidget *
make_button (const AcWorld *world, const char *nation, Pick pick)
{
  g_autofree char *summary = piece_summary (world, nation, pick.piece);
  g_autofree char *tip = g_strdup_printf ("%s\n%s", pick.piece->name, summary);
  g_autofree char *name = g_strdup_printf (_ ("Add %s"), pick.piece->name);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", ac_piece_tile (world, nation, pick.piece, PALETTE_TILE),
                                    "tooltip-text", tip, NULL);

  g_signal_connect_data (button, "clicked", G_CALLBACK (on_pick), g_memdup2 (&pick, sizeof pick), free_pick,
                         G_CONNECT_SWAPPED);
  return ac_named (ac_styled (button, "flat tile"), name);
}

GtkWidget *
ac_palette_new (const AcWorld *world, const char *nation, AcPiecePickedFunc picked, gpointer data)
{
  static const struct
  {
    const char *title;
    AcPieceType first, last;
  } groups[] = {
    { N_ ("Infantry"), AC_PIECE_SQUAD, AC_PIECE_CREW },
    { N_ ("Guns"), AC_PIECE_GUN, AC_PIECE_GUN },
    { N_ ("Vehicles"), AC_PIECE_VEHICLE, AC_PIECE_VEHICLE },
    { N_ ("Leaders and support weapons"), AC_PIECE_LEADER, AC_PIECE_WEAPON },
  };
  GtkWidget *column = ac_column (3, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      GtkWidget *heading = ac_append (column, ac_short_label (_ (groups[i].title), "caption-heading dim-label"));
      GtkGrid *grid = GTK_GRID (ac_append (column, gtk_grid_new ()));
      int count = 0;

      AC_EACH_PIECE_OF (row, world, nation)
      if (row->piece.type >= groups[i].first && row->piece.type <= groups[i].last)
        {
          Pick pick = { picked, data, ac_boxed_dup (&ac_piece_record, &row->piece) };

          gtk_grid_attach (grid, make_button (world, nation, pick), count % PALETTE_COLUMNS, count / PALETTE_COLUMNS, 1,
                           1);
          count++;
        }
      gtk_widget_set_visible (heading, count > 0);
    }
  return ac_styled (column, "palette");
}
