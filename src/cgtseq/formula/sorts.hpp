// What sorts of value each part of a text may have. This is known before any term is computed, so
// that a number which could be meant in two ways is refused when the text is read.
#pragma once

#include <map>

#include "cgtseq/formula/calls.hpp"

namespace cgtseq {

class Sorts {
 public:
  using Written = Expression::Node;

  /// A list has the sorts of its elements.
  using Bits = unsigned;
  static constexpr Bits nim_value = 1;
  /// A heap, or a sum of heaps, where no game is seen to be wanted.
  static constexpr Bits heap = 2;
  static constexpr Bits game = 4;
  /// A game that is seen in the part itself or in a definition that it calls, and not only through
  /// a variable. Any number in such a part is a game too.
  static constexpr Bits evident_game = 8;
  static constexpr Bits number = 16;
  /// Anything that is not known to be an impartial game.
  static constexpr Bits partizan = 32;

  explicit Sorts(const Expression& expression);

  [[nodiscard]] bool has(const Written& part, Bits any) const {
    return (bits_[expression_.place_of(part)] & any) != 0;
  }
  /// The number of the definition that has this name.
  [[nodiscard]] std::optional<std::uint32_t> definition(std::string_view name) const;
  /// The row that this name or call stands for. It is null if a definition hides it.
  [[nodiscard]] const Call* call_of(const Written& part) const;

  /// Programmers write the nim-sum as x^y. This throws InputError if a power was probably meant so.
  void require_no_nim_powers() const;

 private:
  struct Flow {
    std::size_t from;
    std::size_t to;
    Bits passed;
  };

  void connect(std::size_t place, bool is_option);
  void connect_name(std::size_t place, const Call* call);
  void spread(Bits which);

  const Expression& expression_;
  std::map<std::string_view, std::uint32_t> definitions_;
  /// The places are those of the nodes, and then one for each parameter.
  std::vector<std::uint8_t> bits_;
  std::vector<std::size_t> first_parameters_;
  std::vector<Flow> flows_;
  std::vector<std::pair<std::string_view, std::size_t>> scope_;
  /// Each power that is written with ^, and whether its value goes straight into a mex.
  std::vector<std::pair<const Written*, bool>> powers_;
};

}  // namespace cgtseq
