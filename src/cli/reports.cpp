#include "reports.hpp"

#include <array>

#include "advice.hpp"
#include "cgtseq/input.hpp"
#include "console.hpp"
#include "formatted.hpp"
#include "json.hpp"

namespace cgtseq::cli {
namespace {

Json as_json(const std::vector<Finding>& findings) {
  Json objects = Json::array();
  for (const Finding& finding : findings) {
    objects.push_back(
        {{"line", finding.line == 0 ? Json() : Json(finding.line)}, {"text", finding.text}});
    if (const auto file = finding.values.find("file"); file != finding.values.end()) {
      objects.back()["file"] = file->second;
    }
  }
  return objects;
}

std::string as_json(const std::string& path, const Report& report) {
  constexpr std::array statuses{"ok", "differs", "error"};
  const auto if_any = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json object{{"file", path},
              {"status", statuses[static_cast<std::size_t>(report.status)]},
              {"sequence", if_any(report.sequence)},
              {"first", if_any(report.first)},
              {"last", if_any(report.last)},
              {"terms", report.terms},
              {"wrong_terms", report.wrong_terms},
              {"messages", as_json(report.findings)}};
  if (!report.notes.empty()) {
    object["notes"] = as_json(report.notes);
  }
  return json_line(object);
}

// A finding of diff names its own file.
std::string placed(const std::string& path, const Finding& finding) {
  const auto file = finding.values.find("file");
  return located(file != finding.values.end() ? file->second : display_name(path), finding);
}

}  // namespace

Exit print_report(const Arguments& arguments, const std::string& path, Report report,
                  void (*print_line)(std::string_view)) {
  for (Finding& finding : report.findings) {
    finding.text = with_remedy(finding, arguments);
  }
  const bool json = arguments.text("--format") == "json";
  for (const Finding& note : report.notes) {
    complain(placed(path, note));
  }
  if (json) {
    print_line(trim(as_json(path, report)));
  }
  for (const Finding& finding : report.findings) {
    if (report.status == Status::unusable && &finding == &report.findings.back()) {
      complain(placed(path, finding));
    } else if (!json) {
      print_line(placed(path, finding));
    }
  }
  constexpr std::array exits{Exit::done, Exit::difference, Exit::trouble};
  return exits[static_cast<std::size_t>(report.status)];
}

}  // namespace cgtseq::cli
