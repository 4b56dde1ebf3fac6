// What a part of a formula gives: a number, a text, a list or a game.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstring>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "cgtseq/formula/word_operations.hpp"
#include "cgtseq/runtime/budget.hpp"
#include "cgtseq/search/rules.hpp"

namespace cgtseq {

class Playable;

/// A value takes three machine words. Words, short texts and most positions lie in those, so rules
/// can make them without allocating. Any other value is in a box, which its copies share.
class Value {
 public:
  enum class Kind : std::uint8_t {
    word,
    character,  // taken from a text. It has no elements, so that a row is never taken for a grid.
    letter,     // written alone in quotes. It serves as a character, and as a text.
    short_text,
    nimber,
    short_position,  // positions.hpp describes the three kinds of position
    packed_position,
    // The rest are in boxes.
    long_position,
    sum,  // of two games
    playable,
    number,
    long_text,
    list,
  };

  /// The most bytes that fit beside the kind, the size and the sign.
  static constexpr std::size_t room = 21;

  Value(Word word = 0) : words_{static_cast<std::uint64_t>(word), 0, 0} {}
  /// If the number `is_counted`, its memory counts against the budget, as that of any list does.
  Value(Rational&& number, bool is_counted);
  /// A list of characters is a text. Throws LimitError if lists are nested too deeply.
  explicit Value(std::vector<Value> elements);
  explicit Value(std::shared_ptr<const Playable> game);

  [[nodiscard]] static Value of_word(Kind kind, std::uint64_t word) {
    return {word, tail(kind, 0)};
  }
  [[nodiscard]] static Value of_char(Kind kind, char letter) {
    return {std::bit_cast<std::uint64_t>(std::array<char, 8>{letter}), tail(kind, 1)};
  }
  /// A text with no rows.
  [[nodiscard]] static Value of_text(std::string_view text) {
    return text.size() <= room ? Value(Kind::short_text, text) : Value(Kind::long_text, text, {});
  }
  /// What stands between quotes. With a / in it, it is a list of rows.
  [[nodiscard]] static Value of_quoted(std::string_view text);
  [[nodiscard]] static Value of_position(std::string_view bytes, std::vector<Value>& held) {
    return bytes.size() <= room && held.empty()
               ? Value(Kind::packed_position, bytes)
               : Value(Kind::long_position, bytes, std::move(held));
  }
  [[nodiscard]] static Value of_sum(const Value& a, const Value& b) {
    return {Kind::sum, "", {a, b}};
  }

  Value(const Value& other) : words_(other.words_) { share(); }
  Value(Value&& other) noexcept : words_(other.words_) { other.words_[2] = 0; }
  [[gnu::always_inline]] Value& operator=(const Value& other) {
    if (other.is_word()) {
      set_word(other.as_word());
    } else if (this != &other) {
      other.share();
      replace_by(other.words_[0], other.words_[1], other.words_[2]);
    }
    return *this;
  }
  [[gnu::always_inline]] Value& operator=(Value&& other) noexcept {
    const std::uint64_t last = std::exchange(other.words_[2], 0);
    replace_by(other.words_[0], other.words_[1], last);
    return *this;
  }
  [[gnu::always_inline]] ~Value() { release(); }

  [[nodiscard]] Kind kind() const { return static_cast<Kind>(byte(23)); }
  [[nodiscard]] bool is_word() const { return words_[2] == 0; }
  [[nodiscard]] bool is_number() const { return is_word() || kind() == Kind::number; }
  [[nodiscard]] bool is_short_text() const {
    return kind() >= Kind::character && kind() <= Kind::short_text;
  }
  [[nodiscard]] bool is_text() const { return is_short_text() || kind() == Kind::long_text; }
  [[nodiscard]] bool is_character() const {
    return kind() == Kind::character || kind() == Kind::letter;
  }
  [[nodiscard]] bool is_list() const { return kind() == Kind::list; }
  [[nodiscard]] bool is_game() const { return kind() >= Kind::nimber && kind() <= Kind::playable; }
  [[nodiscard]] bool is_position() const {
    return kind() >= Kind::short_position && kind() <= Kind::long_position;
  }
  /// Whether it is a game, or a list with a game at any depth.
  [[nodiscard]] bool holds_game() const;

  /// Returns no_word for any other value.
  [[nodiscard]] Word word() const { return is_word() ? as_word() : no_word; }
  /// The word, the size of a nimber, or the key of a short position.
  [[nodiscard]] Word as_word() const { return static_cast<Word>(words_[0]); }
  [[gnu::always_inline]] void set_word(Word word) {
    release();
    words_[0] = static_cast<std::uint64_t>(word);
    words_[2] = 0;
  }

