#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "driver/report/html/parts.h"
#include "driver/report/report.h"
#include "driver/report/text/excerpt.h"
#include "driver/report/text/printable.h"
#include "format/parser.h"
#include "support/errors.h"

namespace refute::report {
namespace {

// The histogram is for a glance: which few answers dominate?
constexpr std::size_t kHistogramBars = 12;
constexpr std::size_t kHistogramLabelBytes = 28;

std::string_view asset(std::string_view name) {
  static const std::map<std::string_view, std::string_view> assets = {
#include "html_assets.inc"
  };
  return assets.at(name);
}

PictureFormat format_of(const Report& report) {
  if (report.format.empty()) return std::nullopt;
  try {
    return format::parse(report.format);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

std::string section_html(std::string_view heading, std::string_view body) {
  return fmt::format("<section><h2>{}</h2>\n{}</section>\n", markup_text(heading), body);
}

std::string title_of(const Report& report) {
  if (report.title.empty()) return report.problem.empty() ? "refute" : report.problem;
  return fmt::format("{} ({})", report.title, report.problem);
}

std::string header_html(const Report& report, std::size_t bugs) {
  std::string summary = report.solutions.empty() ? "" : tally_of(report);
  if (bugs > 0) summary += "; " + counted(bugs, "bug");
  const auto warn = [&](std::string_view text) {
    summary += "; <b class=warning>" + markup_text(text) + "</b>";
  };
  if (const std::string thin = thin_passes_of(report); !thin.empty()) warn(thin);
  if (const std::string suspected = suspected_passes_of(report); !suspected.empty())
    warn(suspected);
  if (std::ranges::any_of(report.solutions, rests_on_guesses)) {
    warn("only guesses vouch for a failing input");
  }
  std::string run =
      fmt::format("refute {}, {}", name_of(report.command), seconds_in_words(report.seconds));
  if (uses_seed(report)) run += fmt::format(", seed {}", report.seed);
  return fmt::format("<header><h1>{}</h1>\n<p>{} <small>{}</small></p>\n{}</header>\n",
                     markup_text(title_of(report)), summary, markup_text(run),
                     details_html(details_of(report)));
}

std::string error_html(const campaign::Error& error, const PictureFormat& format) {
  return section_html("The run failed", pane_html("error", error.message) +
                                            (error.input ? input_html(*error.input, format) : ""));
}

std::string disagreement_html(const campaign::Disagreement& disagreement,
                              const PictureFormat& format) {
  std::string panes;
  for (std::size_t i = 0; i < disagreement.opinions.size(); ++i) {
    const campaign::Opinion& opinion = disagreement.opinions[i];
    std::string caption = fmt::format("{}", fmt::join(opinion.solutions, ", "));
    if (opinion.verdict != checker::Verdict::ok) {
      caption += fmt::format(": {}", checker::in_words(opinion.verdict));
    }
    panes += pane_html(caption, opinion.output, first_difference_in(disagreement, i));
  }
  return section_html("The solutions disagree", input_html(disagreement.input, format) +
                                                    "<div class=\"beside\">" + panes + "</div>\n" +
                                                    details_html({{"saved", disagreement.file}}));
}

std::string slowest_html(const campaign::SlowestInput& slowest, double limit_seconds,
                         const PictureFormat& format) {
  const std::string time =
      fmt::format("{} of the {:g} s allowed", seconds_in_words(slowest.seconds), limit_seconds);
  std::string html =
      input_html(slowest.input, format) + details_html({{"time", time}, {"saved", slowest.file}});
  if (!slowest.growth) return html;
  return html + details_html({{"growth", slowest.growth->summary}}) +
         growth_html(*slowest.growth, limit_seconds);
}

// What concerns one solution and no bug.
std::string solution_html(const campaign::SolutionResult& result, const PictureFormat& format) {
  if (result.verdict == checker::Verdict::compile_error && result.failure) {
    return section_html(result.path + " does not compile",
                        pane_html("compiler", result.failure->message));
  }
  std::string html;
  for (const campaign::Suspicion& suspicion : result.suspicions) {
    html += section_html("A suspicion about " + result.path,
                         pane_html("suspicion", suspicion.message) +
                             input_html(suspicion.input, format) +
                             details_html({{"saved", suspicion.file}}));
  }
  if (!result.slowest) return html;
  return html + section_html("The slowest input for " + result.path,
                             slowest_html(*result.slowest, result.limit_seconds, format));
}

std::string distilled_html(const campaign::Distilled& distilled) {
  std::vector<Detail> details;
  for (const campaign::DistilledCase& file : distilled.cases) {
    details.push_back(
        {"case", fmt::format("{} fails {}", file.file, fmt::join(file.catches, ", "))});
  }
  details.push_back({"uncaught", fmt::format("{}", fmt::join(distilled.uncaught, "\n"))});
  return section_html("Distilled cases", details_html(details));
}

std::string input_checks_html(const std::vector<campaign::InputCheck>& inputs) {
  std::vector<Detail> details;
  details.reserve(inputs.size());
  for (const campaign::InputCheck& input : inputs) {
    details.push_back(input.legal
                          ? Detail{"legal", input.path}
                          : Detail{"illegal", place_in_words(input) + ": " + input.message, true});
  }
  return section_html("Inputs", details_html(details));
}

std::string histogram_html(const campaign::Coverage& coverage) {
  if (coverage.commonest.empty()) return "";
  std::vector<campaign::AnswerCount> bars = coverage.commonest;
  bars.resize(std::min(bars.size(), kHistogramBars));
  std::size_t rest = coverage.inputs;
  for (const campaign::AnswerCount& bar : bars) rest -= std::min(rest, bar.count);
  if (rest > 0) bars.push_back({"(all others)", rest});
  const std::size_t tallest = std::ranges::max(bars, {}, &campaign::AnswerCount::count).count;
  std::string html = "<div class=\"histogram\">\n";
  for (const campaign::AnswerCount& bar : bars) {
    html +=
        fmt::format("<code>{}</code><span><i style=\"width:{}%\"></i></span><small>{}</small>\n",
                    markup_text(one_line(bar.answer, kHistogramLabelBytes)),
                    bar.count * 100 / std::max<std::size_t>(tallest, 1), with_commas(bar.count));
  }
  return html + "</div>\n";
}

std::string body_html(const Report& report) {
  const PictureFormat format = format_of(report);
  const std::vector<Bug> bugs = group_by_bug(report);
  std::string html = header_html(report, bugs.size());
  if (report.error) html += error_html(*report.error, format);
  if (report.disagreement) html += disagreement_html(*report.disagreement, format);
  html += table_html(report, bugs);
  for (std::size_t i = 0; i < bugs.size(); ++i) html += bug_html(report, bugs[i], i + 1, format);
  for (const campaign::SolutionResult& result : report.solutions) {
    html += solution_html(result, format);
  }
  if (report.distilled) html += distilled_html(*report.distilled);
  if (!report.inputs.empty()) html += input_checks_html(report.inputs);
  if (report.coverage) {
    html += section_html("What was tried", details_html(details_of(*report.coverage)) +
                                               histogram_html(*report.coverage));
  }
  return html;
}

}  // namespace

std::string to_html(const Report& report) {
  return fmt::format(fmt::runtime(asset("page.html")),
                     fmt::arg("title", markup_text(title_of(report))),
                     fmt::arg("style", asset("page.css")), fmt::arg("body", body_html(report)),
                     fmt::arg("script", asset("page.js")));
}

}  // namespace refute::report
