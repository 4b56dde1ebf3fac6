// The grammar of a whole text: its definitions, and what follows them.
#include <algorithm>

#include "cgtseq/notation/names.hpp"
#include "cgtseq/notation/parser.hpp"
#include "cgtseq/runtime/limits.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

Expression Parser::read(Wording wording) && {
  const std::optional<Expression::Defined> last =
      wording == Wording::number ? std::nullopt : definitions();
  const std::size_t end_of_definitions = scanner_.offset();
  if (last && wording == Wording::game) {
    scanner_.fail_expecting(formatted("';' and a game after the definitions, such as a call of {}",
                                      excerpt(last->name)));
  }
  if (last) {
    builder_.add({.kind = Kind::name, .name = last->name}, 0, last->begin);
  } else if (wording == Wording::definitions) {
    scanner_.fail_expecting("a definition, such as G(n) = {[G(k) | k <- [0..n-1]]}");
  } else if (wording == Wording::game) {
    whole_game();
  } else {
    body();
  }
  if (!defined_.empty()) {
    scanner_.accept(";");
  }
  scanner_.expect_end();
  Expression whole = builder_.finish();
  whole.end_of_definitions = end_of_definitions;
  whole.ends_with_definition = last.has_value();
  return whole;
}

// Returns the last definition if the text ends with it.
std::optional<Expression::Defined> Parser::definitions() {
  for (const Expression::Defined& heading : headings_in(scanner_.text())) {
    defined_.insert(heading.name);
    headings_.push_back(heading.begin);
  }
  while (std::optional<Expression::Defined> function = take_heading(scanner_)) {
    body();
    function->end = scanner_.offset();
    builder_.define(*function);
    bool is_closed = false;
    while (scanner_.accept(";")) {
      is_closed = true;
    }
    if (scanner_.rest().empty()) {
      return function;
    }
    if (!is_closed) {
      scanner_.fail_expecting("an operator, or ';' after the definition");
    }
    part_begin_ = scanner_.offset();
    variables_.reset();
  }
  return std::nullopt;
}

void Parser::body() {
  std::vector<std::pair<std::string_view, std::size_t>> locals;
  for (Scanner ahead = scanner_;
       take_name(ahead) == "my" && !defined_.contains("my") && ahead.accept("(");
       ahead = scanner_) {
    scanner_ = ahead;
    do {
      scanner_.skip_space();
      const std::size_t begin = scanner_.offset();
      if (locals.emplace_back(take_name(scanner_), begin).first.empty() || !scanner_.accept("=")) {
        scanner_.fail_expecting("a name and its value, as in my(x = 3)");
      }
      expression(Rank::logic);
    } while (scanner_.accept(","));
    scanner_.expect(")");
    scanner_.expect(";");
  }
  expression(Rank::logic);
  for (; !locals.empty(); locals.pop_back()) {
    builder_.add({.kind = Kind::local, .name = locals.back().first}, 2, locals.back().second);
  }
}

// CGSuite prints no braces around the whole.
void Parser::whole_game() {
  scanner_.require_one_item("+-:/,|");
  const std::size_t begin = scanner_.offset();
  is_in_whole_game_ = true;
  std::vector<Section> sections = read_sections(false);
  if (sections.size() == 1 && sections.front().options.size() > 1) {
    scanner_.fail_at(
        begin, "a list of options needs a bar, as in {0,*|1}; give several games as several items");
  }
  if (sections.size() == 1 && sections.front().options.empty()) {
    scanner_.fail_expecting("a game");
  }
  if (lower_case(scanner_.rest().substr(0, 3)) == "xor" || scanner_.rest().starts_with("⊕")) {
    scanner_.fail_at(scanner_.offset(),
                     "a nim-sum is a sum of nimbers here, as in *3 + *5; in a formula it is "
                     "bitxor(3,5)");
  }
  builder_.push(split(sections, begin).front());
}

bool Parser::is_variable(std::string_view name) {
  if (!variables_) {
    const auto next = std::ranges::upper_bound(headings_, part_begin_);
    variables_ = variables_in(scanner_.text_between(
        part_begin_, next != headings_.end() ? *next : scanner_.text().size()));
  }
  return variables_->contains(name);
}

Expression parse(std::string_view text, Wording wording, Vocabulary vocabulary, Notation notation) {
  // A game may be as long as any value that can be printed within the usual budget.
  const std::size_t most_characters =
      wording == Wording::game ? limits::game_characters + 10'000'000 : UINT32_MAX;
  if (text.size() > most_characters) {
    limits::refuse(wording == Wording::game ? "the game is too long" : "the text is too long",
                   most_characters, "characters");
  }
  const auto source =
      wording == Wording::number ? nullptr : std::make_shared<const std::string>(text);
  Expression expression =
      Parser(source ? std::string_view(*source) : text, vocabulary, notation).read(wording);
  expression.source = source;
  return expression;
}

std::size_t end_of_definitions(std::string_view text, Vocabulary vocabulary) {
  return Parser(text, vocabulary, Notation::cgtseq).pass_definitions();
}

}  // namespace cgtseq