  /// Replaces one word by another, and is quicker than set_word().
  void change_word(Word word) { words_[0] = static_cast<std::uint64_t>(word); }

  // These throw InputError for a value of another kind. A word is written to `spare`.
  [[nodiscard]] const Rational& number(Rational& spare) const;
  [[nodiscard]] Rational number() const;
  /// The length of a list or a text.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::vector<Value> items() const;
  [[nodiscard]] std::vector<Signed> integers() const;
  /// Throws InputError because another kind was expected, such as "a number".
  [[noreturn]] void refuse(std::string_view expected) const;

  /// The element of a list or a text, counting from 0. It must have one there.
  [[nodiscard]] Value at(std::size_t index) const {
    return is_list() ? parts()[index] : of_char(Kind::character, bytes()[index]);
  }
  /// The letters of a text, or the bytes of a position that is not short.
  [[nodiscard]] std::string_view bytes() const;
  /// These letters of a text. If they are many, they share its box.
  [[nodiscard, gnu::always_inline]] Value letters(std::size_t first, std::size_t count) const {
    if (count <= room) {
      return {Kind::short_text, bytes().substr(first, count)};
    }
    Value part = *this;
    part.words_[1] = (((words_[1] >> 32) + first) << 32) | count;
    return part;
  }
  /// The position whose bytes are these two, and then those of a short text. They must fit.
  [[nodiscard, gnu::always_inline]] Value as_position_after(std::uint8_t first,
                                                            std::uint8_t second) const {
    Value position;
    position.words_ = {(words_[0] << 16) | (std::uint64_t{second} << 8) | first,
                       (words_[1] << 16) | (words_[0] >> 48),
                       (((words_[2] << 16) | (words_[1] >> 48)) % bit(40)) |
                           tail(Kind::packed_position, byte(22) + 2U)};
    return position;
  }
  /// The value must be a character.
  [[nodiscard]] char character() const { return std::bit_cast<std::array<char, 8>>(words_[0])[0]; }
  /// The elements of a list, the two games of a sum, or what a position holds beside its bytes.
  [[nodiscard]] std::span<const Value> parts() const;
  [[nodiscard]] const std::shared_ptr<const Playable>& playable() const;

  /// Only a game has a sign of this kind.
  [[nodiscard]] bool is_negated() const { return byte(21) != 0; }
  [[nodiscard]] Value negated_if(bool negates) const {
    Value copy = *this;
    copy.words_[2] ^=
        negates ? std::bit_cast<std::uint64_t>(std::array<char, 8>{0, 0, 0, 0, 0, 1}) : 0;
    return copy;
  }

  /// How deep its boxes are nested, and how many values they hold in all.
  [[nodiscard]] std::uint32_t depth() const;
  [[nodiscard]] std::uint64_t weight() const;
  /// The size of a box that is too small to be counted against the budget by itself. Code that
  /// keeps many values must add this up for them.
  [[nodiscard]] std::uint32_t loose_bytes() const;

  [[nodiscard]] std::uint64_t hash() const {
    if (is_word()) {
      return words_[0];
    }
    return is_boxed() ? hash_of_box() : mix(mix(words_[0], words_[2]), words_[1]);
  }
  [[nodiscard]] Fingerprint fingerprint() const;
  /// The value in at most a few dozen characters, for a message.
  [[nodiscard]] std::string brief() const;

  /// Whether nothing could tell the two apart. The == of formulas also takes other values as equal.
  friend bool operator==(const Value& a, const Value& b) {
    return a.words_[2] == b.words_[2] &&
           ((a.words_[0] == b.words_[0] && (a.is_word() || a.words_[1] == b.words_[1])) ||
            (a.is_boxed() && a.has_same_box(b)));
  }
  /// Compares two short texts, whatever their kinds.
  [[nodiscard]] bool has_letters_of(const Value& other) const {
    return words_[0] == other.words_[0] && words_[1] == other.words_[1] &&
           ((words_[2] ^ other.words_[2]) & ~tail(static_cast<Kind>(0xff), 0)) == 0;
  }

 private:
  struct Box;

