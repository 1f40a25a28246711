#include "frontends/sdl/system_font.hpp"

#include <pango/pangoft2.h>

namespace wakka {

Coverage draw_in_system_font(const std::string& text, LineMetrics metrics) {
  constexpr int widest = 16'000;
  static PangoContext* const context = pango_font_map_create_context(pango_ft2_font_map_new());
  PangoFontDescription* font = pango_font_description_from_string("Sans");
  pango_font_description_set_absolute_size(font, metrics.font_size * PANGO_SCALE);
  const std::unique_ptr<PangoLayout, decltype(&g_object_unref)> layout(pango_layout_new(context), g_object_unref);
  pango_layout_set_font_description(layout.get(), font);
  pango_font_description_free(font);
  pango_layout_set_text(layout.get(), text.c_str(), static_cast<int>(text.size()));

  int width = 0;
  pango_layout_get_pixel_size(layout.get(), &width, nullptr);
  Coverage coverage(std::clamp(width, 1, widest), metrics.height);
  FT_Bitmap bitmap{.rows = static_cast<unsigned>(coverage.height()),
                   .width = static_cast<unsigned>(coverage.width()),
                   .pitch = coverage.width(),
                   .buffer = std::to_address(coverage.begin()),
                   .num_grays = 256,
                   .pixel_mode = FT_PIXEL_MODE_GRAY};
  pango_ft2_render_layout(&bitmap, layout.get(), 0,
                          metrics.baseline - PANGO_PIXELS(pango_layout_get_baseline(layout.get())));
  return coverage;
}

}  // namespace wakka
