#include "cgtseq/formula/list_functions.hpp"

#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/workspace.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

constexpr std::uint64_t ticks_of_copy = 16;

Value list_of(std::vector<Value> elements, Workspace& workspace) {
  workspace.ticks += (4 * Workspace::ticks_per_step) + (ticks_of_copy * elements.size());
  return Value(std::move(elements));
}

// What is left of a text is a text, even if it is empty.
Value rearranged(const Value& old, std::vector<Value> elements, Workspace& workspace) {
  return old.is_text() && elements.empty() ? old : list_of(std::move(elements), workspace);
}

std::size_t place_in(const Value& list, const Value& index) {
  const std::size_t place = static_cast<std::size_t>(index.word()) - 1;
  if (place >= list.size()) {
    refuse_element(list, index);
  }
  return place;
}

/// Makes a text of this length by write(first character). Most need no allocation.
template <class Write>
Value text_by(std::size_t length, Workspace& workspace, Write&& write) {
  if (length <= Value::room) {
    std::array<char, Value::room> letters{};
    write(letters.data());
    return Value::of_text({letters.data(), length});
  }
  workspace.ticks += (4 * Workspace::ticks_per_step) + length;
  Budget::require_room(2 * length);
  std::string letters(length, ' ');
  write(letters.data());
  return Value::of_text(letters);
}

Value replaced(const Value& list, const Value& index, const Value& element, Workspace& workspace) {
  const std::size_t place = place_in(list, index);
  if (list.is_list()) {
    std::vector<Value> elements(list.parts().begin(), list.parts().end());
    elements[place] = element;
    return list_of(std::move(elements), workspace);
  }
  if (!element.is_text() || element.bytes().size() != 1) {
    element.refuse("one character to put into a text");
  }
  return text_by(list.bytes().size(), workspace, [&](char* letters) {
    std::ranges::copy(list.bytes(), letters);
    letters[place] = element.bytes()[0];
  });
}

Value joined_lists(ValueList parts, std::size_t length, Workspace& workspace) {
  Budget::require_room(length * sizeof(Value));
  std::vector<Value> elements;
  elements.reserve(length);
  for (const Value& part : parts) {
    if (part.is_text() && part.bytes().size() > 1) {
      throw InputError(
          {Cause::two_meanings,
           formatted("beside a list, {0} may be one element or several; write [{0}] for one",
                     part.brief())});
    }
    const bool is_spread = part.is_list() || (part.is_text() && part.bytes().empty());
    std::ranges::copy(is_spread ? part.parts() : std::span(&part, 1), std::back_inserter(elements));
  }
  return list_of(std::move(elements), workspace);
}

void require_no_games(const Value& list) {
  if (list.holds_game()) {
    throw InputError({Cause::no_value, "games cannot be sorted, since two may be confused"});
  }
}

// This is the order of GP's lex. A number is like the list of it alone, and comes just before that.
std::strong_ordering by_dictionary(const Value& a, const Value& b) {
  if (a.is_word() && b.is_word()) {
    return a.as_word() <=> b.as_word();
  }
  poll_cancelled();
  if (a.is_text() && b.is_text()) {
    return a.bytes() <=> b.bytes();
  }
  if (!a.is_list() && !b.is_list()) {
    return a.number() <=> b.number();
  }
  const auto as_list = [](const Value& value) {
    return value.is_list() ? value.parts() : std::span(&value, 1);
  };
  const std::span<const Value> x = as_list(a);
  const std::span<const Value> y = as_list(b);
  for (std::size_t i = 0; i < std::min(x.size(), y.size()); ++i) {
    if (const std::strong_ordering order = by_dictionary(x[i], y[i]); order != 0) {
      return order;
    }
  }
  return std::pair(x.size(), a.is_list()) <=> std::pair(y.size(), b.is_list());
}

// This is the order of GP's cmp: integers, fractions, lists by their length, and then texts.
std::strong_ordering by_sort_and_size(const Value& a, const Value& b) {
  const auto sort_of = [](const Value& value) {
    return std::tuple(value.is_text(), value.is_list(), value.is_list() ? value.size() : 0,
                      value.kind() == Value::Kind::number && !value.number().is_integer());
  };
  if (const std::strong_ordering order = sort_of(a) <=> sort_of(b); order != 0) {
    return order;
  }
  if (a.is_number() && !(a.is_word() && b.is_word())) {
    const Rational x = a.number();
    const Rational y = b.number();
    return x.numerator != y.numerator ? x.numerator <=> y.numerator
                                      : x.denominator <=> y.denominator;
  }
  for (std::size_t i = 0; a.is_list() && i < a.size(); ++i) {
    if (const std::strong_ordering order = by_sort_and_size(a.parts()[i], b.parts()[i]);
        order != 0) {
      return order;
    }
  }
  return a.is_list() ? std::strong_ordering::equal : by_dictionary(a, b);
}

