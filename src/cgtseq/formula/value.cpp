#include "cgtseq/formula/value.hpp"

#include "cgtseq/integer/store.hpp"
#include "cgtseq/rulesets/playable.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/quoting.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

bool is_row(const Value& value) { return value.is_text() && !value.bytes().empty(); }

Fingerprint with_bytes(Fingerprint key, std::string_view bytes) {
  key = key.with(bytes.size());
  for (std::size_t at = 0; at < bytes.size(); at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[at], std::min<std::size_t>(8, bytes.size() - at));
    key = key.with(word);
  }
  return key;
}

}  // namespace

void* Value::Box::operator new(std::size_t size, std::string_view bytes) {
  char* const block = static_cast<char*>(::operator new(size + bytes.size()));
  std::ranges::copy(bytes, block + size);
  return block;
}

Value::Value(Rational&& number, bool is_counted) : Value() {
  if (const Integer& size = number.numerator.magnitude();
      size.is_word() && size.low_word() < bit(63) && number.is_integer()) {
    set_word(static_cast<Word>(size.low_word()) * (number.numerator.is_negative() ? -1 : 1));
    return;
  }
  const std::uint64_t bytes = is_counted ? bytes_of(number) : 0;
  adopt(Kind::number, std::unique_ptr<Box>(new ("") Box{std::move(number)}), bytes);
}

// A text of one character is a row if all the other elements are rows, and is otherwise a letter.
// So a list that is printed and read back is the same list.
Value::Value(std::vector<Value> elements) : Value() {
  if (!elements.empty() && std::ranges::all_of(elements, &Value::is_character)) {
    std::string text(elements.size(), ' ');
    std::ranges::transform(elements, text.begin(), [](const Value& one) { return one.bytes()[0]; });
    *this = of_text(text);
    return;
  }
  const Kind single = std::ranges::all_of(elements, is_row) ? Kind::short_text : Kind::letter;
  for (Value& element : elements) {
    if (element.is_short_text() && element.bytes().size() == 1) {
      element = of_char(single, element.bytes()[0]);
    }
  }
  *this = Value(Kind::list, "", std::move(elements));
}

Value::Value(std::shared_ptr<const Playable> game) : Value() {
  const std::uint64_t bytes = 200 + game->steps();
  adopt(Kind::playable, std::unique_ptr<Box>(new ("") Box{std::move(game)}), bytes);
}

Value::Value(Kind kind, std::string_view bytes, std::vector<Value> parts) : Value() {
  std::uint64_t held = bytes.size() + (parts.size() * sizeof(Value));
  auto box = std::unique_ptr<Box>(new (bytes) Box{std::move(parts)});
  box->weight = bytes.size() / 8;
  for (const Value& part : std::get<Box::Parts>(box->content)) {
    box->depth = std::max(box->depth, part.depth() + 1);
    box->weight += 1 + part.weight();
    box->holds_game = box->holds_game || part.holds_game();
    held += part.loose_bytes();
  }
  const bool has_games = kind != Kind::list || box->holds_game;
  const std::uint64_t heaviest = kind == Kind::long_position ? 10'000'000 : 1'000'000'000;
  if (box->weight > heaviest || bytes.size() > heaviest * 4) {
    limits::refuse(kind == Kind::list ? "the list is too long" : "the game is too large", heaviest,
                   "elements, counting those of inner lists");
  }
  if (const std::uint32_t deepest = has_games ? 1000 : 100; box->depth > deepest) {
    limits::refuse(has_games ? "games are nested too deeply" : "lists are nested too deeply",
                   deepest, "levels");
  }
  adopt(kind, std::move(box), held);
  words_[1] = bytes.size();
}

void Value::adopt(Kind kind, std::unique_ptr<Box> box, std::uint64_t bytes) {
  constexpr std::uint64_t most_loose = 1024;
  bytes += sizeof(Box) + 32;
  if (bytes > most_loose) {
    box->memory.hold(bytes);
  } else {
    box->loose_bytes = static_cast<std::uint32_t>(bytes);
  }
  words_ = {reinterpret_cast<std::uintptr_t>(box.release()), 0, tail(kind, 0)};
}

void Value::release_box() const {
  if (box().users.load(std::memory_order_acquire) == 1 ||
      box().users.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    delete &box();
  }
}

// A stroke at the end closes the last row, so a grid can have just one.
Value Value::of_quoted(std::string_view text) {
  if (text.find('/') == std::string_view::npos) {
    return text.size() == 1 ? of_char(Kind::letter, text[0]) : of_text(text);
  }
  std::vector<Value> rows;
  while (!text.empty()) {
    const std::string_view row = text.substr(0, text.find('/'));
    rows.push_back(of_text(row));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
  }
  return Value(std::move(rows));
}

