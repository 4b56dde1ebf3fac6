// The grammar of braces, switches and the names of games.
#include <algorithm>

#include "cgtseq/notation/game_name.hpp"
#include "cgtseq/notation/names.hpp"
#include "cgtseq/notation/parser.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

bool Parser::game_operand(std::size_t begin) {
  if (scanner_.accept("{")) {
    braces(false, begin);
  } else if (const std::size_t length = switch_sign_length(scanner_); length != 0) {
    scanner_.advance(length);
    if (scanner_.accept("{")) {
      braces(true, begin);
    } else {
      expression(Rank::product, true);
      builder_.add({.kind = Kind::plus_minus}, 1, begin);
    }
  } else if (scanner_.peek() == '*' && scanner_.peek(1) != '{' &&
             is_factor(scanner_.rest().substr(1))) {
    scanner_.advance(1);
    expression(Rank::logical_not, false);
    builder_.add({.kind = Kind::nimber}, 1, begin);
    if ((scanner_.peek() == '+' || scanner_.peek() == '-') && is_digit(scanner_.peek(1))) {
      scanner_.refuse_meanings(
          begin, "the star may take the number after it, or not; write *(n+1) or (*n) + 1");
    }
  } else if (is_letter(scanner_.peek()) && label(begin)) {
    return true;
  } else if (is_at_game_name()) {
    game_name(begin);
  }
  return scanner_.offset() != begin;
}

// The minus of a name belongs to its number alone.
bool Parser::is_at_game_name() {
  scanner_.skip_space();
  Scanner ahead = scanner_;
  const bool has_minus = !is_digit(ahead.peek()) && ahead.accept_minus();
  if (is_at_number(ahead)) {
    const bool is_plain = is_digit(ahead.peek());
    ahead.advance(leading_digits(ahead.rest()).size());
    return is_in_game_ ? !is_plain || !goes_on_as_arithmetic(ahead) : goes_on_as_game_name(ahead);
  }
  if (has_minus || !is_letter(ahead.peek())) {
    return !has_minus && is_at_arrow_or_star(ahead);
  }
  const std::string_view word = leading_name(ahead.rest());
  return (is_downs(word) || (is_loopy_word(word) && ahead.peek(word.size()) != '(')) &&
         !is_given(word);
}

// A label stands right before its braces, and means them anywhere inside.
bool Parser::label(std::size_t begin) {
  const std::string_view word = leading_name(scanner_.rest());
  if (scanner_.peek(word.size()) == '{') {
    scanner_.advance(word.size() + 1);
    const std::uint32_t number = label_count_++;
    labels_.push_back({word, number});
    braces(false, begin);
    if (!labels_.back().is_used) {
      scanner_.fail_at(
          begin, formatted("{0} stands before braces as a label, but is not used in them; for a "
                           "call, a sum or a multiple, write {0}(G), {0} + G or times({0},G)",
                           excerpt(word)));
    }
    labels_.pop_back();
    builder_.add({.kind = Kind::labelled, .literal = number}, 1, begin);
    return true;
  }
  const auto found = std::find_if(labels_.rbegin(), labels_.rend(),
                                  [word](const Label& label) { return label.name == word; });
  if (found == labels_.rend() || scanner_.peek(word.size()) == '(') {
    return false;
  }
  if (is_variable(word)) {
    scanner_.refuse_meanings(
        begin, formatted("{} is both a label and a variable; rename one of them", excerpt(word)));
  }
  scanner_.advance(word.size());
  found->is_used = true;
  builder_.add({.kind = Kind::label, .literal = found->number}, 0, begin);
  return true;
}

void Parser::option() {
  scanner_.skip_space();
  const std::size_t begin = scanner_.offset();
  if (Scanner ahead = scanner_; ahead.peek() == 'p' && take_name(ahead) == "pass" &&
                                !is_given("pass") &&
                                (ahead.skip_space(), made_of(ahead.rest().substr(0, 1), ",|}"))) {
    scanner_ = ahead;
    builder_.add({.kind = Kind::pass}, 0, begin);
  } else {
    expression(Rank::sides, true);
  }
}