std::vector<Value> in_order(const Value& list,
                            std::strong_ordering (*order)(const Value&, const Value&),
                            Workspace& workspace) {
  require_no_games(list);
  const std::uint64_t ticks =
      2 * ticks_of_copy * (list.size() + list.weight()) * width_in_bits(std::uint64_t{list.size()});
  workspace.require_ticks(ticks);
  workspace.ticks += ticks;
  std::vector<Value> elements = list.items();
  std::ranges::sort(elements, [order](const Value& a, const Value& b) {
    poll_cancelled();
    return order(a, b) < 0;
  });
  return elements;
}

}  // namespace

void refuse_element(const Value& list, const Value& index) {
  throw InputError(
      {Cause::no_value, formatted("a {} of {} has no element {}; the first is number 1",
                                  list.is_text() ? "text" : "list", list.size(), index.brief())});
}

Value slice_of(Workspace& workspace, const Value& list, const Value& from, const Value& to) {
  workspace.require_ticks(0);
  const bool is_empty = from.is_word() && to.is_word()
                            ? to.as_word() < from.as_word()
                            : to.number().integer() < from.number().integer();
  const std::size_t first = is_empty ? list.size() : place_in(list, from);
  const std::size_t count = is_empty ? 0 : place_in(list, to) + 1 - first;
  if (list.is_text()) {
    return list.letters(first, count);
  }
  const ValueList elements = list.parts().subspan(first, count);
  return list_of({elements.begin(), elements.end()}, workspace);
}

Value concatenation(Workspace& workspace, ValueList arguments) {
  const ValueList parts =
      arguments.size() == 1 && arguments[0].is_list() ? arguments[0].parts() : arguments;
  std::size_t length = 0;
  bool has_texts = false;
  bool has_others = false;
  for (const Value& part : parts) {
    has_texts = has_texts || part.is_text();
    has_others = has_others || (!part.is_text() && !(part.is_list() && part.parts().empty()));
    const std::size_t elements = part.is_list() ? part.size() : 1;
    length += part.is_text() ? part.bytes().size() : elements;
  }
  if (has_texts && !has_others) {
    return text_by(length, workspace, [parts](char* letters) {
      for (const Value& part : parts) {
        letters = part.is_text() ? std::ranges::copy(part.bytes(), letters).out : letters;
      }
    });
  }
  return joined_lists(parts, length, workspace);
}

Value with_replacement(Workspace& workspace, ValueList arguments) {
  const Value& list = arguments[0];
  if (arguments.size() == 3) {
    return replaced(list, arguments[1], arguments[2], workspace);
  }
  const Value row = list.at(place_in(list, arguments[1]));
  return replaced(list, arguments[1], replaced(row, arguments[2], arguments[3], workspace),
                  workspace);
}

Value reversal(Workspace& workspace, ValueList arguments) {
  const Value& list = arguments[0];
  if (list.is_text()) {
    return text_by(list.bytes().size(), workspace,
                   [&](char* letters) { std::ranges::reverse_copy(list.bytes(), letters); });
  }
  return list_of(
      list.is_list() ? std::vector(list.parts().rbegin(), list.parts().rend()) : std::vector{list},
      workspace);
}

Value sorted_list(Workspace& workspace, ValueList arguments) {
  return rearranged(arguments[0], in_order(arguments[0], by_dictionary, workspace), workspace);
}

Value set_of(Workspace& workspace, ValueList arguments) {
  if (arguments[0].is_number()) {
    return list_of({arguments[0]}, workspace);
  }
  std::vector<Value> elements = in_order(arguments[0], by_sort_and_size, workspace);
  const auto repeats = std::ranges::unique(
      elements, [](const Value& a, const Value& b) { return by_sort_and_size(a, b) == 0; });
  elements.erase(repeats.begin(), repeats.end());
  return rearranged(arguments[0], std::move(elements), workspace);
}

Value length_of_vector(Workspace& /*workspace*/, ValueList arguments) {
  if (arguments[0].word() < 0) {
    static_cast<void>(arguments[0].number().natural());
  }
  return arguments[0];
}

Value folded(Operation operation, Workspace& workspace, const Value& list) {
  const bool starts_at_zero = operation == Operation::add || operation == Operation::bit_xor;
  if (operation == Operation::bit_xor && list.is_number()) {
    return {Rational{list.number().integer()}, true};
  }
  if (list.size() == 0 && !starts_at_zero) {
    throw InputError({Cause::no_value, "the list is empty"});
  }
  Value total = starts_at_zero ? Value() : list.at(0);
  for (std::size_t i = 0; i < list.size(); ++i) {
    total = combined(operation, total, list.at(i), workspace);
  }
  return total;
}

}  // namespace cgtseq
