// A position of a definition in braces is the number of that definition, with its arguments.
//
// If they are small whole numbers, all that is one key of 60 bits, and the position is short. Any
// other is packed into bytes. It is long if those do not fit a Value, or if it holds arguments that
// cannot be packed, such as games. Equal arguments always give the same position.
#pragma once

#include "cgtseq/formula/value.hpp"

namespace cgtseq {

struct Formula;

inline constexpr unsigned bits_of_arguments = 48;
inline constexpr std::uint64_t no_key = UINT64_MAX;

/// How many bits each argument has in a short position. It is 0 if no position is short.
[[nodiscard]] constexpr unsigned bits_of_argument(std::uint32_t definition, std::size_t arity) {
  return definition < bit(12) && arity <= 8 ? bits_of_arguments / static_cast<unsigned>(arity) : 0;
}

/// Returns no_key unless the position is short. argument(i) gives a Value.
[[gnu::always_inline]] inline std::uint64_t short_key(std::uint32_t definition, std::size_t arity,
                                                      unsigned bits, auto&& argument) {
  std::uint64_t key = 0;
  for (std::size_t i = 0; i < arity; ++i) {
    const Value& value = argument(i);
    if (!value.is_word() || static_cast<std::uint64_t>(value.as_word()) >> bits != 0) {
      return no_key;
    }
    key = (key << bits) | static_cast<std::uint64_t>(value.as_word());
  }
  return bits == 0 ? no_key : (std::uint64_t{definition} << bits_of_arguments) | key;
}

/// Packs positions that are not short.
class Packer {
 public:
  void begin(std::uint32_t definition);
  void add_argument(const Value& value);
  [[nodiscard]] Value finish() { return Value::of_position({bytes_.data(), size_}, held_); }

 private:
  void add(const Value& value);
  void put(std::uint64_t header, std::string_view text = "");

  std::vector<char> bytes_;
  std::size_t size_ = 0;
  std::vector<Value> held_;
};

[[nodiscard]] std::uint32_t definition_of(const Value& position);
/// There must be as many places as the definition has parameters.
void unpack(const Value& position, std::span<Value> arguments);
[[nodiscard]] std::vector<Value> arguments_of(const Value& position, const Formula& formula);

/// The position in at most a few dozen characters, for a message.
[[nodiscard]] std::string brief_position(const Value& position, const Formula& formula);

}  // namespace cgtseq
