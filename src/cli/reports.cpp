#include "cli/reports.hpp"

#include <array>

#include "cgtseq/base/text.hpp"
#include "cli/advice.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"

namespace cgtseq::cli {
namespace {

std::vector<JsonObject> as_json(const std::vector<Finding>& findings) {
  std::vector<JsonObject> objects;
  objects.reserve(findings.size());
  for (const Finding& finding : findings) {
    objects.push_back(
        {json_count("line", finding.line == 0 ? std::nullopt : std::optional(finding.line)),
         json_text("text", finding.text)});
  }
  return objects;
}

std::string as_json(const std::string& path, const Report& report) {
  constexpr std::array statuses{"ok", "differs", "error"};
  const auto if_any = [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
  };
  JsonObject object{json_text("file", path),
                    json_text("status", statuses[static_cast<std::size_t>(report.status)]),
                    json_text("sequence", if_any(report.sequence)),
                    json_text("first", if_any(report.first)),
                    json_text("last", if_any(report.last)),
                    json_count("terms", report.terms),
                    json_count("wrong_terms", report.wrong_terms),
                    {"messages", as_json(report.findings)},
                    {"notes", as_json(report.notes)}};
  if (report.notes.empty()) {
    object.pop_back();
  }
  return json_line(object);
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

Exit print_report(const Arguments& arguments, const std::string& path, Report report,
                  void (*print_line)(std::string_view)) {
  for (Finding& finding : report.findings) {
    finding.text = with_remedy(finding, arguments);
  }
  const bool json = arguments.text("--format") == "json";
  for (const Finding& note : report.notes) {
    complain(located(display_name(path), note));
  }
  if (json) {
    print_line(trim(as_json(path, report)));
  }
  for (const Finding& finding : report.findings) {
    if (report.status == Status::unusable && &finding == &report.findings.back()) {
      complain(located(display_name(path), finding));
    } else if (!json) {
      print_line(located(display_name(path), finding));
    }
  }
  constexpr std::array exits{Exit::done, Exit::difference, Exit::trouble};
  return exits[static_cast<std::size_t>(report.status)];
}

}  // namespace cgtseq::cli
