// Nim-values start at a mex, a heap or a sequence of them. They flow through definitions,
// parameters, choices and lists, and each part that one can reach is marked. A power is refused if
// both its operands are marked, or if one is and the power makes sense only as a nim-sum.
#include "cgtseq/formula/nim_powers.hpp"

#include <algorithm>
#include <map>

#include "cgtseq/notation/calls.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {
namespace {

class NimFlow {
 public:
  NimFlow(const Expression& expression, const Scanner& scanner)
      : expression_(expression), scanner_(scanner), flows_to_(expression.nodes.size()) {
    for (const Expression::Defined& function : expression.functions) {
      functions_[function.name] = {function.body, flows_to_.size(), function.parameters.size()};
      flows_to_.resize(flows_to_.size() + function.parameters.size());
    }
    for (const Expression::Defined& function : expression.functions) {
      for (const std::string& name : function.parameters) {
        scope_.emplace_back(name, functions_[function.name].first_parameter + scope_.size());
      }
      connect(function.body, false);
      scope_.clear();
    }
    connect(expression.nodes.size() - 1, false);
  }

  void require_no_doubtful_power() {
    std::vector<bool> is_nim(flows_to_.size());
    while (!sources_.empty()) {
      const std::size_t place = sources_.back();
      sources_.pop_back();
      if (!is_nim[place]) {
        is_nim[place] = true;
        sources_.insert(sources_.end(), flows_to_[place].begin(), flows_to_[place].end());
      }
    }
    for (const auto& [power, is_option] : powers_) {
      const Written& base = expression_.nodes[power->operands[0]];
      const Written& exponent = expression_.nodes[power->operands[1]];
      if (is_nim[power->operands[0]] ? is_option || is_nim[power->operands[1]] || is_one(exponent)
                                     : is_nim[power->operands[1]] && is_one(base)) {
        refuse(*power, base, exponent);
      }
    }
  }

 private:
  using Written = Expression::Node;
  using Kind = Written::Kind;

  struct Defined {
    std::size_t body = 0;
    std::size_t first_parameter = 0;
    std::size_t arity = 0;
  };

  static bool is_one(const Written& part) {
    return part.kind == Kind::constant && part.value == Rational{1};
  }

  // `is_option` says that the part's value goes straight into a mex.
  void connect(std::size_t place, bool is_option) {
    descend();
    const Written& part = expression_.nodes[place];
    const std::size_t outer_names = scope_.size();
    const bool is_power = part.kind == Kind::operation && part.operation == Operation::power;
    if (is_power && has_caret(part)) {
      powers_.emplace_back(&part, is_option);
    }
    const Call* const call =
        part.kind == Kind::call ? find_call(part.name, Language::formulas) : nullptr;
    const bool is_mex = meaning_of<MexCall>(call) != nullptr;
    // The generators of a comprehension come after the part that uses their names.
    const std::size_t start = part.kind == Kind::comprehension ? 1 : 0;
    for (std::size_t step = 0; step < part.operands.size(); ++step) {
      const std::size_t i = (start + step) % part.operands.size();
      const bool passes = (is_power && i == 0) || passes_on(part, call, i);
      connect(part.operands[i], is_mex || (passes && is_option));
      if (passes) {
        flows_to_[part.operands[i]].push_back(place);
      }
      if (i == 0 && (part.kind == Kind::generator || part.kind == Kind::binding)) {
        scope_.emplace_back(part.name, place);
      }
    }
    if (part.kind != Kind::generator && part.kind != Kind::binding) {
      scope_.resize(outer_names);
    }
    if (part.kind == Kind::name || part.kind == Kind::call) {
      connect_name(place, call);
    }
  }

  // Whether the part holds a nim-value if its operand i does.
  static bool passes_on(const Written& part, const Call* call, std::size_t i) {
    const Operation* const operation = meaning_of<Operation>(call);
    if (part.kind == Kind::list || (operation != nullptr && *operation == Operation::bit_xor)) {
      return true;
    }
    return i == 0 ? part.kind == Kind::comprehension || part.kind == Kind::generator ||
                        part.kind == Kind::element
                  : meaning_of<ChoiceCall>(call) != nullptr;
  }

  void connect_name(std::size_t place, const Call* call) {
    const Written& part = expression_.nodes[place];
    const auto variable = std::find_if(scope_.rbegin(), scope_.rend(),
                                       [&](const auto& named) { return named.first == part.name; });
    if (part.kind == Kind::name && variable != scope_.rend()) {
      flows_to_[variable->second].push_back(place);
    } else if (const auto found = functions_.find(part.name); found != functions_.end()) {
      const auto [body, first_parameter, arity] = found->second;
      flows_to_[body].push_back(place);
      for (std::size_t i = 0; i < std::min(arity, part.operands.size()); ++i) {
        flows_to_[part.operands[i]].push_back(first_parameter + i);
      }
    } else if (const Row* const row = call == nullptr ? find_sequence(part.name) : nullptr;
               call != nullptr ? call->gives_nim_values
                               : row != nullptr && row->gives_nim_values()) {
      sources_.push_back(place);
    }
  }

  [[nodiscard]] bool has_caret(const Written& power) const {
    return scanner_
               .text_between(expression_.nodes[power.operands[0]].end,
                             expression_.nodes[power.operands[1]].begin)
               .find('^') != std::string_view::npos;
  }

  [[noreturn]] void refuse(const Written& power, const Written& base,
                           const Written& exponent) const {
    const auto text_of = [this](const Written& part) {
      return excerpt(trim(scanner_.text_between(part.begin, part.end)));
    };
    scanner_.refuse_meanings(
        power.begin, formatted("^ is a power, but with a nim-value it may mean XOR; write "
                               "bitxor({},{}) for the nim-sum, or ** in place of ^ for the power",
                               text_of(base), text_of(exponent)));
  }

  const Expression& expression_;
  const Scanner& scanner_;
  /// The places are those of the nodes, and then one for each parameter.
  std::vector<std::vector<std::size_t>> flows_to_;
  std::vector<std::size_t> sources_;
  std::map<std::string_view, Defined> functions_;
  std::vector<std::pair<std::string_view, std::size_t>> scope_;
  std::vector<std::pair<const Written*, bool>> powers_;
};

}  // namespace

void require_no_nim_powers(const Expression& expression, const Scanner& scanner) {
  if (std::ranges::any_of(expression.nodes, [](const Expression::Node& node) {
        return node.operation == Operation::power;
      })) {
    NimFlow(expression, scanner).require_no_doubtful_power();
  }
}

}  // namespace cgtseq
