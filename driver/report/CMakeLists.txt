# Reads the result types of campaign/, which are header-only.
refute_library(report refute_format refute_checker nlohmann_json::nlohmann_json pugixml::pugixml)

file(GLOB assets CONFIGURE_DEPENDS html/assets/*)
refute_embed(refute_report html_assets.inc ${assets})
