#include "cgtseq/formula/exact.hpp"

#include "cgtseq/formula/game_values.hpp"
#include "cgtseq/formula/list_functions.hpp"
#include "cgtseq/integer/store.hpp"
#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/text/text.hpp"
#include "formatted.hpp"

namespace cgtseq {

namespace {

using Kind = Formula::Node::Kind;

constexpr std::uint64_t steps_of_operation = 4;

// What a long number adds to the cost of an operation.
std::uint64_t steps_for(const Integer& n) {
  if (is_small(n)) {
    return 0;
  }
  return 30 + (is_tower(n) ? 30 * option_count(n) : bit_length(n) / 32);
}

[[gnu::always_inline]] inline std::uint64_t steps_for(const Rational& value) {
  const Integer& below = value.denominator;
  return steps_for(value.numerator.magnitude()) +
         (below.is_word() && below.low_word() == 1 ? 0 : 10 + steps_for(below));
}

bool is_plain(const Formula::Node& node) {
  return node.kind == Kind::constant || node.kind == Kind::variable ||
         node.kind == Kind::operation || node.kind == Kind::choice || node.kind == Kind::term ||
         node.kind == Kind::function;
}

// Most runs are short, so their room is kept for the next.
template <class Element>
void release_if_large(std::vector<Element>& elements, Lease& memory, std::size_t kept = 0) {
  if (elements.capacity() > kept + 100'000) {
    elements.resize(kept);
    elements.shrink_to_fit();
    memory.clear();
  }
}

}  // namespace

Exact::Exact(const Formula& formula, std::optional<Formula::Place> part, Workspace::Setting setting)
    : workspace_(formula, setting),
      program_(formula, setting.role == Workspace::Setting::Role::rules
                            ? std::nullopt
                            : std::optional(part.value_or(formula.root()))),
      counts_memory_(std::ranges::any_of(formula.nodes,
                                         [](const Node& node) {
                                           return node.kind == Kind::call ||
                                                  node.kind == Kind::list ||
                                                  node.kind == Kind::mex ||
                                                  node.kind == Kind::braces;
                                         })),
      stack_(std::move(program_.constants)) {
  stack_.resize(constant_count_ + program_.most_registers);
  if (!formula.pairing && std::ranges::all_of(formula.nodes, is_plain)) {
    current_ = direct_ = &formula.nodes[part.value_or(formula.root())];
  }
}

void Exact::begin(const Integer& index) {
  registers_used_ = constant_count_ + program_.most_registers;
  if (const std::optional<Pairing>& pairing = workspace_.formula.pairing) {
    const auto [n, k] = pairing->pair_at(index);
    outermost()[0] = Value({n}, false);
    outermost()[1] = Value({k}, false);
  } else {
    outermost()[0] = Value({index}, false);
  }
}

template <class Take>
auto Exact::evaluate(const Integer& index, Take&& take) {
  const Formula& formula = workspace_.formula;
  struct Unwinder {
    Exact& exact;
    SharedTables* shared;
    ~Unwinder() {
      exact.unwind();
      if (shared != nullptr && --shared->running == 0) {
        shared->games.is_pinned = shared->memos_hold_games;
      }
    }
  } const unwinder{*this, formula.needs_lock && !formula.is_game ? formula.shared.get() : nullptr};
  if (unwinder.shared != nullptr) {
    ++unwinder.shared->running;
  }
  workspace_.begin_terms(1);
  begin(index);
  try {
    return take(run(0));
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    if (error.finding().cause == Cause::out_of_memory) {
      free_tables();
    }
    blame(error);
  }
}

void Exact::free_tables() {
  workspace_.forget_past(0);
  if (workspace_.formula.needs_lock && !workspace_.formula.is_game) {
    SharedTables& shared = *workspace_.formula.shared;
    for (const std::unique_ptr<Memo>& memo : shared.memos) {
      memo->clear();
    }
    shared.memos_hold_games = false;
    shared.games.is_pinned = shared.games.is_pinned && shared.running > 1;
    shared.games.release();
  }
}

Rational Exact::at(const Integer& index) {
  if (direct_ == nullptr) {
    return evaluate(index, [](const Value& value) { return value.number(); });
  }
  try {
    return directly(*direct_, index);
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    begin(index);
    blame(error);
  }
}

std::string Exact::brief_at(const Integer& index) {
  return evaluate(index, [this](const Value& value) {
    return value.is_game() ? excerpt(printed_value(value, workspace_)) : value.brief();
  });
}

void Exact::with_value(const Integer& index, const std::function<void(const Value&)>& take) {
  evaluate(index, [&](const Value& value) {
    current_ = nullptr;
    take(value);
  });
}

// A long number in a register costs an allocation, which this recursion avoids.
Rational Exact::directly(const Node& node, const Integer& n) {
  descend();
  const auto operand = [&](std::size_t i) {
    return directly(workspace_.formula.nodes[node.operands[i]], n);
  };
  if (node.kind == Kind::constant || node.kind == Kind::variable) {
    return node.kind == Kind::constant ? node.value : Rational{n};
  }
  if (node.kind == Kind::choice) {
    return operand(operand(0).is_zero() ? 2 : 1);
  }
  const Rational a = operand(0);
  return node.operands.size() == 1 ? compute(node, a, a) : compute(node, a, operand(1));
}

Value Exact::constant() {
  has_n_ = false;
  return evaluate(0, [](Value value) { return value; });
}

const Offers& Exact::options_of(const Value& position, std::optional<Side> side) {
  constexpr std::uint64_t bytes_of_memo = 8'000'000;
  has_n_ = false;
  wanted_side_ = side;
  offers_.parts.clear();
  offers_.others.clear();
  offers_.hashes.clear();
  offers_.left_count = 0;
  frames_.clear();
  items_.clear();
  loose_bytes_ = 0;
  workspace_.forget_past(bytes_of_memo);
  workspace_.begin_terms(1);
  const std::uint32_t definition = definition_of(position);
  try {
    unpack(position, outermost().first(workspace_.formula.definitions[definition].arity));
    static_cast<void>(run(program_.option_entries[definition]));
  } catch (const Error& error) {
    struct Unwinder {
      Exact& exact;
      ~Unwinder() { exact.unwind(); }
    } const unwinder{*this};
    if (error.kind() == Error::Kind::cancelled) {
      throw;
    }
    blame(error, &position);
  }
  return offers_;
}

void Exact::unwind() {
  for (; registers_used_ > constant_count_; --registers_used_) {
    stack_[registers_used_ - 1].set_word(0);
  }
  frames_.clear();
  items_.clear();
  release_if_large(stack_, stack_memory_, constant_count_ + program_.most_registers);
  release_if_large(frames_, frame_memory_);
  release_if_large(items_, item_memory_);
  loose_bytes_ = 0;
  if (loose_memory_.held() > 1'000'000) {
    loose_memory_.clear();
  }
}

Rational Exact::compute(Operation operation, const Rational& a, const Rational& b) {
  Rational result = apply_operation(operation, a, b);
  workspace_.ticks += (steps_of_operation + steps_for(a) + steps_for(b) + steps_for(result)) *
                      Workspace::ticks_per_step;
  return result;
}

Rational Exact::compute(const Node& node, const Rational& a, const Rational& b) {
  current_ = &node;
  if (node.kind == Kind::operation) {
    return compute(node.operation, a, b);
  }
  Workspace::Callee* const callee = node.kind == Kind::term ? &workspace_.callee(node) : nullptr;
  Rational result = callee != nullptr
                        ? callee->cursor.value(a.natural())
                        : node.function->value(workspace_.cache, a.natural(), b.natural());
  workspace_.ticks +=
      (steps_of_operation + (callee != nullptr ? callee->cost.alone : node.function->steps) +
       steps_for(a) + steps_for(b) + steps_for(result)) *
      Workspace::ticks_per_step;
  return result;
}

Value Exact::operate(Operation operation, const Value& a, const Value& b) {
  if (a.is_word() && b.is_word()) {
    if (const Word result = apply_to_words(operation, a.as_word(), b.as_word());
        result != no_word) {
      workspace_.ticks += ticks_of(operation);
      return result;
    }
  }
  workspace_.require_ticks(0);
  if (a.is_number() && b.is_number()) {
    return {compute(operation, a.number(spare_[0]), b.number(spare_[1])), counts_memory_};
  }
  return operate_on_others(operation, a, b, workspace_);
}

Value Exact::apply(const Node& node, std::span<const Value> operands) {
  workspace_.require_ticks(0);
  if (node.kind == Kind::builtin) {
    workspace_.ticks += Workspace::ticks_per_step / 2;
    return node.builtin(workspace_, operands);
  }
  return {compute(node, operands.front().number(spare_[0]), operands.back().number(spare_[1])),
          counts_memory_};
}

void Exact::blame(const Error& error, const Value* position) const {
  const Formula& formula = workspace_.formula;
  Finding finding = error.finding();
  // An error from a scan, a table or rules inside this formula names its place already.
  const bool is_placed = finding.values.contains("position") || finding.column != 0;
  if (finding.values.contains("scanned") || finding.values.contains("k") ||
      (is_placed && !has_n_)) {
    error.rethrow_as(std::move(finding));
  }
  std::string place;
  if (has_n_) {
    place = formatted("at n = {}, ", finding.values["n"] = stack_[constant_count_].brief());
  }
  if (has_n_ && formula.pairing) {
    place += formatted("k = {}, ", finding.values["k"] = stack_[constant_count_ + 1].brief());
  }
  if (position != nullptr) {
    place += formatted("in {}, ", finding.values["position"] = brief_position(*position, formula));
  }
  if (formula.is_shipped) {
    finding.text = place + finding.text;
    error.rethrow_as(std::move(finding));
  }
  if (!frames_.empty()) {
    place += formatted("in {}, ", described(frames_.back()));
  }
  if (frames_.size() > very_deep) {
    place += formatted("{} calls deep, ", frames_.size());
  }
  const Node& node = current_ != nullptr ? *current_ : formula.nodes[formula.root()];
  const std::string_view part = node.text;
  if (error.kind() == Error::Kind::budget && lacks_first_term()) {
    throw InputError({.text = formatted("{}the calls have not ended: {}", place, first_term_advice),
                      .values = {{"part", std::string(part)}}});
  }
  // The message about a position that is written in a game points at its arguments.
  const bool is_written_out = formula.is_game && place.empty() && node.uses_games &&
                              node.kind == Kind::builtin && !node.operands.empty() &&
                              formula.nodes[node.operands[0]].kind == Kind::constant;
  const char* const start = (is_written_out ? formula.nodes[node.operands[0]].text : part).data();
  finding.text = is_written_out || (finding.values.contains("part") && is_placed)
                     ? place + finding.text
                     : formatted("{}in '{}': {}", place, excerpt(part), finding.text);
  finding.values.emplace("part", part);
  const std::string_view text = formula.expression ? formula.expression->text : "";
  if (finding.column == 0 && (formula.is_game || text.find('\n') != std::string_view::npos)) {
    const Finding located =
        Scanner(text).fault_at(static_cast<std::size_t>(start - text.data()), finding.text);
    finding = {finding.cause, located.text, located.line, located.column, finding.values};
  }
  error.rethrow_as(std::move(finding));
}

}  // namespace cgtseq
