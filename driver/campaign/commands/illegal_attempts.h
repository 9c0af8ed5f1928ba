#pragma once

#include "driver/campaign/search/case_producer.h"

namespace refute::campaign {

// Whether most of a search's attempts were rejected as illegal, or declined by the reference.
inline bool were_mostly_illegal(const CaseProducer::Counts& counts) {
  return 2 * (counts.rejected + counts.declined) > counts.attempts;
}

}  // namespace refute::campaign
