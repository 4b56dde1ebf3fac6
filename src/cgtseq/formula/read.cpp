// Reads a text once: it is parsed, its names are bound, and all of it is checked.
#include "cgtseq/formula/read.hpp"

#include "cgtseq/formula/binder.hpp"
#include "cgtseq/formula/closed_games.hpp"
#include "cgtseq/formula/exact.hpp"
#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

// The operators in closed games are not bound, and must be checked all the same.
std::shared_ptr<const Expression> checked(Expression expression) {
  for (const Expression::Node& part : expression.nodes) {
    if (part.kind == Expression::Node::Kind::operator_call) {
      static_cast<void>(operator_of(part, expression));
    }
  }
  return std::make_shared<const Expression>(std::move(expression));
}

Formula bind_whole(Expression expression, Wording wording, Variables variables,
                   std::optional<std::uint64_t> last_scanned = std::nullopt,
                   Binder::Want want = Binder::Want::number) {
  Origin origin(checked(std::move(expression)), wording);
  origin.blank.last_scanned = last_scanned;
  Formula formula = Binder(origin, variables).whole(origin.expression.root(), want);
  Binder::check_the_rest(origin);
  return formula;
}

// Returns null if there is nothing to bind, as for a printed value.
std::shared_ptr<const Formula> bind_games(const std::shared_ptr<const Expression>& expression,
                                          std::span<const Expression::Term> terms) {
  std::vector<const Expression::Node*> open;
  for (const auto& [term, negated] : terms) {
    if (term->closed == Expression::Node::Closed::no) {
      open.push_back(term);
    }
  }
  if (open.empty() && expression->functions.empty()) {
    return nullptr;
  }
  Origin origin(expression, Wording::game);
  Formula formula = Binder(origin, Variables::none).games(open);
  Binder::check_the_rest(origin);
  return std::make_shared<const Formula>(std::move(formula));
}

}  // namespace

std::shared_ptr<const Formula> compile(std::string_view text,
                                       std::optional<std::uint64_t> last_scanned) {
  return std::make_shared<const Formula>(bind_whole(parse(text, Wording::formula, argument_syntax),
                                                    Wording::formula, Variables::n, last_scanned));
}

std::shared_ptr<const Formula> compile(std::string_view text, const Pairing& pairing) try {
  Formula formula = bind_whole(parse(text, Wording::formula, argument_syntax), Wording::formula,
                               Variables::n_and_k);
  formula.pairing = pairing;
  return std::make_shared<const Formula>(std::move(formula));
} catch (const Error& error) {
  error.rethrow(formatted("'{}': {}", excerpt(last_page(text)), error.what()));
}

std::shared_ptr<const Formula> compile_values(std::string_view text, bool has_k,
                                              bool wants_games) try {
  return std::make_shared<const Formula>(
      bind_whole(parse(text, Wording::formula, argument_syntax), Wording::formula,
                 has_k ? Variables::n_and_k : Variables::n, std::nullopt,
                 wants_games ? Binder::Want::game : Binder::Want::any));
} catch (const Error& error) {
  error.rethrow(formatted("'{}': {}", excerpt(last_page(text)), error.what()));
}

Rational read_number(std::string_view text) {
  Scanner(text).require_one_item("+-*/^%");
  Expression expression = parse(text, Wording::number, argument_syntax);
  if (std::optional<Rational> number = expression.number_in(expression.root())) {
    return std::move(*number);
  }
  return Exact(bind_whole(std::move(expression), Wording::number, Variables::none))
      .constant()
      .number();
}

std::vector<Signed> read_integers(std::string_view text) {
  return Exact(bind_whole(parse(text, Wording::number, argument_syntax), Wording::number,
                          Variables::none))
      .constant()
      .integers();
}

Integer as_code(const Rational& value) {
  if (!value.is_integer()) {
    throw InputError(
        formatted("{} is not an integer: a division or a negative exponent leaves a fraction",
                  value.brief()));
  }
  if (value.integer().is_negative()) {
    detail::refuse_negative();
  }
  return value.natural();
}

ReadGame read_game(std::string_view text, Notation notation, Searches& searches) {
  const GamesCall call(searches.games());
  const std::shared_ptr<const Expression> expression =
      checked(parse(text, Wording::game, argument_syntax, notation));
  const std::vector<Expression::Term> terms = expression->terms_of(expression->root());
  const std::shared_ptr<const Formula> formula = bind_games(expression, terms);
  if (searches.convention == Convention::misere) {
    require_no_normal_facts(*expression);
  }
  ReadGame game{{}, {}, expression->text.substr(0, expression->end_of_definitions), expression};
  // Canonical options are listed in the order in which their values were made, and a link to a
  // match relies on that order. So the closed terms are valued now, from left to right.
  if (expression->functions.empty()) {
    find_closed_values(expression, terms, searches);
  }
  Value open;
  if (formula) {
    searches.keep(game.owner = formula);
    open = Exact(*formula, std::nullopt, {Workspace::Setting::Role::game, &searches}).constant();
  }
  std::size_t next_open = 0;
  for (const auto& [term, negated] : terms) {
    const Summands parts = term->closed != Expression::Node::Closed::no
                               ? closed_summands(expression, *term, searches)
                               : summands_of(open.at(next_open++), *formula, searches);
    std::ranges::copy(negated_if(negated, parts), std::back_inserter(game.summands));
    game.texts.resize(game.summands.size(),
                      parts.size() == 1 && !parts[0].negated ? expression->text_of(*term) : "");
  }
  if (searches.convention == Convention::misere) {
    game.summands = as_written(game.summands, Convention::misere);
  }
  return game;
}

void require_no_normal_facts(const Expression& expression) {
  const Sorts sorts(expression);
  for (const Expression::Node& part : expression.nodes) {
    const Call* const call =
        part.kind == Expression::Node::Kind::call ? sorts.call_of(part) : nullptr;
    const auto* const fact = meaning_of<Function>(call);
    if (fact != nullptr && fact->of_sums != nullptr && !call->name.starts_with("misere_")) {
      refuse_in_misere(call->name);
    }
  }
}

void check_definitions(std::string_view text) {
  Origin origin(checked(parse(text, Wording::definitions, argument_syntax)), Wording::definitions);
  Binder::check_the_rest(origin);
}

Formula rules_of_definition(const std::shared_ptr<const Expression>& expression,
                            std::uint32_t number, bool names_moves) {
  Origin origin(expression, Wording::definitions);
  origin.names_moves = names_moves;
  return Binder(origin, Variables::none).rules(number);
}

}  // namespace cgtseq
