// The parts of the misere search: how they come from the rules, and their canonical forms.
#include <algorithm>

#include "cgtseq/search/misere/search.hpp"

namespace cgtseq {
namespace {

constexpr MisereForms::Form no_form = IdTable::none;

}  // namespace

void MisereSearch::require_growth(std::size_t old_bytes, std::size_t new_bytes) {
  position_memory_.hold(new_bytes - old_bytes);
}

void MisereSearch::require_room(std::size_t parts) { part_memory_.grow_to(parts * sizeof(Part)); }

void MisereSearch::tick() { meter_.spend(steps() - std::exchange(steps_counted_, steps())); }

void MisereSearch::refuse_cycle() {
  throw InputError(
      {Cause::cycle, "a position can come back, so the game has no misere canonical form"});
}

void MisereSearch::push_start(const Start& start) {
  const auto ruleset =
      static_cast<std::uint32_t>(std::ranges::find(rulebooks_, start.rules) - rulebooks_.begin());
  if (ruleset == rulebooks_.size()) {
    rulebooks_.reserve(ruleset + 1);
    expanders_.push_back(start.rules->expander(*this));
    rulebooks_.push_back(start.rules);
  }
  const std::size_t first = size();
  expanders_[ruleset]->push_start(start.position.get());
  label_parts(first, ruleset);
}

void MisereSearch::push_options(std::size_t index, Side side) {
  const std::size_t first = size();
  const std::uint32_t ruleset = (*this)[index].ruleset;
  expanders_[ruleset]->push_options(index, side);
  label_parts(first, ruleset);
}

// Parts of different rulesets may have the same key, so the ruleset goes into it.
void MisereSearch::label_parts(std::size_t first, std::uint32_t ruleset) {
  for (std::size_t index = first; index < size(); ++index) {
    Part& part = (*this)[index];
    part.ruleset = ruleset;
    part.key =
        part.kind == Part::Kind::value ? part.key : part.key.with(of_first_ruleset + ruleset);
  }
}

MisereSearch::Form MisereSearch::known_form(const Part& part) {
  if (part.kind == Part::Kind::value) {
    return forms.nimber(part.key.low);
  }
  const std::uint32_t place = form_index_.find(
      part.key.low, [&](std::uint32_t other) { return part_forms_[other].first == part.key; });
  return place == IdTable::none ? no_form : part_forms_[place].second;
}

void MisereSearch::keep_form(const Part& part, Form form) {
  index_memory_.grow_to(form_index_.bytes_after_insert());
  form_index_.make_room();
  part_forms_.push_back({part.key, form});
  form_index_.insert(part.key.low, static_cast<std::uint32_t>(part_forms_.size() - 1));
}

// A line that goes round a cycle meets the same parts again and again, so it is enough to compare
// each part with one earlier part of the line, as in Brent's method.
MisereSearch::Form MisereSearch::form_of_part(std::size_t index) {
  struct Task {
    std::size_t part = 0;
    std::size_t first = 0;
    std::size_t next = 0;
  };
  if (const Form known = known_form((*this)[index]); known != no_form) {
    return known;
  }
  LeasedList<Task> tasks;
  const auto begin = [&](std::size_t part) {
    if (!tasks.empty() &&
        (*this)[tasks[std::bit_floor(tasks.size()) - 1].part].key == (*this)[part].key) {
      refuse_cycle();
    }
    tasks.push_back({part, size(), size()});
    push_options(part, Side::left);
  };
  std::vector<Form> options;
  for (begin(index); !tasks.empty();) {
    Task& task = tasks.back();
    while (task.next < size() && known_form((*this)[task.next]) != no_form) {
      ++task.next;
    }
    if (task.next < size()) {
      begin(task.next);
      continue;
    }
    options.clear();
    Form option = MisereForms::zero;
    for (std::size_t part = task.first; part < size(); ++part) {
      spend(4);
      option = forms.sum(option, known_form((*this)[part]));
      if ((*this)[part].ends_option) {
        options.push_back(std::exchange(option, MisereForms::zero));
      }
    }
    keep_form((*this)[task.part], forms.make(options));
    truncate(task.first);
    tasks.pop_back();
  }
  return known_form((*this)[index]);
}

MisereSearch::Form MisereSearch::form_of(const Start& position) {
  truncate(0);
  push_start(position);
  Form total = MisereForms::zero;
  for (std::size_t index = 0; index < size(); ++index) {
    total = forms.sum(total, form_of_part(index));
  }
  return total;
}

}  // namespace cgtseq
