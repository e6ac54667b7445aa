#include "submissions/archives/deflate64.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace gridjudge {

std::optional<std::size_t> Deflate64Entry::find_header(const File& zip, std::size_t data) {
  // A local header has a fixed part, and then a name and extra fields of up to 65,535 bytes each.
  constexpr std::size_t kFixedPart = 30;
  constexpr std::size_t kLongestHeader = kFixedPart + 2 * std::size_t{0xFFFF};
  constexpr std::size_t kMethodAt = 8;
  constexpr std::size_t kNameSizeAt = 26;
  constexpr std::size_t kExtraSizeAt = 28;
  constexpr std::size_t kDeflate64 = 9;
  std::string before(std::min(data, kLongestHeader), '\0');
  zip.read_at(data - before.size(), before);
  for (std::size_t size = kFixedPart; size <= before.size(); ++size) {
    const std::string_view header = std::string_view(before).substr(before.size() - size);
    const auto field = [&](std::size_t at) -> std::size_t {
      return static_cast<unsigned char>(header[at]) | static_cast<unsigned char>(header[at + 1])
                                                          << 8;
    };
    if (header.starts_with("PK\3\4") &&
        kFixedPart + field(kNameSizeAt) + field(kExtraSizeAt) == size)
      return field(kMethodAt) == kDeflate64 ? std::optional(data - size) : std::nullopt;
  }
  return std::nullopt;
}

Deflate64Entry::Deflate64Entry(const File& zip, std::size_t header) {
  const std::vector<fs::path> programs = find_on_path("funzip");
  if (programs.empty()) throw MachineError("cannot read a zip in Deflate64; install unzip");
  std::array<int, 2> ends{};
  if (lseek(zip.descriptor(), static_cast<off_t>(header), SEEK_SET) < 0 ||
      pipe2(ends.data(), O_CLOEXEC) != 0)
    throw_file_error("unpack", zip.path());
  output_.emplace(ends[0], "the output of funzip");
  const File input_of_pipe(ends[1], "the output of funzip");
  const File nothing = File::open("/dev/null", O_WRONLY);
  process_.emplace(Words{programs[0]}, Words(), std::vector{&zip, &input_of_pipe, &nothing}, "");
}

std::optional<std::size_t> Deflate64Entry::read(std::span<char> buffer) {
  if (!output_ || !process_) return 0;
  const std::size_t size = output_->read(buffer);
  if (size == buffer.size()) return size;
  output_.reset();
  return process_->wait() ? std::optional(size) : std::nullopt;
}

}  // namespace gridjudge
