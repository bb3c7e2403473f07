asl_purchase_sources = files(
  'basket.c',
  'price-dialog.c',
  'purchase-dialog.c',
  'shop-pages.c',
  'shop.c',
)
