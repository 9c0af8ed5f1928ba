refute_library(inference refute_format refute_generators)

target_link_libraries(refute_inference PRIVATE PkgConfig::gumbo)
file(GLOB document_words CONFIGURE_DEPENDS statement/document/words/*.txt)
file(GLOB phrase_tables CONFIGURE_DEPENDS statement/constraints/phrases/*.phrases)
refute_embed(refute_inference phrase_tables.inc ${phrase_tables})
refute_embed(refute_inference document_words.inc ${document_words}
             ${CMAKE_CURRENT_SOURCE_DIR}/statement/prose/cues.txt)
