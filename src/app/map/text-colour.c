#include "app/map/text-colour.h"

AcRgb
ac_text_colour (GtkWidget *widget)
{
  GdkRGBA text;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &text);
  return (AcRgb) (text.red * 255) << 16 | (AcRgb) (text.green * 255) << 8 | (AcRgb) (text.blue * 255);
}
