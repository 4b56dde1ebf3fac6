// Each value starts with a header, whose low two bits give its sort. The rest is an integer with
// its sign in the lowest bit, a length, or a letter. A header takes a byte for each seven bits.
#include "cgtseq/formula/positions.hpp"

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

class Unpacker {
 public:
  explicit Unpacker(const Value& position)
      : next_(position.bytes().data()), held_(position.parts().data()) {}

  std::uint64_t header() {
    std::uint64_t header = 0;
    for (unsigned shift = 0;; shift += 7) {
      const auto byte = static_cast<std::uint8_t>(*next_++);
      header |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) {
        return header;
      }
    }
  }

  Value value() {
    const std::uint64_t whole = header();
    const std::uint64_t rest = whole >> 2;
    if (whole % 4 == packed_integer) {
      return static_cast<Word>(rest >> 1) * (rest % 2 == 0 ? 1 : -1);
    }
    if (whole % 4 == packed_text) {
      return Value::of_text({std::exchange(next_, next_ + rest), rest});
    }
    if (whole % 4 == packed_letter) {
      return rest == 0 ? *held_++ : Value::of_char(Value::Kind::letter, static_cast<char>(rest));
    }
    std::vector<Value> elements(rest);
    std::ranges::generate(elements, [this] { return value(); });
    return Value(std::move(elements));
  }

 private:
  const char* next_;
  const Value* held_;
};

}  // namespace

inline void Packer::put(std::uint64_t header, std::string_view text) {
  constexpr std::size_t longest_header = 10;
  if (const std::size_t needed = size_ + longest_header + text.size(); needed > bytes_.size()) {
    Budget::require_room(2 * needed);
    bytes_.resize(2 * needed);
  }
  char* next = &bytes_[size_];
  for (; header >= 0x80; header >>= 7) {
    *next++ = static_cast<char>(header | 0x80);
  }
  *next++ = static_cast<char>(header);
  size_ = static_cast<std::size_t>(std::ranges::copy(text, next).out - bytes_.data());
}

void Packer::begin(std::uint32_t definition) {
  size_ = 0;
  held_.clear();
  put(definition);
}

// An argument of one character is printed, and so read back, as a letter.
void Packer::add_argument(const Value& value) {
  if (value.is_short_text() && value.bytes().size() == 1) {
    put((static_cast<std::uint64_t>(value.bytes()[0]) << 2) | packed_letter);
  } else if (value.is_text()) {
    put((value.bytes().size() << 2) | packed_text, value.bytes());
  } else {
    add(value);
  }
}

void Packer::add(const Value& value) {
  if (value.is_word() && word::magnitude(value.as_word()) < bit(60)) {
    put((word::magnitude(value.as_word()) << 3) | (value.as_word() < 0 ? 4 : 0) | packed_integer);
  } else if (value.is_character()) {
    add_argument(value);
  } else if (value.is_text()) {
    put((value.bytes().size() << 2) | packed_text, value.bytes());
  } else if (value.is_list()) {
    poll_cancelled();
    put((value.parts().size() << 2) | packed_list);
    for (const Value& element : value.parts()) {
      add(element);
    }
  } else {
    put(packed_letter);
    held_.push_back(value);
  }
}

Value packed_position(std::uint32_t definition, std::span<const Value> arguments) {
  const std::uint64_t key =
      short_key(definition, arguments.size(), bits_of_argument(definition, arguments.size()),
                [&](std::size_t i) -> const Value& { return arguments[i]; });
  if (key != no_key) {
    return Value::of_word(Value::Kind::short_position, key);
  }
  Packer packer;
  packer.begin(definition);
  for (const Value& argument : arguments) {
    packer.add_argument(argument);
  }
  return packer.finish();
}

std::uint32_t definition_of(const Value& position) {
  return static_cast<std::uint32_t>(position.kind() == Value::Kind::short_position
                                        ? word::magnitude(position.as_word()) >> bits_of_arguments
                                        : Unpacker(position).header());
}

void unpack(const Value& position, std::span<Value> arguments) {
  if (position.kind() == Value::Kind::short_position) {
    const unsigned bits = bits_of_argument(0, arguments.size());
    Word key = position.as_word();
    for (std::size_t i = arguments.size(); i-- > 0; key >>= bits) {
      arguments[i].set_word(key & ((Word{1} << bits) - 1));
    }
    return;
  }
  Unpacker unpacker(position);
  static_cast<void>(unpacker.header());
  std::ranges::generate(arguments, [&] { return unpacker.value(); });
}

std::vector<Value> arguments_of(const Value& position, const Formula& formula) {
  std::vector<Value> arguments(formula.definitions[definition_of(position)].arity);
  unpack(position, arguments);
  return arguments;
}

std::string brief_position(const Value& position, const Formula& formula) {
  const Formula::Defined& definition = formula.definitions[definition_of(position)];
  return definition.name.empty() ? excerpt(formula.nodes[*definition.body].text)
                                 : formatted("{}({})", excerpt(definition.name),
                                             brief_list(arguments_of(position, formula)));
}

}  // namespace cgtseq
