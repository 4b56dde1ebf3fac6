#include "cgtseq/formula/value.hpp"

#include "cgtseq/integer/store.hpp"
#include "formatted.hpp"

namespace cgtseq {

struct Value::Box {
  explicit Box(Rational&& given) : number(std::move(given)) {}

  Rational number;
  std::vector<Value> elements;
  /// A number has the depth 0, and a list one more than its deepest element.
  std::size_t depth = 0;
  /// The elements at every depth. A list that is shared counts each time, as comparing it costs
  /// that.
  std::uint64_t weight = 0;
  Lease memory;
};

Value::Value(Rational&& number, bool is_counted) : word_(no_word) {
  if (const Integer& size = number.numerator.magnitude();
      size.is_word() && size.low_word() < bit(63) && number.is_integer()) {
    word_ = static_cast<Word>(size.low_word()) * (number.numerator.is_negative() ? -1 : 1);
    return;
  }
  auto box = std::make_shared<Box>(std::move(number));
  if (is_counted) {
    box->memory.hold(sizeof(Box) + 32 + bytes_of(box->number));
  }
  box_ = std::move(box);
}

Value::Value(std::vector<Value> elements) : word_(no_word) {
  constexpr std::size_t deepest = 100;
  constexpr std::uint64_t heaviest = 1'000'000'000;
  auto box = std::make_shared<Box>(Rational());
  for (const Value& element : elements) {
    box->depth = std::max(box->depth, element.box_ ? element.box_->depth : 0);
    box->weight += 1 + (element.box_ ? element.box_->weight : 0);
  }
  if (box->weight > heaviest) {
    limits::refuse("the list is too long", heaviest, "elements, counting those of inner lists");
  }
  if (++box->depth > deepest) {
    limits::refuse("lists are nested too deeply", deepest, "levels");
  }
  box->memory.hold(sizeof(Box) + 32 + (elements.size() * sizeof(Value)));
  box->elements = std::move(elements);
  box_ = std::move(box);
}

bool Value::is_list() const { return box_ && box_->depth != 0; }

const Rational& Value::number(Rational& spare) const {
  if (is_word()) {
    spare.numerator = word_;
    return spare;
  }
  if (is_list()) {
    throw InputError({Cause::no_value, formatted("expected a number, but {} is a list", brief())});
  }
  return box_->number;
}

Rational Value::number() const {
  Rational spare;
  return number(spare);
}

std::span<const Value> Value::elements() const {
  if (!is_list()) {
    throw InputError({Cause::no_value, formatted("expected a list, but {} is a number", brief())});
  }
  return box_->elements;
}

std::vector<Signed> Value::integers() const {
  std::vector<Signed> all;
  for (const Value& element : elements()) {
    all.push_back(element.number().integer());
  }
  return all;
}

std::uint64_t Value::hash() const {
  if (is_word()) {
    return static_cast<std::uint64_t>(word_);
  }
  poll_cancelled();
  return is_list()
             ? ValuesHash()(box_->elements)
             : mix(box_->number.numerator.magnitude().hash(), box_->number.denominator.hash());
}

std::string Value::brief() const {
  return is_list() ? formatted("[{}]", brief_list(box_->elements)) : number().brief();
}

bool Value::has_equal_box(const Value& other) const {
  poll_cancelled();
  return box_->depth == other.box_->depth && box_->number == other.box_->number &&
         box_->elements == other.box_->elements;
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

}  // namespace cgtseq
