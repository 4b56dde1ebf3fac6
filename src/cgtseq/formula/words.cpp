#include "cgtseq/formula/words.hpp"

#include "cgtseq/runtime/stack.hpp"
#include "cgtseq/runtime/vectorized.hpp"

namespace cgtseq {

namespace {

using Kind = Formula::Node::Kind;

constexpr std::uint64_t gather_ticks = 16;

bool store(const Signed& value, Word& lane) {
  lane = value.to_int64().value_or(INT64_MIN);
  return lane != INT64_MIN;
}

}  // namespace

Words::Words(Workspace& workspace)
    : workspace_(workspace),
      most_lanes_(std::min<std::size_t>(1024, 500'000 / workspace.formula.nodes.size())),
      scratch_(workspace.formula.nodes.size()) {
  const Formula& formula = workspace.formula;
  is_light_.resize(formula.nodes.size());
  is_quick_.resize(formula.nodes.size());
  // The body of a definition may come after a call of it, so the second pass knows more.
  for (std::size_t place = 0; place < 2 * formula.nodes.size(); ++place) {
    appraise(place % formula.nodes.size());
  }
  feeds_mex_.resize(formula.nodes.size());
  for (std::size_t place = formula.nodes.size(); place-- > 0;) {
    if (const Formula::Node& node = formula.nodes[place]; node.kind == Kind::mex) {
      for (const Formula::Place operand : node.operands) {
        feeds_mex_[operand] = true;
      }
    } else if (node.fold == Fold::items) {
      feeds_mex_[node.operands[2]] = feeds_mex_[place];
    }
  }
}

void Words::appraise(std::size_t place) {
  const Formula& formula = workspace_.formula;
  const Formula::Node& node = formula.nodes[place];
  const auto counts_n = [&] {
    const Formula::Node& argument = formula.nodes[node.operands[0]];
    return argument.kind == Kind::variable && argument.index == 0;
  };
  const auto are_all = [&node](const std::vector<bool>& marks) {
    return std::ranges::all_of(node.operands, [&](Formula::Place part) { return marks[part]; });
  };
  const bool is_plain =
      node.kind == Kind::constant || node.kind == Kind::variable || node.kind == Kind::operation;
  const bool is_measure =
      node.kind == Kind::term && formula.sequences[node.index].measure != nullptr;
  const bool is_quick_call =
      node.kind == Kind::call && (formula.definitions[node.index].is_recursive ||
                                  is_quick_[*formula.definitions[node.index].body]);
  is_light_[place] =
      is_measure ? counts_n()
                 : is_plain && ticks_of(node.operation) <= gather_ticks && are_all(is_light_);
  is_quick_[place] = (is_plain || is_measure || is_quick_call || node.kind == Kind::choice ||
                      node.kind == Kind::local) &&
                     are_all(is_quick_);
}

std::span<const std::int64_t> Words::from(std::int64_t first, std::size_t count,
                                          Formula::Place part) try {
  workspace_.begin_terms(count);
  const std::optional<Pairing>& pairing = workspace_.formula.pairing;
  give(pairing ? 2 : 1);
  if (!pairing) {
    given_[0].set_consecutive(first, count);
  } else if (!pairing->fill(static_cast<std::uint64_t>(first),
                            given_[0].overwrite(count, 0, INT64_MAX),
                            given_[1].overwrite(count, 0, INT64_MAX)) ||
             !given_[0].tighten() || !given_[1].tighten()) {
    return {};
  }
  Column* const values = value_of(part, outermost_);
  return values != nullptr ? values->lanes() : std::span<const Word>();
} catch (const Cancelled&) {
  throw;
} catch (const Error&) {
  return {};  // Exact will meet the same fault, and knows its n.
}

void Words::give(std::size_t variables) {
  given_.resize(std::max(given_.size(), variables));
  outermost_.resize(variables);
  std::ranges::transform(std::span(given_).first(variables), outermost_.begin(),
                         [](Column& column) { return &column; });
}

Column* Words::value_of(Formula::Place place, const Variables& variables) {
  descend();
  const Formula::Node& node = workspace_.formula.nodes[place];
  Scratch& scratch = scratch_[place];
  Column& result = scratch.result;
  const std::size_t size = variables.front()->size();
  switch (node.kind) {
    case Kind::constant: {
      Word value = 0;
      const bool is_word = node.value.is_integer() && store(node.value.numerator, value);
      result.set_constant(value, size);
      return is_word ? &result : nullptr;
    }
    case Kind::variable:
      return variables[node.index];
    case Kind::choice:
      return choose(node, variables, scratch);
    case Kind::loop:
      return node.fold == Fold::sum && sum(node, variables, scratch) ? &result : nullptr;
    case Kind::call:
      return call_definition(node, variables, scratch) ? &result : nullptr;
    case Kind::local: {
      Variables inner = variables;
      return inner.emplace_back(value_of(node.operands[0], variables)) != nullptr
                 ? value_of(node.operands[1], inner)
                 : nullptr;
    }
    case Kind::operation:
    case Kind::term:
    case Kind::function:
      break;
    default:
      return nullptr;
  }
  Column* const a = value_of(node.operands[0], variables);
  Column* const b =
      a != nullptr && node.operands.size() == 2 ? value_of(node.operands[1], variables) : a;
  if (b == nullptr) {
    return nullptr;
  }
  if (node.kind != Kind::operation) {
    const bool fits =
        node.kind == Kind::term ? terms(node, *a, result) : call(node, *a, *b, result);
    return fits ? &result : nullptr;
  }
  const unsigned ticks = apply_to_columns(node.operation, *a, *b, result);
  workspace_.ticks += ticks * (size + Workspace::ticks_per_step);
  return ticks != 0 ? &result : nullptr;
}

// A definition that is not recursive is run on the columns of its arguments. Its result is copied,
// since the next call of it uses the same columns.
bool Words::call_definition(const Formula::Node& node, const Variables& variables,
                            Scratch& scratch) {
  scratch.arguments.clear();
  for (const Formula::Place operand : node.operands) {
    if (scratch.arguments.emplace_back(value_of(operand, variables)) == nullptr) {
      return false;
    }
  }
  const Memo& memo = workspace_.memo(node.index);
  if (!memo.empty() && recall(memo, scratch)) {
    return true;
  }
  const Formula::Defined& definition = workspace_.formula.definitions[node.index];
  if (definition.is_recursive) {
    return false;
  }
  workspace_.ticks += Workspace::ticks_per_step;
  workspace_.require_ticks(0);
  Column* const values = value_of(*definition.body, scratch.arguments);
  if (values != nullptr) {
    std::ranges::copy(
        values->lanes(),
        scratch.result.overwrite(values->size(), values->low(), values->high()).begin());
  }
  return values != nullptr;
}

bool Words::recall(const Memo& memo, Scratch& scratch) {
  argument_lanes_.clear();
  for (Column* const argument : scratch.arguments) {
    argument_lanes_.push_back(argument->lanes().data());
  }
  const std::span<Word> out =
      scratch.result.overwrite(scratch.arguments.front()->size(), -INT64_MAX, INT64_MAX);
  workspace_.ticks += 8 * argument_lanes_.size() * argument_lanes_.size() * out.size();
  for (std::size_t lane = 0; lane < out.size(); ++lane) {
    out[lane] = memo.find_word(
        [lane, all = argument_lanes_.data()](std::size_t i) { return all[i][lane]; });
    if (out[lane] == no_word) {
      return false;
    }
  }
  return scratch.result.tighten();
}

void Words::select(std::span<const Word> tests, bool holds, Scratch& scratch) {
  scratch.lanes.resize(tests.size());
  std::size_t count = 0;
  for (std::uint32_t lane = 0; lane < tests.size(); ++lane) {
    scratch.lanes[count] = lane;
    count += (tests[lane] != 0) == holds ? 1U : 0U;
  }
  scratch.lanes.resize(count);
}

Words::Variables Words::gather(const Variables& variables, Scratch& scratch) {
  scratch.variables.resize(variables.size() + 1);
  Variables gathered;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const std::span<const Word> all = variables[i]->lanes();
    const std::span<Word> some = scratch.variables[i].overwrite(
        scratch.lanes.size(), variables[i]->low(), variables[i]->high());
    std::ranges::transform(scratch.lanes, some.begin(),
                           [all](std::uint32_t lane) { return all[lane]; });
    gathered.push_back(&scratch.variables[i]);
  }
  return gathered;
}

Column* Words::choose(const Formula::Node& node, const Variables& variables, Scratch& scratch) {
  Column* const condition = value_of(node.operands[0], variables);
  if (condition == nullptr) {
    return nullptr;
  }
  const std::span<const Word> tests = condition->lanes();
  const std::size_t zeros = count_zeros(tests);
  workspace_.ticks += tests.size();
  if (zeros == 0 || zeros == tests.size()) {
    return value_of(node.operands[zeros == 0 ? 1 : 2], variables);
  }
  if (blend(node, variables, *condition, scratch.result)) {
    return &scratch.result;
  }
  const std::span<Word> out = scratch.result.overwrite(tests.size(), -INT64_MAX, INT64_MAX);
  workspace_.ticks += gather_ticks * tests.size();
  for (const bool holds : {true, false}) {
    select(tests, holds, scratch);
    Column* const values = value_of(node.operands[holds ? 1 : 2], gather(variables, scratch));
    if (values == nullptr) {
      return nullptr;
    }
    const std::span<const Word> taken = values->lanes();
    for (std::size_t i = 0; i < taken.size(); ++i) {
      out[scratch.lanes[i]] = taken[i];
    }
  }
  scratch.result.tighten();
  return &scratch.result;
}

// A light branch has no choice of its own, or a failure would be met again at each level.
bool Words::blend(const Formula::Node& node, const Variables& variables, Column& condition,
                  Column& result) {
  if (!is_light_[node.operands[1]] || !is_light_[node.operands[2]]) {
    return false;
  }
  Column* const a = value_of(node.operands[1], variables);
  Column* const b = a != nullptr ? value_of(node.operands[2], variables) : nullptr;
  if (b == nullptr) {
    return false;
  }
  const std::span<Word> out = result.overwrite(condition.size(), std::min(a->low(), b->low()),
                                               std::max(a->high(), b->high()));
  vectorized([out, tests = condition.lanes(), x = a->lanes(), y = b->lanes()] {
    for (std::size_t i = 0; i < out.size(); ++i) {
      out[i] = y[i] ^ ((x[i] ^ y[i]) & -static_cast<Word>(tests[i] != 0));
    }
  });
  workspace_.ticks += out.size();
  return true;
}

bool Words::sum(const Formula::Node& node, const Variables& variables, Scratch& scratch) {
  Column* const from = value_of(node.operands[0], variables);
  Column* const to = from != nullptr ? value_of(node.operands[1], variables) : nullptr;
  if (to == nullptr) {
    return false;
  }
  const std::span<const Word> firsts = from->lanes();
  const std::span<const Word> lasts = to->lanes();
  const std::span<Word> totals = scratch.result.overwrite(firsts.size(), -INT64_MAX, INT64_MAX);
  std::ranges::fill(totals, 0);
  std::vector<Word> rounds;
  const auto add_rounds = [&] {
    workspace_.ticks += gather_ticks * rounds.size();
    Variables inner = gather(variables, scratch);
    Column& counter = *inner.emplace_back(&scratch.variables.back());
    if (scratch.lanes.front() == scratch.lanes.back()) {
      counter.set_consecutive(rounds.front(), rounds.size());
    } else {
      std::ranges::copy(rounds, counter.overwrite(rounds.size(), from->low(), to->high()).begin());
    }
    Column* const values = value_of(node.operands[2], inner);
    bool fits = values != nullptr;
    const std::span<const Word> added = fits ? values->lanes() : std::span<const Word>();
    for (std::size_t i = 0; i < added.size() && fits; ++i) {
      fits = !__builtin_add_overflow(totals[scratch.lanes[i]], added[i], &totals[scratch.lanes[i]]);
    }
    rounds.clear();
    scratch.lanes.clear();
    return fits;
  };
  scratch.lanes.clear();
  for (std::uint32_t lane = 0; lane < firsts.size(); ++lane) {
    for (Word round = firsts[lane]; round <= lasts[lane]; ++round) {
      if (rounds.empty()) {
        workspace_.require_ticks(
            Wide{static_cast<std::uint64_t>(lasts[lane]) - static_cast<std::uint64_t>(round)} *
            gather_ticks);
      }
      rounds.push_back(round);
      scratch.lanes.push_back(lane);
      if (round == INT64_MAX || (rounds.size() == most_lanes_ && !add_rounds())) {
        return false;
      }
    }
  }
  return (rounds.empty() || add_rounds()) && scratch.result.tighten();
}

bool Words::terms(const Formula::Node& node, Column& argument, Column& result) {
  Workspace::Callee& callee = workspace_.callee(node);
  if (callee.cost.alone >= TermCost::dear) {
    return false;
  }
  const std::size_t size = argument.size();
  const bool in_run = argument.is_consecutive() && size > 1;
  workspace_.ticks +=
      size * (1 + ((in_run ? callee.cost.in_run : callee.cost.alone) * Workspace::ticks_per_step));
  Word* out = result.overwrite(size, -INT64_MAX, INT64_MAX).data();
  if (!in_run) {
    const bool may_have_fractions = callee.cursor.definition().formula != nullptr;
    const auto is_stored = [&](Word n) {
      if (!may_have_fractions) {
        return store(callee.cursor.term(n), *out++);
      }
      const Rational value = callee.cursor.value(n);
      return value.is_integer() && store(value.numerator, *out++);
    };
    return std::ranges::all_of(argument.lanes(), is_stored) && result.tighten();
  }
  Word low = INT64_MAX;
  Word high = -INT64_MAX;
  for (std::size_t done = 0; done < size;) {
    const Run run = callee.cursor.run(argument.low() + static_cast<Word>(done), size - done);
    if (run.words.empty() && !run.negative && run.base <= INT64_MAX - Run::offset_bound) {
      const auto base = static_cast<Word>(run.base.low_word());
      vectorized([=, offsets = run.offsets] {
        std::ranges::transform(offsets, out,
                               [base](std::uint16_t offset) { return base + offset; });
      });
      low = std::min(low, base);
      high = std::max(high, base + Run::offset_bound);
    } else {
      for (std::size_t i = 0; i < run.size(); ++i) {
        out[i] = run.words.empty() ? run[i].to_int64().value_or(INT64_MIN) : run.words[i];
        low = std::min(low, out[i]);
        high = std::max(high, out[i]);
      }
    }
    if (low == INT64_MIN) {
      return false;
    }
    out += run.size();
    done += run.size();
  }
  static_cast<void>(result.overwrite(size, low, high));
  return true;
}

bool Words::call(const Formula::Node& node, Column& a, Column& b, Column& result) {
  const std::span<const Word> x = a.lanes();
  const std::span<const Word> y = b.lanes();
  const std::span<Word> out = result.overwrite(x.size(), -INT64_MAX, INT64_MAX);
  for (std::size_t i = 0; i < x.size(); ++i) {
    workspace_.ticks += node.function->steps * Workspace::ticks_per_step;
    const Rational value = node.function->value(workspace_.cache, x[i], y[i]);
    if (!value.is_integer() || !store(value.numerator, out[i])) {
      return false;
    }
  }
  return result.tighten();
}

}  // namespace cgtseq
