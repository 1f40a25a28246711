#include "store/range_coder.hpp"

#include "core/error.hpp"

namespace wakka {
namespace {

constexpr std::string_view base62_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t bytes_in_a_block = 8;
constexpr std::size_t digits_in_a_block = 11;
constexpr std::size_t longest_run = 200;

Error damaged() { return Error(tr("a part of it is missing or changed. Ask for it again, and copy all of it")); }

}  // namespace

std::string checksum_of(std::string_view digits) {
  std::uint64_t sum = 0;
  for (const char digit : digits)
    sum = (sum * 256 + static_cast<unsigned char>(digit)) % 238'321;  // A prime below 62³.
  return {base62_digits[sum % 62], base62_digits[sum / 62 % 62], base62_digits[sum / 62 / 62]};
}

void Odds::count(bool bit) {
  constexpr std::uint32_t memory = 1000;
  ++(bit ? ones_ : zeros_);
  if (zeros_ + ones_ < memory) return;
  zeros_ /= 2;
  ones_ /= 2;
}

RangeCoder::RangeCoder(std::string_view text) : value_(0) {
  const std::string all = join(split(text, '-'), "");
  const std::string_view digits = std::string_view(all).substr(0, all.size() - std::min<std::size_t>(all.size(), 3));
  if (all != concat(digits, checksum_of(digits)) || all.find_first_not_of(base62_digits) != std::string::npos)
    throw damaged();
  for (std::size_t at = 0; at < digits.size(); at += digits_in_a_block) {
    const std::string_view block = digits.substr(at, digits_in_a_block);
    std::uint64_t number = 0;
    for (std::size_t digit = block.size(); digit-- > 0;) number = number * 62 + base62_digits.find(block[digit]);
    for (std::size_t byte = 0; byte < bytes_in_a_block; ++byte, number >>= 8U)
      bytes_ += static_cast<char>(number & 255U);
  }
  bytes_.append(3, '\0');  // The reader looks that far beyond the last byte that was written.
  for (int byte = 0; byte < 4; ++byte) value_ = *value_ << 8U | next_byte();
}

std::uint32_t RangeCoder::next_byte() {
  if (read_ == bytes_.size()) throw damaged();
  return static_cast<unsigned char>(bytes_[read_++]);
}

bool RangeCoder::code(bool bit, std::uint64_t situation) {
  Odds& odds = odds_[situation];
  const auto middle = static_cast<std::uint32_t>(low_ + std::uint64_t{high_ - low_} * odds.of_one() / 4096);
  if (value_) bit = *value_ <= middle;
  if (bit) high_ = middle;
  if (!bit) low_ = middle + 1;
  odds.count(bit);
  for (; (low_ ^ high_) >> 24U == 0; low_ <<= 8U, high_ = high_ << 8U | 255U) {
    if (value_) value_ = *value_ << 8U | next_byte();
    if (!value_) bytes_ += static_cast<char>(low_ >> 24U);
  }
  return bit;
}

std::size_t RangeCoder::code_number(std::size_t number, std::uint64_t situation) {
  constexpr unsigned most_bits = 24;
  unsigned bits = 0;
  while (bits < most_bits && code(number >> (bits + 1) != 0, situation << 16U | bits)) ++bits;
  std::size_t coded = 1;
  for (unsigned bit = bits; bit-- > 0;) {
    // Only the leading bits can be foreseen. The rest share even odds.
    const std::uint64_t known = coded < 16 ? situation << 16U | bits << 10U | coded << 5U : 0xFFFF;
    coded = 2 * coded + (code((number >> bit & 1U) != 0, known) ? 1 : 0);
  }
  return coded;
}

std::string RangeCoder::text() const {
  // With zeros after it, this byte lies between the two ends.
  const std::string bytes = bytes_ + static_cast<char>(high_ >> 24U);
  std::string digits;
  for (std::size_t at = 0; at < bytes.size(); at += bytes_in_a_block) {
    const std::string_view block = std::string_view(bytes).substr(at, bytes_in_a_block);
    std::uint64_t number = 0;
    for (std::size_t byte = block.size(); byte-- > 0;) number = number << 8U | static_cast<unsigned char>(block[byte]);
    for (std::size_t digit = 0; digit < digits_in_a_block; ++digit, number /= 62) digits += base62_digits[number % 62];
  }
  digits.erase(digits.find_last_not_of('0') + 1);
  digits += checksum_of(digits);
  for (std::size_t at = longest_run; at < digits.size(); at += longest_run + 1) digits.insert(at, "-");
  return digits;
}

}  // namespace wakka
