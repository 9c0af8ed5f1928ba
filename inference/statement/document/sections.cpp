#include "inference/statement/document/sections.h"

#include <set>

#include "inference/statement/document/characters.h"
#include "support/text.h"

namespace refute::document {
namespace {

class SectionSplitter {
 public:
  std::vector<Section> split(Blocks& blocks) {
    for (std::size_t at = 0; at < blocks.size(); ++at) {
      Block& block = blocks[at];
      const bool is_data = block.kind == Block::Kind::preformatted;
      const std::string_view meaning = is_data ? "" : meaning_of_line(block.literal);
      const bool in_sample = is_sample_role(sections_.back().role);
      if (meaning == "button" && (!in_sample || sections_.back().blocks.empty())) continue;
      if ((meaning == "noise" || meaning == "stream") && !in_sample) continue;
      // Codeforces' header has "input", then "standard input".
      const bool names_stream = (meaning == "input" || meaning == "output") && !in_sample &&
                                at + 1 < blocks.size() &&
                                meaning_of_line(blocks[at + 1].literal) == "stream";
      if (names_stream) continue;
      const auto role = meaning.empty() ? std::nullopt : role_here(block);
      if (!role) {
        sections_.back().blocks.push_back(std::move(block));
        continue;
      }
      if (*role == Role::story && has_samples_) break;  // a footer, a translation, another problem
      seen_.insert(*role);
      has_samples_ |= is_sample_role(*role) && *role != Role::examples;
      sections_.push_back({*role, with_single_spaces(visible_text(block.literal))});
    }
    return std::move(sections_);
  }

 private:
  std::optional<Role> role_here(const Block& block) const {
    const auto role = role_of_heading(block.literal);
    const Role current = sections_.back().role;
    const bool is_marked = block.kind == Block::Kind::heading;
    if (role == Role::input || role == Role::output) {
      const bool is_described = seen_.contains(Role::input) && seen_.contains(Role::output);
      const bool is_sample = role == Role::output
                                 ? current == Role::sample_input
                                 : is_described || (is_sample_role(current) && !is_marked &&
                                                    seen_.contains(Role::input));
      if (!is_sample) return role;
      return role == Role::input ? Role::sample_input : Role::sample_output;
    }
    if (is_marked) return role;
    if (role == Role::sample_pair && !seen_.contains(Role::input)) return std::nullopt;
    // A line of a sample may happen to read "task" or "source 1".
    if (current == Role::sample_input && role && !is_sample_role(*role)) return std::nullopt;
    if (role && !is_sample_role(*role) && is_lower(trim(block.literal)[0])) return std::nullopt;
    // "Example:" or "Note:" within a section belongs to it.
    const bool is_aside = role == Role::remarks || role == Role::examples;
    if (is_aside && trim(block.literal).ends_with(':') && !seen_.contains(Role::output)) {
      return std::nullopt;
    }
    return role;
  }

  std::vector<Section> sections_{1};
  std::set<Role> seen_;
  bool has_samples_ = false;
};

}  // namespace

std::vector<Section> split_sections(Blocks blocks) { return SectionSplitter().split(blocks); }

}  // namespace refute::document
