#include "cgtseq/rulesets/boards/lettering.hpp"

#include <ranges>

#include "cgtseq/text/text.hpp"

namespace cgtseq {

Lettering::Lettering(std::string_view name, std::string_view letters,
                     std::span<const std::string_view> layers, unsigned rows, unsigned stride)
    : name_(name), rows_(rows), stride_(stride) {
  squares_.fill(no_letter);
  for (const char letter : letters) {
    std::size_t square = 0;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
      square |= layers[layer].find(letter) != std::string_view::npos ? bit(layer) : 0;
    }
    letters_[square] = letters_[square] != 0 ? letters_[square] : letter;
    squares_[static_cast<unsigned char>(letter)] = static_cast<std::uint8_t>(square);
  }
}

void Lettering::write(const Figure& figure, std::string& text) const {
  const Wide all = figure[0] | figure[1] | figure[2];
  const unsigned top = lowest_bit(all) / stride_;
  const unsigned bottom = (width_in_bits(all) - 1) / stride_;
  Wide columns = 0;
  for (unsigned row = top; row <= bottom; ++row) {
    columns |= (all >> (row * stride_)) & (~Wide{0} >> (128 - stride_));
  }
  const unsigned left = lowest_bit(columns);
  const unsigned width = width_in_bits(columns) - left;
  text += name_;
  std::size_t next = text.size();
  text.resize(next + (std::size_t{bottom - top + 1} * (width + 1)) + 1, ')');
  for (unsigned row = top; row <= bottom; ++row) {
    text[next++] = row == top ? '(' : '/';
    const unsigned first = (row * stride_) + left;
    Figure rest{figure[0] >> first, figure[1] >> first, figure[2] >> first};
    for (unsigned column = 0; column < width; ++column) {
      text[next++] = letters_[static_cast<std::size_t>((rest[0] & 1) | ((rest[1] & 1) << 1) |
                                                       ((rest[2] & 1) << 2))];
      rest = {rest[0] >> 1, rest[1] >> 1, rest[2] >> 1};
    }
  }
}

std::optional<Lettering::Figure> Lettering::read(std::string_view text) const {
  if (!consume(text, name_) || !consume(text, "(") || !text.ends_with(')')) {
    return std::nullopt;
  }
  text.remove_suffix(1);
  Figure figure{};
  unsigned row = 0;
  unsigned column = 0;
  for (const char letter : text) {
    if (letter == '/') {
      ++row;
      column = 0;
      continue;
    }
    const std::uint8_t square = squares_[static_cast<unsigned char>(letter)];
    if (square == no_letter || row >= rows_ || column >= stride_) {
      return std::nullopt;
    }
    const Wide place = Wide{1} << ((row * stride_) + column++);
    for (std::size_t layer = 0; layer < most_layers; ++layer) {
      figure[layer] |= (square & bit(layer)) != 0 ? place : 0;
    }
  }
  return figure;
}

}  // namespace cgtseq
