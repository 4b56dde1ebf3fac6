
#include "cgtseq/heaps.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "items.hpp"
#include "json.hpp"

namespace cgtseq::cli {
namespace {

HeapSurvey survey_of(const HeapGame& game, const Arguments& arguments) {
  if (!arguments.has("--up-to")) {
    return game.survey();
  }
  Integer last;
  at_place("--up-to", [&] { last = parse_integer(arguments.text("--up-to")); });
  return game.survey(last);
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

void print_position(const HeapGame& game, const std::vector<Integer>& heaps, bool as_json) {
  const auto [nim_value, move] = game.solve(heaps);
  if (as_json) {
    Json object{{"rule", game.rule()},
                {"nim_value", number_or_text(to_string(nim_value))},
                {"outcome", move ? "N" : "P"},
                {"move", move ? Json{{"heap", move->heap + 1},
                                     {"size", to_string(heaps[move->heap])},
                                     {"take", to_string(move->taken)},
                                     {"leave", as_texts(move->left)}}
                              : Json()}};
    if (move && move->from_both) {
      object["move"]["from_both"] = true;
    }
    print(json_line(object));
    return;
  }
  print_line(formatted("nim-value: {}", to_string(nim_value)));
  print_line(formatted("outcome:   the {} player wins", move ? "first" : "second"));
  if (move) {
    print_line("move:      " + in_words(*move, heaps[move->heap]));
  }
}

Exit run_heap(const Arguments& arguments) {
  const HeapGame game(arguments.text("RULE"));
  const bool as_json = arguments.text("--format") == "json";
  if (!arguments.has("SIZE")) {
    print_survey(game, survey_of(game, arguments), as_json);
    return Exit::done;
  }
  if (arguments.has("--up-to")) {
    throw InputError("give either --up-to or the sizes of heaps, not both");
  }
  std::vector<Integer> heaps;
  for_each_item(arguments, {"SIZE", ItemKind::number},
                [&](const Item& item) { heaps.push_back(item.number()); });
  print_position(game, heaps, as_json);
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
       format_flag({"text", "json"}),
       budget_flag(),
       memory_flag(),
       threads_flag(),
       time_flag()},
      {"heap 0.77", "heap grundy --up-to 1e5", "heap 0.77 5 8 10^30", "heap nim 3 5 7"},
      run_heap};
}

}  // namespace cgtseq::cli
