#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {

std::unique_ptr<Source> work_climb(const SourceSetup& /*setup*/) { return nullptr; }

}  // namespace refute::campaign
