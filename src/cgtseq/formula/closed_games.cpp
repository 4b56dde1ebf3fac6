#include "cgtseq/formula/closed_games.hpp"

#include "cgtseq/formula/calls.hpp"
#include "cgtseq/game/uptimal.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/sums/forms.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

/// The values of the closed parts of one expression, each found when it is first needed.
class ClosedValues {
 public:
  ClosedValues(std::shared_ptr<const Expression> expression, Searches& searches)
      : expression_(std::move(expression)),
        engine_(GamesCall(searches.games()).engine()),
        uptimals_(engine_),
        values_(expression_->nodes.size(), no_game) {}

  static ClosedValues& of(const std::shared_ptr<const Expression>& expression, Searches& searches) {
    return searches.table<ClosedValues>(
        std::to_string(reinterpret_cast<std::uintptr_t>(expression.get())), expression, searches);
  }

  GameId value_of(const Expression::Node& whole) {
    for (waiting_.assign(1, expression_->place_of(whole)); !waiting_.empty();) {
      poll_cancelled();
      const Expression::Place place = waiting_.back();
      const std::size_t count = waiting_.size();
      const Expression::Node& part = expression_->nodes[place];
      if (values_[place] == no_game) {
        std::copy_if(part.operands.rbegin(), part.operands.rend(), std::back_inserter(waiting_),
                     [this](Expression::Place operand) { return values_[operand] == no_game; });
      }
      if (waiting_.size() == count) {
        values_[place] = values_[place] == no_game ? from_operands(part) : values_[place];
        waiting_.pop_back();
      }
    }
    return values_[expression_->place_of(whole)];
  }

 private:
  using Kind = Expression::Node::Kind;

  GameId from_operands(const Expression::Node& part) {
    operands_.clear();
    for (const Expression::Place place : part.operands) {
      operands_.push_back(values_[place]);
    }
    for (const Expression::Place place :
         part.kind == Kind::plus_minus ? part.operands : std::span<const Expression::Place>()) {
      operands_.push_back(engine_.negative(values_[place]));
    }
    const GameList all = operands_;
    switch (part.kind) {
      case Kind::game_name:
        return value_of(expression_->game_names[part.literal]);
      case Kind::braces:
        return engine_.make(all.first(part.literal), all.subspan(part.literal));
      case Kind::plus_minus:
        return engine_.make(all.first(all.size() / 2), all.last(all.size() / 2));
      case Kind::operator_call:
        return operator_of(part, *expression_).apply(engine_, all);
      default:
        break;
    }
    const bool negates = part.is(Operation::negate) || part.is(Operation::subtract);
    const GameId last = negates ? engine_.negative(all.back()) : all.back();
    return all.size() == 1 ? last : engine_.sum(all[0], last);
  }

  GameId value_of(const GameName& name) {
    const GameId number = engine_.number(name.number);
    if (name.kind == GameName::Ups::multiple) {
      return engine_.simple({number, name.ups, name.nimber});
    }
    const auto power = static_cast<std::size_t>(std::abs(name.ups));
    if (power > limits::nesting) {
      limits::refuse_nesting();
    }
    const Uptimal rest{number, {}, name.nimber};
    const int sign = name.ups > 0 ? 1 : -1;
    return uptimals_.value_of(name.kind == GameName::Ups::power ? rest.plus_power(power, sign)
                                                                : rest.plus_powers_to(power, sign));
  }

  std::shared_ptr<const Expression> expression_;
  Engine& engine_;
  Uptimals uptimals_;
  std::vector<GameId> values_;
  std::vector<Expression::Place> waiting_;
  std::vector<GameId> operands_;
};

class ClosedBraces final : public SpeltGame {
 public:
  ClosedBraces(std::shared_ptr<const Expression> expression, const Expression::Node& braces)
      : expression_(std::move(expression)), braces_(braces) {}

  [[nodiscard]] std::string key() const override {
    return formatted("{{{}}}", static_cast<const void*>(&braces_));
  }

  void for_each_spelt_option(Side side, Searches& searches, const Visit& visit) const override {
    const bool is_switch = braces_.kind == Expression::Node::Kind::plus_minus;
    const std::span all(braces_.operands);
    const std::span own =
        side == Side::left ? all.first(braces_.literal) : all.subspan(braces_.literal);
    for (const Expression::Place option : is_switch ? all : own) {
      visit(negated_if(is_switch && side == Side::right,
                       closed_summands(expression_, expression_->nodes[option], searches)));
    }
  }

 private:
  [[nodiscard]] Game find_value(Searches& searches) const override {
    return GamesCall(searches.games())
        .handle(ClosedValues::of(expression_, searches).value_of(braces_));
  }

  std::shared_ptr<const Expression> expression_;
  const Expression::Node& braces_;
};

// Only the derivation of a multiple depends on its arguments.
std::optional<Derivation> closed_derivation(const std::shared_ptr<const Expression>& expression,
                                            const Expression::Node& part, Searches& searches) {
  if (part.kind != Expression::Node::Kind::operator_call) {
    return std::nullopt;
  }
  descend();
  const Call& call = *find_call(part.name);
  std::array<Summands, 2> arguments;
  for (std::size_t i = 0; call.name == "times" && i < arguments.size(); ++i) {
    arguments.at(i) = closed_summands(expression, expression->operand(part, i), searches);
  }
  return derivation_of(*call.as<GameOperator>(), call.name, arguments, searches);
}

}  // namespace

void find_closed_values(const std::shared_ptr<const Expression>& expression,
                        std::span<const Expression::Term> terms, Searches& searches) {
  for (const auto& [term, negated] : terms) {
    if (term->closed != Expression::Node::Closed::no) {
      ClosedValues::of(expression, searches).value_of(*term);
    }
  }
}

Summands closed_summands(const std::shared_ptr<const Expression>& expression,
                         const Expression::Node& part, Searches& searches) {
  const GamesCall call(searches.games());
  Summands summands;
  for (const auto& [term, negated] : expression->terms_of(part)) {
    const bool is_spelt = term->kind == Expression::Node::Kind::braces ||
                          term->kind == Expression::Node::Kind::plus_minus;
    if (is_spelt) {
      summands.push_back({std::make_shared<const ClosedBraces>(expression, *term), negated});
      continue;
    }
    const GameId value = ClosedValues::of(expression, searches).value_of(*term);
    summands.push_back(
        {summand_of(value, searches, closed_derivation(expression, *term, searches)).game,
         negated});
  }
  return summands;
}

}  // namespace cgtseq
