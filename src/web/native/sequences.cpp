// Questions about sequences, and about files of their terms.
#include <sstream>

#include "cgtseq/bfile.hpp"
#include "cgtseq/draw.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

Json described(const SequenceInfo& info) {
  return {{"id", info.id},
          {"name", info.name},
          {"definition", info.definition},
          {"reach", info.reach},
          {"formula", info.formula}};
}

Json search(const Question& question) {
  Json found = Json::array();
  for (const SequenceInfo& info : sequences()) {
    if (info.mentions(trim(question.text("text")))) {
      found.push_back(described(info));
    }
  }
  return found;
}

bool is_blank(const Question& question, const char* field) {
  return trim(question.text(field)).empty();
}

Range range_in(const Question& question, const char* field, unsigned offset) {
  return from_field(question, field,
                    [offset](const std::string& text) { return parse_range(text, offset); });
}

std::optional<Range> given_range(const Question& question, const Sequence& sequence) {
  return is_blank(question, "range")
             ? std::nullopt
             : std::optional(range_in(question, "range", sequence.info().offset));
}

/// Collects text, up to a size that a browser can hold.
Sink into(std::string& text) {
  return [&text](std::string_view piece) {
    if (text.append(piece).size() > 100'000'000) {
      throw LimitError("the page makes files of up to 100 MB; the command line has no limit");
    }
  };
}

Json terms(const Question& question) {
  constexpr std::uint64_t most_shown = 1000;
  const Sequence sequence(question.text("text"));
  std::optional<Range> range = given_range(question, sequence);
  const bool is_cut = range && range->count > most_shown;
  if (is_cut) {
    range = Range(range->first, range->first + (most_shown - 1));
  }
  std::string text;
  write_terms(sequence, into(text), {range});
  return {
      {"info", described(sequence.info())},
      {"first", shortened(to_string(range ? range->first : Integer(sequence.info().offset)), 80)},
      {"terms", shortened(std::string(trim(text)))},
      {"isCut", is_cut}};
}

Json plot(const Question& question) {
  const Sequence sequence(question.text("text"));
  const std::optional<Range> range = given_range(question, sequence);
  const std::string style = question.text("style");
  return style == "grid" ? grid_svg(sequence, range, {})
                         : plot_svg(sequence, range, style == "log", {});
}

Json bfile(const Question& question) {
  const Sequence sequence(question.text("text"));
  std::string text;
  write_bfile(sequence, into(text), {given_range(question, sequence)});
  const SequenceInfo& info = sequence.info();
  const bool is_entry = !info.name.empty() && text.starts_with(std::to_string(info.offset) + ' ');
  return {{"name", is_entry ? 'b' + std::string(info.id.substr(1)) + ".txt" : "terms.txt"},
          {"text", std::move(text)}};
}

// The draft has the usual number of terms, and links to the b-file of the range.
Json draft(const Question& question) {
  const Sequence sequence(question.text("text"));
  std::istringstream linked(bfile(question).at("text").get<std::string>());
  std::string text;
  write_terms(sequence, into(text),
              {.layout = TermsOptions::Layout::oeis, .bfile = Input(linked, "the b-file")});
  return {{"name", "draft.txt"}, {"text", text}};
}

Json conjecture(const Question& question) {
  std::optional<Counterexample> found;
  if (is_blank(question, "kRange")) {
    const Sequence formula(question.text("text"));
    found = check(formula, range_in(question, "range", formula.info().offset));
  } else {
    const Range ns = range_in(question, "range", 0);
    found = check(question.text("text"), ns, range_in(question, "kRange", 0));
  }
  if (!found) {
    return {{"counterexample", nullptr}};
  }
  Json sides = Json::array();
  for (const auto& [text, value] : found->sides) {
    sides.push_back({{"text", text}, {"value", value}});
  }
  return {{"counterexample",
           {{"n", shortened(to_string(found->n))},
            {"k", found->k ? Json(shortened(to_string(*found->k))) : Json()},
            {"sides", sides}}}};
}

/// Calls use(input) on the file that came with the question.
auto with_file(const Question& question, auto&& use) {
  std::istringstream stream(question.file);
  return use(Input(stream, question.text("name")));
}

Json reported(const Question& question, const Report& report) {
  std::vector<Finding> all = report.findings;
  all.insert(all.end(), report.notes.begin(), report.notes.end());
  const auto lines =
      with_file(question, [&](const Input& input) { return quote_lines(input, all); });
  Json findings = Json::array();
  for (const Finding& finding : all) {
    findings.push_back(
        {{"text", finding.text},
         {"line", finding.line},
         {"quoted", lines.contains(finding.line) ? Json(lines.at(finding.line)) : Json()}});
  }
  constexpr std::array statuses{"passed", "differs", "unusable"};
  return {{"status", statuses.at(static_cast<std::size_t>(report.status))}, {"findings", findings}};
}

Json verified(const Question& question) {
  Json reports = Json::array();
  for (const Report& report : with_file(question, [&](const Input& input) {
         return is_blank(question, "text") ? verify(input)
                                           : verify(input, Sequence(question.text("text")));
       })) {
    reports.push_back(reported(question, report));
  }
  return reports;
}

Json linted(const Question& question) {
  const LintResult result =
      with_file(question, [](const Input& input) { return fix(input, [](std::string_view) {}); });
  return {{"report", reported(question, result.report)}, {"isFixable", result.fixable}};
}

Json mended(const Question& question) {
  std::string text;
  if (!with_file(question, [&](const Input& input) { return fix(input, into(text)); }).fixable) {
    throw InputError("the file cannot be mended");
  }
  return {{"name", question.text("name")}, {"text", std::move(text)}};
}

}  // namespace

Answerers sequence_answerers() {
  return {{"search", search},
          {"terms", terms},
          {"plot", plot},
          {"bfile", bfile},
          {"draft", draft},
          {"check", conjecture},
          {"verify", verified},
          {"lint", linted},
          {"mend", mended},
          {"help", [](const Question& question) -> Json {
             return describe_calls(question.text("language") == "games" ? Language::games
                                                                        : Language::formulas);
           }}};
}

}  // namespace cgtseq::web
