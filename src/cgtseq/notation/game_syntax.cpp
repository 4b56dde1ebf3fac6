// game = sum | options and bars, as within braces;
// sum = ordinal {(+|-) ordinal | switch};  ordinal = multiple {":" multiple};
// multiple = unary ["·" multiple];  switch = "+-" unary;
// unary = {+|-} (switch | "(" sum ")" | braces | call | number "*" unary | name [tiny or miny])
#include "cgtseq/notation/game_syntax.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <utility>

#include "cgtseq/formula/formula.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/notation/game_name.hpp"
#include "cgtseq/runtime/id_table.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

using TermKind = Term::Kind;
using Place = std::uint32_t;

// Both limits are above the size of any value that can be printed within the usual budget.
constexpr std::size_t most_characters = limits::game_characters + 10'000'000;
constexpr std::size_t most_terms = 3'000'000;

std::uint64_t hash_of(const Name& name) {
  std::uint64_t hash =
      mix(mix(name.number.exponent(), name.nimber), static_cast<std::uint64_t>(name.ups));
  for (const std::uint64_t limb : limbs_of(name.number.numerator())) {
    hash = mix(hash, limb);
  }
  return hash;
}

std::uint64_t hash_of(const Term& term) {
  std::uint64_t hash = term.literal;
  for (const std::vector<Place>& operands : term.operands) {
    hash = std::accumulate(operands.begin(), operands.end(), mix(hash, operands.size()), mix);
  }
  return hash;
}

// A printed value repeats its followers many times, so equal items are stored only once.
template <class Item>
Place intern(Item item, std::vector<Item>& items, IdTable& index) {
  const std::uint64_t hash = hash_of(item);
  Place place = index.find(hash, [&](Place other) { return items[other] == item; });
  if (place == IdTable::none) {
    if (items.size() == most_terms) {
      limits::refuse("the game is too long", most_terms, "distinct terms");
    }
    place = static_cast<Place>(items.size());
    items.push_back(std::move(item));
    index.insert(hash, place);
  }
  return place;
}

/// The options up to a run of bars, or up to the closing brace.
struct Section {
  std::vector<Place> options;
  std::size_t bars = 0;
  std::size_t bars_offset = 0;
};

class GameParser {
 public:
  GameParser(std::string_view text, Notation notation) : scanner_(text), notation_(notation) {}

  // CGSuite prints no braces around the whole.
  Syntax parse() && {
    scanner_.require_one_item("+-:/,|");
    std::vector<Section> sections = read_sections(false);
    if (sections.size() == 1 && sections.front().options.size() > 1) {
      scanner_.fail_at(
          0, "a list of options needs a bar, as in {0,*|1}; give several games as several items");
    }
    if (sections.size() == 1 && sections.front().options.empty()) {
      scanner_.fail_expecting("a game");
    }
    if (lower_case(scanner_.rest().substr(0, 3)) == "xor" || scanner_.rest().starts_with("⊕")) {
      scanner_.fail_at(scanner_.offset(),
                       "a nim-sum is a sum of nimbers here, as in *3 + *5; in a formula it is "
                       "bitxor(3,5)");
    }
    scanner_.expect_end();
    split(sections);
    return std::move(syntax_);
  }

