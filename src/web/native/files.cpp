// Questions about a file that was dropped on the page.
#include <sstream>

#include "cgtseq/bfile.hpp"
#include "questions.hpp"

namespace cgtseq::web {
namespace {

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
        {{"text", with_remedy(finding)},
         {"line", finding.line},
         {"quoted", lines.contains(finding.line) ? Json(lines.at(finding.line)) : Json()}});
  }
  constexpr std::array statuses{"passed", "differs", "unusable"};
  return {{"status", statuses.at(static_cast<std::size_t>(report.status))}, {"findings", findings}};
}

Json verified(const Question& question) {
  Json reports = Json::array();
  for (const Report& report : with_file(question, [&](const Input& input) {
         return question.is_blank("text") ? verify(input)
                                          : verify(input, Sequence(question.text("text")));
       })) {
    reports.push_back(reported(question, report));
  }
  return reports;
}

Json linted(const Question& question) {
  std::string_view unmatched = question.file;
  bool differs = false;
  const Sink compare = [&](std::string_view piece) {
    differs = differs || !unmatched.starts_with(piece);
    unmatched.remove_prefix(differs ? 0 : piece.size());
  };
  const LintResult result =
      with_file(question, [&](const Input& input) { return fix(input, compare); });
  Json remaining = Json::array();
  for (const Finding& finding : result.remaining) {
    remaining.push_back(finding.text);
  }
  return {{"report", reported(question, result.report)},
          {"canBeMended", result.fixable && (differs || !unmatched.empty())},
          {"remaining", remaining}};
}

Json mended(const Question& question) {
  std::string text;
  if (!with_file(question, [&](const Input& input) { return fix(input, into(text)); }).fixable) {
    throw InputError("the file cannot be mended");
  }
  return {{"name", question.text("name")}, {"text", std::move(text)}};
}

Json graph_in_file(const Question& question) {
  std::string text;
  with_file(question, [&](const Input& input) {
    read_graphs(input, [&](const ListedGraph& graph) {
      if (!std::exchange(text, graph.text).empty()) {
        throw InputError(
            "it has several graphs, and the page takes one; the command line takes all");
      }
    });
  });
  if (text.size() > 100'000) {
    throw LimitError("the graph has too many edges for a link; the command line takes it");
  }
  return text;
}

}  // namespace

Answerers file_answerers() {
  return {{"verify", verified}, {"lint", linted}, {"mend", mended}, {"graphInFile", graph_in_file}};
}

}  // namespace cgtseq::web
