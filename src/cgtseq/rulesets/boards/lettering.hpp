#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cgtseq/runtime/bits.hpp"

namespace cgtseq {

/// Converts between the layers of a figure and its text, such as "cram(..#/...)".
class Lettering {
 public:
  static constexpr std::size_t most_layers = 3;
  /// The square in row r and column c is bit r * stride + c.
  using Figure = std::array<Wide, most_layers>;

  /// Each layer lists the letters that put a square in it.
  Lettering(std::string_view name, std::string_view letters,
            std::span<const std::string_view> layers, unsigned rows, unsigned stride);

  /// Adds the least rectangle that holds the figure, which must have a square.
  void write(const Figure& figure, std::string& text) const;
  /// Returns nothing if the text is of another game, or does not fit the board.
  [[nodiscard]] std::optional<Figure> read(std::string_view text) const;

 private:
  static constexpr std::uint8_t no_letter = 0xff;

  std::string_view name_;
  unsigned rows_;
  unsigned stride_;
  /// A square is known by the set of layers that hold it.
  std::array<char, 1 << most_layers> letters_{};
  std::array<std::uint8_t, 256> squares_{};
};

}  // namespace cgtseq
