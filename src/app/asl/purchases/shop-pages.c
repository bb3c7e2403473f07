/* What is on offer, on a page for each thing that can be done. */
#include "app/asl/purchases/shop.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "rules/asl/purchases/rulings.h"

static void
on_group (gpointer self, gint64 group)
{
  ((AcShop *) self)->group = (AcGroup) group;
  ac_shop_refresh (self);
}

static void
on_arc (gpointer self, gint64 arc)
{
  ((AcShop *) self)->arc = (int) arc;
  ac_shop_refresh (self);
}

static GtkWidget *
make_choice_row (const char *label, GtkWidget *toggles)
{
  GtkWidget *row = ac_row (10, "choice-row");

  ac_append (row, ac_styled (gtk_label_new (label), "dim-label"));
  ac_append (row, toggles);
  return row;
}

static char *
price_note (const AcShop *self, const AcCatalogueRow *row)
{
  int rarity = ac_rarity_tenths (row->rarity, ac_allowance_knows (&self->buyer->part->allowance, row->piece.name));

  if (ac_piece_has_rarity (&row->piece))
    return g_strdup_printf (_ ("%d BPV\nrarity %s"), ac_piece_price (row), ac_rarity_text (rarity).text);
  return g_strdup_printf (row->crewed ? _ ("%d, crewed") : _ ("%d BPV"), ac_piece_price (row));
}

static void
add_attach_page (AcShop *self)
{
  const char *const labels[] = { _ ("From the Start"), _ ("Reinforcements ⅔"), _ ("Second Wave ⅔"), _ ("Reserves ½") };
  GtkWidget *groups = ac_toggles_new (on_group, self);

  for (AcGroup group = 0; group < AC_N_GROUPS; group++)
    ac_toggles_add (groups, group, labels[group]);
  ac_toggles_set (groups, AC_GROUP_START);

  GtkWidget *page = ac_shop_add_page (self, AC_ASK_ATTACH, _ ("Attach"), make_choice_row (_ ("Arriving"), groups));
  GtkWidget *squads = ac_shop_add_shelf (page, NULL, NULL);
  GtkWidget *heavy =
      ac_shop_add_shelf (page, _ ("Guns and vehicles"),
                         _ ("The rarer, the less likely to be had. What the brigade lacks is 0.2 rarer. Check "
                            "these prices against your rulebook."));

  AC_EACH (AcCatalogueRow, row, ac_table_rows (ac_room_world (self->buyer->room), &ac_catalogue_table))
    if (ac_catalogue_row_is_of (row, self->nation) && ac_piece_price (row) > 0)
      ac_shop_add_tile (
          self, ac_piece_has_rarity (&row->piece) ? heavy : squads, AC_ASK_ATTACH, row->piece.name,
          (AcTileFace){ row->piece.name, ac_piece_label (&row->piece), price_note (self, row), row->unverified });
}

static void
add_own_tiles (AcShop *self, GtkWidget *shelf, AcAsk ask)
{
  for (AcPieceType type = AC_PIECE_SQUAD; type <= AC_PIECE_VEHICLE; type++)
    AC_EACH (AcPiece, piece, self->buyer->part->troops.force)
      {
        const AcCatalogueRow *row = ac_catalogue_find (ac_room_world (self->buyer->room), self->nation, piece->name);
        g_autofree char *name = ac_piece_call_name (piece);
        bool mortar = row && piece->type == AC_PIECE_WEAPON && g_ascii_isdigit (*piece->name);
        bool offered = ask != AC_ASK_GUNS_FOR_OBA
                           ? ac_piece_can_be_sent (piece)
                           : ac_piece_can_be_oba (row) || (mortar && ac_room_is_referee (self->buyer->room));

        if (piece->type == type && offered)
          ac_shop_add_tile (self, shelf, ask, name,
                            (AcTileFace){ piece->name, ac_piece_label (piece),
                                          piece->bpv > 0
                                              ? g_strdup_printf (_ ("%d BPV\nhas %d"), piece->bpv, piece->count)
                                              : g_strdup_printf (_ ("has %d"), piece->count) });
      }
}

