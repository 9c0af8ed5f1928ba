refute_library(init refute_campaign nlohmann_json::nlohmann_json)

# Boost.Beast is slow to compile, so an edit to another file does not rebuild it.
set_property(SOURCE listener.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
