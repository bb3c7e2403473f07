asl_purchase_sources = files(
  'basket.c',
  'purchase-dialog.c',
  'shop-pages.c',
  'shop.c',
)
