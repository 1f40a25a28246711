#include "frontends/sdl/system_font.hpp"

#include <windows.h>

#include <algorithm>

namespace wakka {

Coverage draw_in_system_font(const std::string& text, LineMetrics metrics) {
  constexpr LONG widest = 16'000;
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);

  using Object = std::unique_ptr<void, decltype(&DeleteObject)>;
  const Object font(CreateFontW(-metrics.font_size, 0, 0, 0, FW_NORMAL, 0, 0, 0, DEFAULT_CHARSET, OUT_TT_PRECIS,
                                CLIP_DEFAULT_PRECIS, ANTIALIASED_QUALITY, FF_SWISS, L"Segoe UI"),
                    DeleteObject);
  Object bitmap(nullptr, DeleteObject);  // It must outlive the context that it is selected into.
  const std::unique_ptr<HDC__, decltype(&DeleteDC)> context(CreateCompatibleDC(nullptr), DeleteDC);
  SelectObject(context.get(), font.get());
  constexpr UINT style = DT_SINGLELINE | DT_NOPREFIX | DT_NOCLIP;
  RECT box{};
  DrawTextW(context.get(), wide.data(), length, &box, style | DT_CALCRECT);
  Coverage coverage(std::clamp<LONG>(box.right, 1, widest), metrics.height);

  // A negative height puts the top row first. The pixels start black.
  const BITMAPINFO format{.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                        .biWidth = coverage.width(),
                                        .biHeight = -coverage.height(),
                                        .biPlanes = 1,
                                        .biBitCount = 32}};
  void* pixels = nullptr;
  bitmap.reset(CreateDIBSection(context.get(), &format, DIB_RGB_COLORS, &pixels, nullptr, 0));
  if (!bitmap) return coverage;
  SelectObject(context.get(), bitmap.get());
  SetTextColor(context.get(), RGB(255, 255, 255));
  SetBkMode(context.get(), TRANSPARENT);
  TEXTMETRICW own{};
  GetTextMetricsW(context.get(), &own);
  OffsetRect(&box, 0, metrics.baseline - own.tmAscent);
  DrawTextW(context.get(), wide.data(), length, &box, style);
  GdiFlush();
  const auto* pixel = static_cast<const RGBQUAD*>(pixels);
  for (std::uint8_t& ink : coverage) ink = (pixel++)->rgbGreen;
  return coverage;
}

}  // namespace wakka
