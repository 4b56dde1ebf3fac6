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

// These are the sorts of packed values.
inline constexpr std::uint64_t packed_integer = 0;
inline constexpr std::uint64_t packed_text = 1;
inline constexpr std::uint64_t packed_list = 2;
// The letter 0 stands for the next value that is held beside the bytes.
inline constexpr std::uint64_t packed_letter = 3;

/// Packs positions that are not short.
class Packer {
 public:
  /// Whether of_text() can pack a position that has only this argument.
  [[nodiscard]] static bool is_quick(std::uint32_t definition, const Value& text) {
    return definition < 0x80 && text.kind() == Value::Kind::short_text && text.size() > 1 &&
           text.size() <= Value::room - 2;
  }
  [[nodiscard, gnu::always_inline]] static Value of_text(std::uint32_t definition,
                                                         const Value& text) {
    return text.as_position_after(static_cast<std::uint8_t>(definition),
                                  static_cast<std::uint8_t>((text.size() << 2) | packed_text));
  }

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

[[nodiscard]] Value packed_position(std::uint32_t definition, std::span<const Value> arguments);
[[nodiscard]] std::uint32_t definition_of(const Value& position);
/// There must be as many places as the definition has parameters.
void unpack(const Value& position, std::span<Value> arguments);
[[nodiscard]] std::vector<Value> arguments_of(const Value& position, const Formula& formula);

/// The position in at most a few dozen characters, for a message.
[[nodiscard]] std::string brief_position(const Value& position, const Formula& formula);

}  // namespace cgtseq