const Rational& Value::number(Rational& spare) const {
  if (is_word()) {
    spare.numerator = as_word();
    return spare;
  }
  if (kind() != Kind::number) {
    refuse("a number");
  }
  return std::get<Rational>(box().content);
}

Rational Value::number() const {
  Rational spare;
  return number(spare);
}

std::size_t Value::size_of_other() const {
  if (kind() == Kind::character) {
    throw InputError({Cause::no_value,
                      formatted("expected a list, but {} is one character of a text; a grid of one "
                                "row ends with /, as in \"xo./\", and v[i..i] is a text",
                                brief())});
  }
  if (!is_text()) {
    refuse("a list");
  }
  return bytes().size();
}

std::vector<Value> Value::items() const {
  Budget::require_room(size() * sizeof(Value));
  std::vector<Value> all(size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i] = at(i);
  }
  return all;
}

std::vector<Signed> Value::integers() const {
  std::vector<Signed> all;
  all.reserve(size());
  for (std::size_t i = 0; i < size(); ++i) {
    all.push_back(at(i).number().integer());
  }
  return all;
}

const std::shared_ptr<const Playable>& Value::playable() const {
  return std::get<std::shared_ptr<const Playable>>(box().content);
}

void Value::refuse(std::string_view expected) const {
  if (is_game()) {
    throw InputError({Cause::no_value,
                      formatted("expected {}, but this is a game; ask for a fact about it, such as "
                                "its nim_value, its mean or left_wins",
                                expected)});
  }
  const std::string_view sort = is_text() ? "a text" : "a list";
  throw InputError({Cause::no_value, formatted("expected {}, but {} is {}", expected, brief(),
                                               is_number() ? "a number" : sort)});
}

Fingerprint Value::fingerprint() const {
  Fingerprint key = Fingerprint().with(words_[2]);
  if (!is_boxed()) {
    key = key.with(words_[0]);
    return is_word() || kind() == Kind::short_position ? key : key.with(words_[1]);
  }
  descend();
  if (const auto* const number = std::get_if<Rational>(&box().content)) {
    return with_bytes(
        key, formatted("{}/{}", number->numerator.to_string(), to_string(number->denominator)));
  }
  if (kind() == Kind::playable) {
    return with_bytes(key, playable()->key());
  }
  key = with_bytes(key, bytes());
  for (const Value& part : parts()) {
    const Fingerprint own = part.fingerprint();
    key = key.with(own.low).with(own.high);
  }
  return key;
}

std::uint64_t Value::hash_of_box() const {
  descend();
  if (const auto* const number = std::get_if<Rational>(&box().content)) {
    return mix(number->numerator.magnitude().hash(), number->denominator.hash());
  }
  if (kind() == Kind::playable) {
    return std::hash<std::string>()(playable()->key());
  }
  return mix(std::hash<std::string_view>()(bytes()), ValuesHash()(parts()));
}

bool Value::has_same_box(const Value& other) const {
  descend();
  if (kind() == Kind::number) {
    return std::get<Rational>(box().content) == std::get<Rational>(other.box().content);
  }
  return kind() == Kind::playable
             ? playable()->key() == other.playable()->key()
             : bytes() == other.bytes() && std::ranges::equal(parts(), other.parts());
}

std::string Value::brief() const {
  if (is_game()) {
    return "a game";
  }
  if (const std::optional<std::string> text = unquoted(*this)) {
    return formatted("\"{}\"", excerpt(*text));
  }
  return is_list() ? formatted("[{}]", brief_list(parts())) : number().brief();
}

std::size_t ValuesHash::operator()(std::span<const Value> values) const {
  std::uint64_t hash = values.size();
  for (const Value& value : values) {
    hash = mix(hash, value.hash());
  }
  return hash;
}

std::string brief_list(std::span<const Value> values) {
  std::string text;
  for (const Value& value : values) {
    if (text.size() > 40) {
      return text + ",...";
    }
    text += (text.empty() ? "" : ",") + value.brief();
  }
  return text;
}

std::optional<std::string> unquoted(const Value& value) {
  if (value.is_text()) {
    return std::string(value.bytes());
  }
  if (!value.is_list() || value.parts().empty() || !std::ranges::all_of(value.parts(), is_row)) {
    return std::nullopt;
  }
  std::string text;
  for (const Value& row : value.parts()) {
    text.append(row.bytes()).append("/");
  }
  if (value.parts().size() > 1) {
    text.pop_back();
  }
  return text;
}

std::string in_words(const Value& value) {
  poll_cancelled();
  if (!value.is_list()) {
    return value.is_text() ? std::string(value.bytes()) : value.number().to_string();
  }
  std::vector<std::string> parts;
  Budget::require_room(value.weight() * sizeof(std::string));
  std::ranges::transform(value.parts(), std::back_inserter(parts), in_words);
  return parts.size() == 1 ? parts[0] : formatted("({})", joined(parts, ","));
}

}  // namespace cgtseq