static void
add_sending_page (AcShop *self, AcAsk ask, const char *title, const char *heading)
{
  add_own_tiles (
      self,
      ac_shop_add_shelf (ac_shop_add_page (self, ask, title, NULL), heading,
                         _ ("Squads take their share of leaders and weapons. The worst leaders go unless you pick "
                            "others. Players’ characters stay, and so does the last of each weapon.")),
      ask);
}

static void
add_support_page (AcShop *self)
{
  const AcWorld *world = ac_room_world (self->buyer->room);
  const AcExtraRow *san = ac_extra (world, AC_EXTRA_SAN);
  const AcExtraRow *mol = ac_extra (world, AC_EXTRA_MOL);
  GtkWidget *page = ac_shop_add_page (self, AC_ASK_OBA, _ ("OBA, SAN and MOL"), NULL);
  GtkWidget *shelf =
      ac_shop_add_shelf (page, _ ("For BPV"),
                         _ ("Each step of SAN over 6 comes off the enemy’s. Check the prices of OBA and MOL "
                            "against your rulebook."));

  AC_EACH (AcObaRow, row, ac_table_rows (world, &ac_oba_table))
    if (ac_same_name (row->nation, self->nation))
      ac_shop_add_tile (
          self, shelf, AC_ASK_OBA, row->name,
          (AcTileFace){ row->name, _ ("OBA"), g_strdup_printf (_ ("%d BPV"), row->bpv), row->unverified });
  ac_shop_add_tile (
      self, shelf, AC_ASK_SAN, _ ("SAN"),
      (AcTileFace){ _ ("SAN"), _ ("Snipers"), g_strdup_printf (_ ("%d BPV\na step"), san->bpv), san->unverified });
  ac_shop_add_tile (
      self, shelf, AC_ASK_MOL, _ ("MOL"),
      (AcTileFace){ _ ("MOL"), _ ("Molotovs"), g_strdup_printf (_ ("%d BPV\na squad"), mol->bpv), mol->unverified });
  add_own_tiles (self,
                 ac_shop_add_shelf (page, _ ("Your own guns, for OBA"),
                                    _ ("Two of one calibre make a module. Light mortars need the referee’s overrule.")),
                 AC_ASK_GUNS_FOR_OBA);
}

static void
add_works_page (AcShop *self)
{
  GtkWidget *arcs = ac_toggles_new (on_arc, self);

  for (int arc = AC_USUAL_ARC; arc <= AC_WIDEST_ARC; arc += AC_USUAL_ARC)
    {
      g_autofree char *label = g_strdup_printf ("%d°", arc);
      ac_toggles_add (arcs, arc, label);
    }
  ac_toggles_set (arcs, self->arc);

  GtkWidget *shelf = ac_shop_add_shelf (
      ac_shop_add_page (self, AC_ASK_WORKS, _ ("Fortify"), make_choice_row (_ ("Pillboxes cover"), arcs)),
      _ ("Fortifications"),
      _ ("Those that survive stand until the element moves. Check these prices against your rulebook."));
  AC_EACH (AcWorkRow, row, ac_table_rows (ac_room_world (self->buyer->room), &ac_work_table))
    ac_shop_add_tile (self, shelf, AC_ASK_WORKS, row->name, (AcTileFace){ row->name, .unverified = row->unverified });
}

void
ac_shop_add_pages (AcShop *self)
{
  const AcPart *part = self->buyer->part;
  AcAsk first = part->attachment.bpv < 0 ? AC_ASK_DETACH : AC_ASK_ATTACH;

  if (first == AC_ASK_DETACH)
    add_sending_page (self, AC_ASK_DETACH, _ ("Detach"), _ ("Send these to other elements"));
  add_attach_page (self);
  add_support_page (self);
  add_sending_page (self, AC_ASK_EXCHANGE, _ ("Exchange"), _ ("Give these up, and spend their BPV"));
  if (part->allowance.on_boards)
    add_works_page (self);
  ac_toggles_set (self->tabs, first);
}