  Value(std::uint64_t first, std::uint64_t last) : words_{first, 0, last} {}
  // Whole words are stored, since the processor is slow to read back what was stored in pieces.
  Value(Kind kind, std::string_view bytes)
      : words_{word_at(bytes, 0), word_at(bytes, 8),
               word_at(bytes, 16) | tail(kind, bytes.size())} {}
  [[gnu::always_inline]] static std::uint64_t word_at(std::string_view bytes, std::size_t first) {
    std::uint64_t word = 0;
    if (bytes.size() >= 8 && first < bytes.size()) {
      const std::size_t start = std::min(first, bytes.size() - 8);
      std::memcpy(&word, &bytes[start], 8);
      return word >> (8 * (first - start));
    }
    for (std::size_t i = bytes.size(); i > first; --i) {
      word = (word << 8) | static_cast<std::uint8_t>(bytes[i - 1]);
    }
    return word;
  }
  Value(Kind kind, std::string_view bytes, std::vector<Value> parts);

  static constexpr std::uint64_t tail(Kind kind, std::size_t size) {
    return std::bit_cast<std::uint64_t>(std::array<std::uint8_t, 8>{
        0, 0, 0, 0, 0, 0, static_cast<std::uint8_t>(size), static_cast<std::uint8_t>(kind)});
  }
  [[nodiscard]] std::uint8_t byte(std::size_t place) const {
    return std::bit_cast<std::array<std::uint8_t, 8>>(words_[2])[place - 16];
  }
  [[nodiscard]] bool is_boxed() const { return kind() >= Kind::long_position; }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the word was made from this pointer
  [[nodiscard]] const Box& box() const { return *reinterpret_cast<const Box*>(words_[0]); }
  void adopt(Kind kind, std::unique_ptr<Box> box, std::uint64_t bytes);
  void share() const;
  [[gnu::always_inline]] void release() const {
    if (is_boxed()) [[unlikely]] {
      release_box();
    }
  }
  void release_box() const;
  [[gnu::always_inline]] void replace_by(std::uint64_t first, std::uint64_t second,
                                         std::uint64_t last) {
    release();
    words_ = {first, second, last};
  }
  [[nodiscard]] std::size_t size_of_other() const;
  [[nodiscard]] std::uint64_t hash_of_box() const;
  [[nodiscard]] bool has_same_box(const Value& other) const;

  std::array<std::uint64_t, 3> words_;
};

struct Value::Box {
  using Parts = std::vector<Value>;

  /// The bytes of a text or a position follow the box, in the same block of memory. The second word
  /// of a value tells which of them it has: the first, times 2^32, plus their number.
  static void* operator new(std::size_t size, std::string_view bytes);
  static void operator delete(void* block) { ::operator delete(block); }
  static void operator delete(void* block, std::string_view /*bytes*/) { ::operator delete(block); }

  std::variant<Parts, Rational, std::shared_ptr<const Playable>> content;
  mutable std::atomic<std::uint32_t> users = 1;
  std::uint32_t depth = 0;
  /// A part that is shared counts each time, as comparing it costs that.
  std::uint64_t weight = 0;
  std::uint32_t loose_bytes = 0;
  bool holds_game = false;
  Lease memory = {};
};

[[gnu::always_inline]] inline void Value::share() const {
  if (is_boxed()) {
    box().users.fetch_add(1, std::memory_order_relaxed);
  }
}
[[gnu::always_inline]] inline std::string_view Value::bytes() const {
  return is_boxed()
             ? std::string_view(reinterpret_cast<const char*>(&box() + 1) + (words_[1] >> 32),
                                words_[1] & UINT32_MAX)
             : std::string_view(reinterpret_cast<const char*>(words_.data()), byte(22));
}
[[gnu::always_inline]] inline std::span<const Value> Value::parts() const {
  return is_boxed() ? std::span(std::get<Box::Parts>(box().content)) : std::span<const Value>();
}
[[gnu::always_inline]] inline std::size_t Value::size() const {
  if (kind() == Kind::short_text || kind() == Kind::long_text) {
    return bytes().size();
  }
  return is_list() ? parts().size() : size_of_other();
}
inline bool Value::holds_game() const { return is_game() || (is_boxed() && box().holds_game); }
inline std::uint32_t Value::depth() const { return is_boxed() ? box().depth : 0; }
inline std::uint64_t Value::weight() const { return is_boxed() ? box().weight : 0; }
inline std::uint32_t Value::loose_bytes() const { return is_boxed() ? box().loose_bytes : 0; }

struct ValuesHash {
  using is_transparent = void;
  std::size_t operator()(std::span<const Value> values) const;
};

/// Each value in brief, with commas between them.
[[nodiscard]] std::string brief_list(std::span<const Value> values);

/// A number or a text as it stands in a sentence, and a list as in (2,3). Throws InputError for a
/// game.
[[nodiscard]] std::string in_words(const Value& value);
/// The text or the grid as it stands between quotes, if the value is one.
[[nodiscard]] std::optional<std::string> unquoted(const Value& value);

}  // namespace cgtseq
