# The sandbox module embeds this program, so it is never installed. It stays small and
# unsanitized because every run inherits its memory use as a peak.
add_executable(gridjudge-supervisor)
gridjudge_add_sources(gridjudge-supervisor .)
target_include_directories(gridjudge-supervisor PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(gridjudge-supervisor PRIVATE -fno-exceptions -fno-sanitize=all)
target_link_options(gridjudge-supervisor PRIVATE
  -fno-sanitize=all -static-libstdc++ -static-libgcc -s LINKER:--gc-sections,--as-needed)

# A bundle carries it to systems with an older C library.
find_library(static_libc libc.a NO_CACHE)
if(static_libc)
  target_link_options(gridjudge-supervisor PRIVATE -static)
endif()
