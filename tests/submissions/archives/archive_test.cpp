#include "submissions/archives/archive.hpp"

#include "core/text/characters.hpp"
#include "submissions/hand_ins.hpp"

namespace gridjudge::testing {
namespace {

TEST(Zips, HaveKoreanNamesInEitherEncoding) {
  const ScratchFolder folder;
  const Entries entries = {{"1 뱀.c", ""}, {"2 \xB9\xEC.c", ""}, {"3\\\xB9\xEC.c", ""}};
  EXPECT_THAT(names_of(find_submissions({put_archive(folder / "class.zip", entries)})),
              ElementsAre("1 뱀.c", "2 뱀.c", "3"));
}

TEST(Zips, HaveNamesAndSourcesInTheEncodingThatIsGiven) {
  // In CP932, the second byte of this letter is that of a backslash.
  const ScratchFolder folder;
  const std::string inner = packed("a.zip", {{"\x95\x5C.py", "print('\x95\x5C')"}});
  const fs::path zip = put_archive(folder / "class.zip", {{"\x95\x5C.zip", inner}, {"z.py", ""}});
  EXPECT_THAT(encoding_warnings(find_submissions({zip})), ElementsAre(HasSubstr("--encoding")));
  const auto found = find_submissions({zip}, LegacyEncoding("cp932"));
  ASSERT_THAT(names_of(found), ElementsAre("z.py", "表.zip"));
  EXPECT_THAT(encoding_warnings(found), IsEmpty());
  const SourceFile source = find_program(found[1], Languages()).files.at(0);
  EXPECT_EQ(source.shown_name(), "表.py");
  EXPECT_EQ(source.code, "print('表')");
}

TEST(Zips, MayBeInDeflate64) {
  // a.py is 200,000 times "x", and b.py 300 times "y". Their matches are too long for Deflate.
  const std::string zip(
      "\x50\x4B\x03\x04\x15\x00\x00\x00\x09\x00\x00\x00\x21\x00\x72\x02\xBF\x51\x11\x00\x00\x00"
      "\x40\x0D\x03\x00\x04\x00\x00\x00\x61\x2E\x70\x79\xAB\x18\x6D\x1A\x06\xA3\x4D\xC3\x60\xB4"
      "\x69\x18\x8C\x32\x0D\x03\x00\x50\x4B\x03\x04\x15\x00\x00\x00\x09\x00\x00\x00\x21\x00\xB6"
      "\xC5\xB9\x71\x06\x00\x00\x00\x2C\x01\x00\x00\x04\x00\x00\x00\x62\x2E\x70\x79\xAB\x1C\x45"
      "\x09\x00\x00\x50\x4B\x01\x02\x15\x00\x15\x00\x00\x00\x09\x00\x00\x00\x21\x00\x72\x02\xBF"
      "\x51\x11\x00\x00\x00\x40\x0D\x03\x00\x04\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
      "\x00\x00\x00\x00\x00\x61\x2E\x70\x79\x50\x4B\x01\x02\x15\x00\x15\x00\x00\x00\x09\x00\x00"
      "\x00\x21\x00\xB6\xC5\xB9\x71\x06\x00\x00\x00\x2C\x01\x00\x00\x04\x00\x00\x00\x00\x00\x00"
      "\x00\x00\x00\x00\x00\x00\x00\x33\x00\x00\x00\x62\x2E\x70\x79\x50\x4B\x05\x06\x00\x00\x00"
      "\x00\x02\x00\x02\x00\x64\x00\x00\x00\x5B\x00\x00\x00\x00\x00",
      213);
  const ScratchFolder folder;
  const auto found = find_submissions({put(folder / "class.zip", zip)});
  EXPECT_EQ(found.at(0).files().at(0).read(kMiB), std::string(200'000, 'x'));
  EXPECT_EQ(download_of({{"kim.zip", zip}}).at(0).files().at(1).read(kMiB), std::string(300, 'y'));

  std::string damaged = zip;
  damaged[14] ^= 1;  // The first entry's checksum.
  const auto files = download_of({{"kim.zip", damaged}}).at(0).files();
  EXPECT_THAT([&] { files.at(0).read(kMiB); }, is_refused_with("damaged data"));
  EXPECT_EQ(files.at(1).read(kMiB), std::string(300, 'y'));
}

TEST(Zips, CannotNameAPlaceOutside) {
  const ScratchFolder folder;
  const fs::path zip = put_archive(folder / "a.zip", {{"../up.c", ""}, {"/x/../root.c", ""}});
  EXPECT_THAT(names_of(submission_at(zip).files()), ElementsAre("up.c", "x/root.c"));
}

TEST(Zips, WithADamagedEntryStillGiveTheOthers) {
  const ScratchFolder folder;
  const std::string zip =
      contents(put_archive(folder / "a.zip", {{"a", "first"}, {"b", "second"}}));
  const auto found =
      find_submissions({put(folder / "b.zip", with_each_replaced(zip, "first", "fir5t"))});
  EXPECT_THROW(found.at(0).files().at(0).read(kKiB), SubmissionError);
  EXPECT_EQ(found.at(1).files().at(0).read(kKiB), "second");
}

TEST(Archives, OfEveryKindAreReadAsAPathAsAnEntryAndInside) {
  for (const std::string name :
       {"a.zip", "a.7z", "a.tar", "a.tgz", "a.tar.bz2", "a.tar.xz", "a.cpio"}) {
    SCOPED_TRACE(name);
    const ScratchFolder folder;
    const std::string inner = packed(name, {{"./a.py", "code"}});
    const auto found = find_submissions({put_archive(
        folder / name, {{name, inner}, {"b.zip", packed("b.zip", {{"hw/" + name, inner}})}})});
    ASSERT_THAT(names_of(found), ElementsAre(name, "b.zip"));
    EXPECT_EQ(found[0].files().at(0).read(kKiB), "code");
    EXPECT_THAT(names_of(found[1].files()), ElementsAre("hw/a.py"));
  }
  const auto found = download_of({{"a.py.gz", packed("a.py.gz", {{"a", "code"}})}});
  EXPECT_THAT(names_of(found.at(0).files()), ElementsAre("a.py"));
}

TEST(Archives, MayBeRar) {
  // libarchive writes no rar. This one stores a.py, which holds "code".
  const std::string rar(
      "\x52\x61\x72\x21\x1A\x07\x00\xCF\x90\x73\x00\x00\x0D\x00\x00\x00\x00\x00\x00\x00\xB5\x29"
      "\x74\x00\x80\x24\x00\x04\x00\x00\x00\x04\x00\x00\x00\x03\x98\x30\x15\x77\x00\x00\x21\x50"
      "\x14\x30\x04\x00\xA4\x81\x00\x00\x61\x2E\x70\x79\x63\x6F\x64\x65\xC4\x3D\x7B\x00\x40\x07"
      "\x00",
      67);
  EXPECT_EQ(download_of({{"a.rar", rar}}).at(0).files().at(0).read(kKiB), "code");
}

TEST(Archives, AreUnpackedBesideThemselvesUnlessANameIsTaken) {
  const auto found = download_of({{"a/main.py", ""},
                                  {"a/more.zip", packed("a.zip", {{"helper.py", ""}})},
                                  {"a/old.zip", packed("a.zip", {{"main.py", ""}})},
                                  {"b.py", ""}});
  EXPECT_THAT(names_of(found.at(0).files()),
              ElementsAre("helper.py", "main.py", "old.zip/main.py"));
}

std::string defect_of(const std::string& name, const std::string& bytes, ArchiveLimits room) {
  const SubmittedFile file{.name = name, .bytes = std::make_shared<const std::string>(bytes)};
  return unpack_archive(
             file, [](std::string_view entry) { return entry != "data"; }, room)
      .defect;
}

TEST(Archives, PastALimitAreRefused) {
  const std::string large(kMiB, 'x');
  for (const char* name : {"a.zip", "a.tgz", "a.7z"}) {
    const std::string bytes = packed(name, {{"a", large}, {"b", "x"}});
    EXPECT_EQ(defect_of(name, bytes, {2, kMiB + 1}), "");
    EXPECT_THAT(defect_of(name, bytes, {2, kMiB}), HasSubstr("1 MiB"));
    EXPECT_THAT(defect_of(name, bytes, {1, 2 * kMiB}), HasSubstr("entries"));
  }
  // This declares no size at all.
  const std::string stream = packed("a.py.gz", {{"a", large + "x"}});
  EXPECT_THAT(defect_of("a.py.gz", stream, {1, kMiB}), HasSubstr("1 MiB"));
}

TEST(Archives, CountWhatIsSkippedOnlyWhereItTakesTime) {
  const std::string large(kMiB, 'x');
  const Entries entries = {{".vs/cache", large}, {"data", large},        {"e/Lib/six.py", large},
                           {"e/pyvenv.cfg", ""}, {"film", '\0' + large}, {"main.py", "x"}};
  EXPECT_EQ(defect_of("a.zip", packed("a.zip", entries), {2, 1, 6, kMiB}), "");
  EXPECT_EQ(defect_of("a.tgz", packed("a.tgz", entries), {2, 1, 6, 5 * kMiB}), "");
  EXPECT_THAT(defect_of("a.tgz", packed("a.tgz", entries), {2, 1, 6, 3 * kMiB}),
              HasSubstr("3 MiB"));
  EXPECT_THAT(defect_of("a.zip", packed("a.zip", entries), {2, 1, 5}), HasSubstr("5 entries"));
}

TEST(Archives, ThatCannotBeReadSayWhy) {
  const auto is_refused = [](const std::string& name, const std::string& bytes, const char* text) {
    const auto found = download_of({{name, bytes}});
    EXPECT_THAT([&] { find_program(found.at(0), Languages()); }, is_refused_with(text));
  };
  is_refused("a.rar", "text", "a.rar cannot be read as a rar archive");
  is_refused("a.py.gz", "text", "not compressed");
  is_refused("a.tar", "#mtree\na.py type=file\n", "cannot be read as a tar archive");
  is_refused("a.zip", packed("a.zip", {{"a.py", "code"}}, "encryption=zipcrypt"), "encrypted");
  is_refused("a.alz", "", "kind of archive (alz)");
  std::string nested = packed("a.zip", {{"a.py", ""}});
  for (int depth = 0; depth < 4; ++depth) nested = packed("a.zip", {{"a.zip", nested}});
  is_refused("a.zip", nested, "packed in 4 other archives");
}

}  // namespace
}  // namespace gridjudge::testing
