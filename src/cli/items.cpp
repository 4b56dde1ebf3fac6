#include "items.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "advice.hpp"
#include "cgtseq/context.hpp"
#include "cgtseq/input.hpp"
#include "formatted.hpp"
#include "json.hpp"

namespace cgtseq::cli {

namespace {

using Visit = std::function<void(const Item&)>;

// What an argument that cannot be read was probably meant to be.
std::string advice_on(const std::string& word, ItemKind kind) {
  std::error_code ignored;
  const std::string extension = std::filesystem::path(word).extension();
  const bool is_one_word = std::ranges::none_of(word, is_space);
  if (std::filesystem::is_regular_file(word, ignored) ||
      (is_one_word && extension.size() > 2 &&
       std::all_of(extension.begin() + 1, extension.end(), is_letter))) {
    return formatted("to read a file, write @{}", excerpt(word));
  }
  if (kind == ItemKind::number && word.find("..") != std::string::npos) {
    return formatted("for a range, use `cgtseq terms SEQ {}`", excerpt(word));
  }
  if (kind == ItemKind::number && word.find(',') != std::string::npos) {
    return "a number has no commas, and each number of a list is an argument of its own";
  }
  return "";
}

std::string list_advice(const std::string& path) {
  return formatted("for a list with one item on each line, write -{}",
                   path == "-" ? "" : " < " + one_line(path));
}

// A fault in the file itself has its line already.
Error about_graph(const Error& error, const GraphFeed& feed) {
  Finding finding = error.finding();
  if (const std::string place = feed.place(); !place.empty() && finding.cause != Cause::syntax) {
    finding.text = formatted("for {}: {}", place, finding.text);
  }
  return error.with(std::move(finding));
}

class ItemLoop {
 public:
  ItemLoop(const Arguments& arguments, const Items& items, const Visit& visit)
      : arguments_(arguments), items_(items), visit_(visit) {}

  Tally run() {
    try {
      visit_all();
    } catch (const std::exception&) {
      print_picture();
      throw;
    }
    print_picture();
    return tally_;
  }

 private:
  void print_picture() const {
    if (items_.picture && tally_.done != 0) {
      const Reprieve reprieve;
      print(items_.picture());
    }
  }

  void visit_all() {
    for (const std::string& word : arguments_.all(items_.operand)) {
      if (word == "-") {
        visit_lines();
      } else if (word.starts_with('@')) {
        visit_file(word.substr(1));
      } else {
        attempt([&] { visit_({word, rules_}); },
                [&](const Error& error) {
                  fail(error, formatted("'{}'", excerpt(word)),
                       error.kind() == Error::Kind::input ? advice_on(word, items_.kind) : "");
                });
      }
    }
  }

  template <class Action, class OnError>
  void attempt(Action&& action, OnError&& on_error, bool is_line = false) {
    if (!items_.repeats_for_graphs) {
      attempt_once(action, on_error);
      return;
    }
    GraphFeed feed(!is_line, flush_output);
    do {
      attempt_once(action, [&](const Error& error) { on_error(about_graph(error, feed)); });
    } while (feed.advance());
  }

  template <class Action, class OnError>
  void attempt_once(Action&& action, OnError&& on_error) {
    try {
      action();
      ++tally_.done;
    } catch (const WriteError&) {
      throw;
    } catch (const Cancelled& stop) {
      Finding finding = stop.finding();
      if (tally_.done != 0) {
        const std::string further =
            finding.values.contains("done") ? "; for the next, " + finding.values["done"] : "";
        finding.values["done"] = formatted("{} answered{}", counted(tally_.done, "item"), further);
      }
      stop.rethrow_as(std::move(finding));
    } catch (const Error& error) {
      on_error(error);
    }
  }

  void fail(const Error& error, std::string_view place, std::string_view advice) {
    Finding finding = error.finding();
    finding.text = formatted("{}: {}{}{}", place, finding.text, advice.empty() ? "" : "; ", advice);
    if (!arguments_.has("--keep-going")) {
      error.rethrow(finding.text);
    }
    ++tally_.failed;
    const std::string message = with_remedy(finding, arguments_);
    complain(message);
    if (items_.json) {
      constexpr std::array kinds{"other", "input", "limit", "budget", "io", "cancelled"};
      items_.json(json_line({{"error", message},
                             {"kind", kinds.at(static_cast<std::size_t>(error.kind()))},
                             {"column", finding.column == 0 ? Json() : Json(finding.column)}}));
    }
  }

  void visit_file(const std::string& path) {
    std::optional<std::string> text;
    attempt([&] { visit_({text ? *text : text.emplace(read_item(path)), rules_}); },
            [&](const Error& error) {
              fail(error, one_line(path),
                   error.finding().cause == Cause::may_be_list ? list_advice(path) : "");
            });
  }

  // Each line is answered as soon as it has come, so that another program can hold a dialogue.
  void visit_lines() {
    ItemReader reader("-", flush_output);
    bool any = false;
    for (; const std::optional<std::string_view> text = next_of(reader); any = true) {
      attempt([&] { visit_({*text, rules_}); },
              [&](const Error& error) {
                const bool may_go_on =
                    any && items_.kind == ItemKind::position && error.kind() == Error::Kind::input;
                fail(error, formatted("standard input:{}", reader.line()),
                     may_go_on ? "- reads one position from each line, and @- reads all the lines "
                                 "as one position"
                               : "");
              },
              true);
      while (const std::size_t taken = items_.words ? reader.offer_words(items_.words) : 0) {
        tally_.done += taken;
      }
    }
    if (!any) {
      throw InputError("standard input is empty");
    }
  }

  static std::optional<std::string_view> next_of(ItemReader& reader) try {
    return reader.next();
  } catch (const WriteError&) {
    throw;
  } catch (const Error& error) {
    error.rethrow(located("standard input", error.finding()));
  }

  const Arguments& arguments_;
  const Items& items_;
  const Visit& visit_;
  Rules rules_ = items_.kind == ItemKind::number ? Rules() : rules_of(arguments_);
  Tally tally_;
};

}  // namespace

Tally for_each_item(const Arguments& arguments, const Items& items, const Visit& visit) {
  return ItemLoop(arguments, items, visit).run();
}

Exit for_each_graph(const Arguments& arguments, Exit (*run)(const Arguments&)) {
  const bool reads_lines = std::ranges::any_of(arguments.values, [](const auto& given) {
    return given.first != "--output" && std::ranges::count(given.second, "-") != 0;
  });
  if (reads_lines) {
    return run(arguments);
  }
  GraphFeed feed(true, flush_output);
  Exit exit = Exit::done;
  try {
    do {
      exit = std::max(exit, run(arguments));
    } while (feed.advance());
  } catch (const Error& error) {
    error.rethrow_as(about_graph(error, feed).finding());
  }
  return exit;
}

Rules rules_of(const Arguments& arguments) {
  Rules rules;
  if (const std::string path = arguments.text("--rules"); !path.empty()) {
    at_place(one_line(display_name(path)), [&] { rules = Rules(path); });
  }
  return rules;
}

void at_place(const std::string& place, const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    error.rethrow(formatted("{}: {}", place, error.what()));
  }
}

}  // namespace cgtseq::cli
