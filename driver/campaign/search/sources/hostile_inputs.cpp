#include "driver/campaign/search/sources/format_source.h"

namespace refute::campaign {

std::unique_ptr<Source> hostile_inputs(const SourceSetup& /*setup*/) { return nullptr; }

}  // namespace refute::campaign
