# Gives one of the project's targets its warnings, sanitizers and include root.
function(refute_configure target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  # GCC 12 sees an impossible overlap in std::string's own code, for `"text" + string`.
  target_compile_options(${target} PRIVATE
                         $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>)
  if(REFUTE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(REFUTE_SANITIZE STREQUAL "thread")
    target_compile_options(${target} PRIVATE -fsanitize=thread)
    target_link_options(${target} PUBLIC -fsanitize=thread)
  elseif(REFUTE_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
endfunction()

# refute_library(NAME DEPENDENCY...): the static library refute_NAME, from every source in and
# below the current folder.
function(refute_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  add_library(refute_${name} STATIC ${sources})
  set_target_properties(refute_${name} PROPERTIES LINKER_LANGUAGE CXX)
  refute_configure(refute_${name})
  target_link_libraries(refute_${name} PUBLIC ${ARGN})
endfunction()

# refute_embed(TARGET TABLE FILE...): lets TARGET `#include "TABLE"`, the files' names and bytes.
function(refute_embed target table)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${table})
  string(REPLACE ";" "|" files "${ARGN}")
  add_custom_command(OUTPUT ${output} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFILES=${files}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  target_sources(${target} PRIVATE ${output})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
