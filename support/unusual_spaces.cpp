#include "support/unusual_spaces.h"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

namespace refute {
namespace {

struct UnusualSpace {
  std::string_view bytes;
  std::string_view plain = " ";
};

constexpr auto kUnusualSpaces = std::to_array<UnusualSpace>({
    {"\u00A0"},
    {"\u2002"},
    {"\u2003"},
    {"\u2004"},
    {"\u2005"},
    {"\u2006"},
    {"\u2007"},
    {"\u2008"},
    {"\u2009"},
    {"\u200A"},
    {"\u202F"},
    {"\u3000"},
    {"\u200B", ""},
    {"\uFEFF", ""},
});

}  // namespace

bool has_unusual_space(std::string_view text) {
  return std::ranges::any_of(kUnusualSpaces, [&](const UnusualSpace& space) {
    return text.find(space.bytes) != std::string_view::npos;
  });
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain(text);
  for (const UnusualSpace& space : kUnusualSpaces)
    boost::replace_all(plain, space.bytes, space.plain);
  return plain;
}

}  // namespace refute