void Parser::game_name(std::size_t begin) {
  const bool negative = !is_digit(scanner_.peek()) && scanner_.accept_minus();
  const bool has_number = is_at_number(scanner_);
  GameName name = read_name(scanner_, negative, notation_);
  if (!is_in_whole_game_ && has_number && name.ups == 0) {
    require_no_product(scanner_, begin);
  }
  builder_.game_name(std::move(name), begin);
  scanner_.skip_space();
  if (const std::string_view word = leading_name(scanner_.rest());
      !word.empty() && syntax_of(word) == ArgumentSyntax::suffix) {
    named_operand(scanner_.offset());
    builder_.add({.kind = Kind::joined}, 2, begin);
  }
}

// 1+-1 is what comes of joining 1 and -1 with a plus, and it is also how CGSuite writes a switch.
void Parser::switch_after(std::size_t begin) {
  const std::size_t sign = scanner_.offset();
  const std::size_t operand = sign + switch_sign_length(scanner_);
  const bool is_doubtful = notation_ != Notation::cgsuite && scanner_.peek() == '+' &&
                           !is_space(scanner_.peek(operand - sign));
  expression(Rank::ordinal, true);
  if (is_doubtful && last_list_ != operand) {
    scanner_.refuse_meanings(
        sign,
        formatted("+- may add a negative, or a switch; write {0} + -{1} or {0} +- {1}",
                  excerpt(trim(scanner_.text_between(begin, sign))), scanner_.quote_from(operand)),
        true);
  }
}

// After +-, braces with no bar list the Left options.
void Parser::braces(bool after_plus_minus, std::size_t begin) {
  const std::size_t opening = scanner_.offset() - 1;
  std::vector<Section> sections = read_sections(true);
  if (!scanner_.accept("}")) {
    scanner_.fail_expecting(sections.size() == 1 ? "',', '|' or '}'" : "',' or '}'");
  }
  last_list_ = sections.size() == 1 ? opening : last_list_;
  const std::vector<Place> inside = split(sections, opening);
  if (after_plus_minus || sections.size() == 1) {
    add_of({.kind = after_plus_minus ? Kind::plus_minus : Kind::bare_braces}, inside, begin);
  } else {
    builder_.push(inside.front());
  }
}

std::vector<Parser::Section> Parser::read_sections(bool in_braces) {
  std::vector<Section> sections;
  do {
    Section& section = sections.emplace_back();
    scanner_.skip_space();
    if (scanner_.peek() != '|' && (in_braces ? scanner_.peek() != '}' : !scanner_.rest().empty())) {
      do {
        option();
        section.options.push_back(builder_.pop());
      } while (scanner_.accept(","));
    }
    for (section.bars_offset = scanner_.offset(); scanner_.peek() == '|'; scanner_.advance(1)) {
      ++section.bars;
    }
  } while (sections.back().bars != 0);
  return sections;
}

// The options that these sections stand for. The longest run of bars splits first.
std::vector<Parser::Place> Parser::split(std::span<Section> sections, std::size_t begin) {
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
  const auto left_sections = static_cast<std::size_t>(longest - runs.begin()) + 1;
  descend();
  std::vector<Place> options = split(sections.first(left_sections), begin);
  const auto left_count = static_cast<std::uint32_t>(options.size());
  std::ranges::copy(split(sections.subspan(left_sections), begin), std::back_inserter(options));
  add_of({.kind = Kind::braces, .literal = left_count}, options, begin);
  return {builder_.pop()};
}

void Parser::add_of(Node node, std::span<const Place> operands, std::size_t begin) {
  node.operands.assign(operands.begin(), operands.end());
  builder_.add(std::move(node), 0, begin);
}

}  // namespace cgtseq