 private:
  Place add(Term term) {
    const Place place = intern(std::move(term), syntax_.terms, term_index_);
    syntax_.sources.resize(syntax_.terms.size());
    return place;
  }
  // Notes that a term has just been read from this offset on.
  Place written_from(std::size_t begin, Place place) {
    if (Passage& source = syntax_.sources[place]; source.end == 0) {
      source = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(scanner_.offset())};
    }
    return place;
  }
  Place add(TermKind kind, std::initializer_list<Place> operands) {
    return add({kind, 0, {operands, {}}});
  }

  Place add_operator(const Call& call, std::vector<Place> operands) {
    return add({TermKind::function,
                static_cast<Place>(&call - call_table().data()),
                {std::move(operands), {}}});
  }
  Place add_multiple(Place count, Place game) {
    return add_operator(*find_call("times", Language::games), {count, game});
  }
  Place add_name(Name name) {
    return add({TermKind::name, intern(std::move(name), syntax_.names, name_index_), {}});
  }

  std::size_t switch_sign_length() {
    scanner_.skip_space();
    for (const std::string_view sign : {"+-", "±", "+−"}) {
      if (scanner_.rest().starts_with(sign)) {
        return sign.size();
      }
    }
    return 0;
  }

  Place sum() {
    const std::size_t begin = scanner_.offset();
    for (Place total = ordinal();;) {
      if (switch_sign_length() != 0) {
        total = add(TermKind::sum, {total, switch_after(begin)});
      } else if (scanner_.accept("+")) {
        total = add(TermKind::sum, {total, ordinal()});
      } else if (scanner_.accept_minus()) {
        total = add(TermKind::sum, {total, add(TermKind::negative, {ordinal()})});
      } else {
        return total;
      }
    }
  }

  // 1+-1 is what comes of joining 1 and -1 with a plus, and it is also how CGSuite writes a switch.
  Place switch_after(std::size_t begin) {
    const std::size_t sign = scanner_.offset();
    const std::size_t operand = sign + switch_sign_length();
    const bool is_doubtful = notation_ != Notation::cgsuite && scanner_.peek() == '+' &&
                             !is_space(scanner_.peek(operand - sign));
    const Place found = ordinal();
    if (is_doubtful && last_list_ != operand) {
      scanner_.refuse_meanings(
          sign,
          formatted("+- may add a negative, or a switch; write {0} + -{1} or {0} +- {1}",
                    excerpt(trim(scanner_.text_between(begin, sign))),
                    scanner_.quote_from(operand)),
          true);
    }
    return found;
  }

  Place ordinal() {
    const std::size_t begin = scanner_.offset();
    Place base = multiple();
    while (scanner_.accept(":")) {
      base = add(TermKind::ordinal_sum, {base, multiple()});
    }
    return written_from(begin, base);
  }

  Place multiple() {
    const Place first = unary();
    scanner_.skip_space();
    const bool has_dot = (scanner_.peek() & 0x80) != 0 &&
                         (scanner_.accept("·") || scanner_.accept("⋅") || scanner_.accept("×"));
    return has_dot ? add_multiple(first, multiple()) : first;
  }

  Place unary() {
    descend();
    const std::size_t begin = scanner_.offset();
    Place result = 0;
    if (const std::size_t length = switch_sign_length(); length != 0) {
      scanner_.advance(length);
      result = scanner_.accept("{") ? braces(true) : add(TermKind::plus_minus, {unary()});
    } else if (scanner_.accept("+")) {
      result = unary();
    } else if (scanner_.accept_minus()) {
      result = is_at_number(scanner_) ? named(true) : add(TermKind::negative, {unary()});
    } else if (scanner_.accept("(")) {
      result = sum();
      scanner_.expect(")");
    } else if (scanner_.accept("{")) {
      result = braces(false);
    } else if (const Call* const next = next_call()) {
      result = call(*next);
    } else {
      result = named(false);
    }
    return written_from(begin, result);
  }

  // The call whose name comes next, or null. Most words in a long game are v, vv or v2.
  const Call* next_call() {
    scanner_.skip_space();
    const std::string_view word = leading_name(scanner_.rest().substr(0, longest_call_name));
    return word.size() < 3 ? nullptr : find_call(word, Language::games);
  }

  static bool follows_value(const Call* call) {
    const auto* const meaning = meaning_of<GameOperator>(call);
    return meaning != nullptr && meaning->follows_value;
  }

  Place call(const Call& called) {
    const std::size_t start = scanner_.offset();
    scanner_.advance(called.name.size());
    scanner_.expect("(");
    if (called.as<GameOperator>() == nullptr) {
      return called.as<CodeCall>() != nullptr ? coded() : position(called, start);
    }
    std::vector<Place> operands;
    do {
      operands.push_back(sum());
    } while (scanner_.accept(","));
    scanner_.expect(")");
    if (operands.size() != called.arity) {
      scanner_.fail_at(start, wrong_arity(called));
    }
    return add_operator(called, std::move(operands));
  }

  Place coded() {
    syntax_.codes.push_back(read_integer(scanner_));
    scanner_.expect(")");
    return add({TermKind::code, static_cast<Place>(syntax_.codes.size() - 1), {}});
  }

  Place position(const Call& called, std::size_t start) {
    WrittenPosition position = read_position(called, scanner_);
    scanner_.expect(")");
    const auto [entry, is_new] = position_index_.try_emplace(
        scanner_.text_between(start, scanner_.offset()), syntax_.positions.size());
    if (is_new) {
      syntax_.positions.push_back(std::move(position));
    }
    return add({TermKind::position, entry->second, {}});
  }

  // Whether what comes after a number and a bare star can only be a factor, as in 5*{3|1}.
  bool is_at_factor() {
    const Call* const next = next_call();
    return scanner_.peek() == '{' || scanner_.peek() == '(' ||
           (next != nullptr && !follows_value(next));
  }

  std::optional<Place> name(bool negative) {
    std::optional<Name> name = read_name(scanner_, negative, notation_);
    return name ? std::optional(add_name(std::move(*name))) : std::nullopt;
  }

  Place named(bool negative) {
    const bool has_number = is_at_number(scanner_);
    const std::optional<Place> prefix = name(negative);
    if (prefix && has_number && is_at_factor()) {
      const Name count = syntax_.names[syntax_.terms[*prefix].literal];
      if (count == Name{.number = count.number, .nimber = 1}) {
        return add_multiple(add_name({count.number}), unary());
      }
    }
    if (!prefix) {
      refuse_name(scanner_);
    }
    const Call* const next = next_call();
    return follows_value(next) ? add(TermKind::sum, {*prefix, call(*next)}) : *prefix;
  }

  // After +-, braces with no bar list the Left options.
  Place braces(bool after_plus_minus) {
    const std::size_t opening = scanner_.offset() - 1;
    std::vector<Section> sections = read_sections(true);
    last_list_ = sections.size() == 1 ? opening : last_list_;
    return close_braces(sections, after_plus_minus);
  }

  std::vector<Section> read_sections(bool in_braces) {
    std::vector<Section> sections;
    do {
      Section& section = sections.emplace_back();
      scanner_.skip_space();
      if (scanner_.peek() != '|' &&
          (in_braces ? scanner_.peek() != '}' : !scanner_.rest().empty())) {
        do {
          section.options.push_back(sum());
        } while (scanner_.accept(","));
      }
      for (section.bars_offset = scanner_.offset(); scanner_.peek() == '|'; scanner_.advance(1)) {
        ++section.bars;
      }
    } while (sections.back().bars != 0);
    return sections;
  }

  Place close_braces(std::span<Section> sections, bool after_plus_minus) {
    if (!scanner_.accept("}")) {
      scanner_.fail_expecting(sections.size() == 1 ? "',' or '|'" : "',' or '}'");
    }
    if (sections.size() == 1 && !after_plus_minus) {
      scanner_.fail_at(scanner_.offset() - 1, "braces need a bar between the sides, as in {1|0}");
    }
    std::vector<Place> inside = split(sections);
    return after_plus_minus ? add({TermKind::plus_minus, 0, {std::move(inside), {}}})
                            : inside.front();
  }

  // The options that these sections stand for. The longest run of bars splits first.
  std::vector<Place> split(std::span<Section> sections) {
    if (sections.size() == 1) {
      return std::move(sections.front().options);
    }
    const std::span<Section> runs = sections.first(sections.size() - 1);
    const auto longest = std::ranges::max_element(runs, {}, &Section::bars);
    const auto tie = std::ranges::find(longest + 1, runs.end(), longest->bars, &Section::bars);
    if (tie != runs.end()) {
      scanner_.fail_at(tie->bars_offset,
                       "two runs of bars tie for the longest; add braces, or a bar to one of them");
    }
    const auto left_count = static_cast<std::size_t>(longest - runs.begin()) + 1;
    descend();
    const Place game =
        add({TermKind::braces,
             0,
             {split(sections.first(left_count)), split(sections.subspan(left_count))}});

    return {game};
  }

  Scanner scanner_;
  Notation notation_;
  std::size_t last_list_ = 0;  // where the braces begin that last closed with no bar
  Syntax syntax_;
  IdTable term_index_;
  IdTable name_index_;
  std::map<std::string_view, Place> position_index_;  // by text
};

}  // namespace

Syntax parse_game(std::string_view text, Notation notation) {
  if (text.size() > most_characters) {
    limits::refuse("the game is too long", most_characters, "characters");
  }
  return GameParser(text, notation).parse();
}

}  // namespace cgtseq
