# Writes OUTPUT, the source file behind gridjudge_embed().
set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path "${ROOT}" "${file}")
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${path}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"embedded/${NAME}.hpp\"
gridjudge::EmbeddedFiles gridjudge::embedded::${NAME}() {
  using namespace std::string_view_literals;
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return EmbeddedFiles(kFiles);
}
")
