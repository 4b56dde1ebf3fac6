
#include <algorithm>
#include "cgtseq/heaps.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "items.hpp"
#include "json.hpp"

namespace cgtseq::cli {
namespace {

std::optional<Integer> last_heap_of(const Arguments& arguments) {
  std::optional<Integer> last;
  if (arguments.has("--up-to")) {
    at_place("--up-to", [&] { last = parse_integer(arguments.text("--up-to")); });
  }
  return last;
}

void print_survey(const HeapGame& game, const HeapSurvey& survey, bool as_json) {
  const std::optional<HeapPeriod>& period = survey.period;
  if (as_json) {
    print(json_line({{"rule", game.rule()},
                     {"computed_to", survey.computed_to},
                     {"period", period ? Json(period->period) : Json()},
                     {"preperiod", period ? Json(period->preperiod) : Json()},
                     {"largest_value", survey.largest_value},
                     {"largest_at", survey.largest_at}}));
    return;
  }
  print_line(formatted("rule:          {}", game.rule()));
  print_line(formatted("computed to:   heap {}", survey.computed_to));
  print_line(period ? formatted("period:        {}, proved\npreperiod:     {}", period->period,
                                period->preperiod)
                    : "period:        none proved; to look further, give --up-to N --budget none");
  print_line(formatted("largest value: {}{}, first at heap {}", survey.largest_value,
                       period ? "" : " so far", survey.largest_at));
}

std::vector<std::string> as_texts(const std::vector<Integer>& heaps) {
  std::vector<std::string> texts;
  texts.reserve(heaps.size());
  for (const Integer& heap : heaps) {
    texts.push_back(to_string(heap));
  }
  return texts;
}

std::string in_words(const HeapMove& move, const Integer& heap) {
  const std::string left = joined(as_texts(move.left), " and ");
  if (move.from_both) {
    return formatted("take {} from both heaps, leaving {}", to_string(move.taken),
                     left.empty() ? "nothing" : left);
  }
  if (move.taken == 0) {
    return formatted("split the heap of {} into {}", to_string(heap), left);
  }
  return formatted("take {} from the heap of {}, leaving {}", to_string(move.taken),
                   to_string(heap), left.empty() ? "nothing" : left);
}

// Misere play has no nim-value to show.
void print_position(const HeapGame& game, const std::vector<Integer>& heaps,
                    const std::optional<Integer>& nim_value, const MiserePosition& verdict,
                    bool as_json) {
  const auto& [is_won, move] = verdict;
  if (as_json) {
    Json object{{"rule", game.rule()}};
    if (nim_value) {
      object["nim_value"] = number_or_text(to_string(*nim_value));
    }
    object["outcome"] = is_won ? "N" : "P";
    object["move"] = move ? Json{{"heap", move->heap + 1},
                                 {"size", to_string(heaps[move->heap])},
                                 {"take", to_string(move->taken)},
                                 {"leave", as_texts(move->left)}}
                          : Json();
    if (move && move->from_both) {
      object["move"]["from_both"] = true;
    }
    print(json_line(object));
    return;
  }
  if (nim_value) {
    print_line(formatted("nim-value: {}", to_string(*nim_value)));
  }
  print_line(formatted("outcome:   the {} player wins", is_won ? "first" : "second"));
  if (is_won) {
    print_line("move:      " + (move ? in_words(*move, heaps[move->heap]) : "none can be made"));
  }
}

std::vector<std::string> names_in(const MisereQuotient& quotient,
                                  std::span<const std::uint32_t> places) {
  std::vector<std::string> names(places.size());
  std::ranges::transform(places, names.begin(),
                         [&](std::uint32_t place) { return quotient.elements[place]; });
  return names;
}

// The heaps are shown until their elements begin to repeat.
void print_quotient(const HeapGame& game, const MisereQuotient& quotient, bool as_json) {
  const std::optional<HeapPeriod>& period = quotient.period;
  const std::vector<std::string> heaps = names_in(
      quotient, std::span(quotient.heaps)
                    .first(period ? period->preperiod + period->period : quotient.heaps.size()));
  if (as_json) {
    print(json_line({{"rule", game.rule()},
                     {"computed_to", quotient.computed_to},
                     {"order", quotient.elements.size()},
                     {"p_elements", quotient.p_elements.size()},
                     {"period", period ? Json(period->period) : Json()},
                     {"preperiod", period ? Json(period->preperiod) : Json()},
                     {"generators", names_in(quotient, quotient.generators)},
                     {"relations", quotient.relations},
                     {"p_portion", names_in(quotient, quotient.p_elements)},
                     {"heaps", heaps}}));
    return;
  }
  const auto print_list = [](std::string_view label, const std::vector<std::string>& words) {
    print_line(formatted("{:<15}{}", label, words.empty() ? "none" : joined(words, ", ")));
  };
  print_line(formatted("rule:          {}, under misere play", game.rule()));
  print_line(period ? "holds for:     all heaps"
                    : formatted("holds for:     heaps up to {} only; this is a partial quotient",
                                quotient.computed_to));
  print_line(period ? formatted("period:        {}, proved\npreperiod:     {}", period->period,
                                period->preperiod)
                    : "period:        none proved");
  print_line(formatted("order:         {}", quotient.elements.size()));
  print_list("generators:", names_in(quotient, quotient.generators));
  print_list("relations:", quotient.relations);
  print_list("P-elements:", names_in(quotient, quotient.p_elements));
  const std::size_t width =
      period && period->period >= 4 && period->period <= 24 ? period->period : 10;
  for (std::size_t first = 0; first < heaps.size(); first += width) {
    const std::span row = std::span(heaps).subspan(first, std::min(width, heaps.size() - first));
    print_line(formatted("{:<14} {}", formatted("heaps {}..{}:", first, first + row.size() - 1),
                         joined(row, " ")));
  }
}

Exit run_heap(const Arguments& arguments) {
  const HeapGame game(arguments.text("RULE"));
  const bool as_json = arguments.text("--format") == "json";
  if (!arguments.has("SIZE")) {
    const std::optional<Integer> last = last_heap_of(arguments);
    const auto show = [&](const MisereQuotient& quotient) {
      print_quotient(game, quotient, as_json);
    };
    if (arguments.has("--misere")) {
      show(game.misere_quotient(last, show));
    } else {
      print_survey(game, last ? game.survey(*last) : game.survey(), as_json);
    }
    return Exit::done;
  }
  if (arguments.has("--up-to")) {
    throw InputError("give either --up-to or the sizes of heaps, not both");
  }
  std::vector<Integer> heaps;
  for_each_item(arguments, {"SIZE", ItemKind::number},
                [&](const Item& item) { heaps.push_back(item.number()); });
  if (arguments.has("--misere")) {
    print_position(game, heaps, std::nullopt, game.solve_misere(heaps), as_json);
  } else {
    const auto [nim_value, move] = game.solve(heaps);
    print_position(game, heaps, nim_value, {move.has_value(), move}, as_json);
  }
  return Exit::done;
}

}  // namespace

Command heap_command() {
  return {
      "heap",
      "Find the period of a heap game, or who wins a position of it",
      {{"RULE", Holds::text,
        "A rule such as 0.77, kayles, grundy, nim, wythoff, squares or [2,5,7]"},
       {"SIZE", Holds::text,
        "The sizes of the heaps in a position. Give - to read one from each line", 0,
        Operand::many}},
      {{"--up-to", "N", Holds::text, "Look at the heaps up to N (default: a few seconds' work)"},
       misere_flag(),
       format_flag({"text", "json"}),
       budget_flag(),
       memory_flag(),
       threads_flag(),
       time_flag()},
      {"heap 0.77", "heap grundy --up-to 1e5", "heap 0.77 5 8 10^30", "heap nim 3 5 7",
       "heap kayles --misere", "heap kayles 5 8 10^30 --misere"},
      run_heap,
      "With --misere and no sizes, it prints the misere quotient. If the budget ends before a "
      "period\nis proved, it prints the partial quotient, and says up to which heap that holds."};
}

}  // namespace cgtseq::cli
