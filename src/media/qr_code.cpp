#include "media/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace wakka {

std::vector<std::string> qr_code_of(const std::string& text) {
  constexpr int quiet_zone = 3;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows;
  for (int y = -quiet_zone; y < code.getSize() + quiet_zone; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = -quiet_zone; x < code.getSize() + quiet_zone; ++x) row += code.getModule(x, y) ? '#' : ' ';
  }
  return rows;
}

}  // namespace wakka
