// The parsed form of a written game.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cgtseq/game/dyadic.hpp"
#include "cgtseq/integer/integer.hpp"
#include "cgtseq/notation/notation.hpp"
#include "cgtseq/notation/position.hpp"

namespace cgtseq {

/// A name is a number, ups and a nimber written side by side, such as -1/2v3*2, ^<4> or v[2]*.
struct Name {
  enum class Ups : std::uint8_t { multiple, power, sum_of_powers };

  Dyadic number;
  Ups kind = Ups::multiple;
  std::int64_t ups = 0;  // the count or the power; negative for downs
  std::uint64_t nimber = 0;

  friend bool operator==(const Name&, const Name&) = default;
};

struct Term {
  enum class Kind : std::uint8_t {
    name,         // Syntax::names[literal]
    code,         // game(Syntax::codes[literal])
    braces,       // {operands[0] | operands[1]}
    plus_minus,   // +-{operands[0]}
    negative,     // of the one operand in operands[0]
    sum,          // of the two operands in operands[0]
    ordinal_sum,  // of the two operands in operands[0]
    function,     // the operator call_table()[literal], of the operands in operands[0]
    position,     // Syntax::positions[literal]
  };

  Kind kind = Kind::name;
  std::uint32_t literal = 0;
  std::array<std::vector<std::uint32_t>, 2> operands;  // places of earlier terms

  friend bool operator==(const Term&, const Term&) = default;
};

/// A stretch of the text, by the offsets of its bytes.
struct Passage {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// Operands come before their terms, and the whole game last, so no reader need recurse.
/// A term that is written several times is stored once.
struct Syntax {
  std::vector<Term> terms;
  /// Where each term is first written by itself. It is empty for a term that never is.
  std::vector<Passage> sources;
  std::vector<Name> names;
  std::vector<Integer> codes;
  std::vector<WrittenPosition> positions;
};

/// Throws InputError with the column of a fault.
[[nodiscard]] Syntax parse_game(std::string_view text, Notation notation = Notation::cgtseq);

}  // namespace cgtseq
