#include "core/files/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// Repeats `transfer(done)` until `wanted` bytes have moved or it returns 0.
template <class Transfer>
std::size_t transfer_all(std::size_t wanted, std::string_view action, const fs::path& path,
                         Transfer transfer) {
  std::size_t done = 0;
  while (done < wanted) {
    const ssize_t count = transfer(done);
    if (count == 0) break;
    if (count > 0) {
      done += count;
    } else if (errno != EINTR) {
      throw_file_error(action, path);
    }
  }
  return done;
}

struct stat status_of(const File& file) {
  struct stat status {};
  if (fstat(file.descriptor(), &status) != 0) throw_file_error("examine", file.path());
  return status;
}

File duplicate(int descriptor, const fs::path& name) {
  const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 3);
  if (copy < 0) throw_file_error("use", name);
  return {copy, name};
}

}  // namespace

File File::open(const fs::path& path) { return open(path, O_RDONLY); }

File File::open(const fs::path& path, int flags) {
  const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor < 0) throw_file_error((flags & O_CREAT) != 0 ? "create" : "open", path);
  return {descriptor, path};
}

File File::standard_input() { return duplicate(STDIN_FILENO, "<stdin>"); }
File File::standard_output() { return duplicate(STDOUT_FILENO, "<stdout>"); }
File File::standard_error() { return duplicate(STDERR_FILENO, "<stderr>"); }

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), path_(std::move(other.path_)) {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(path_, other.path_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool File::is_regular() const { return S_ISREG(status_of(*this).st_mode); }
std::uint64_t File::size() const { return status_of(*this).st_size; }

std::size_t File::read(std::span<char> buffer) const {
  return transfer_all(buffer.size(), "read", path_, [&](std::size_t done) {
    return ::read(descriptor_, buffer.data() + done, buffer.size() - done);
  });
}

std::size_t File::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return transfer_all(buffer.size(), "read", path_, [&](std::size_t done) {
    return pread(descriptor_, buffer.data() + done, buffer.size() - done, offset + done);
  });
}

void File::write(std::string_view bytes) const {
  const auto written = transfer_all(bytes.size(), "write", path_, [&](std::size_t done) {
    return ::write(descriptor_, bytes.data() + done, bytes.size() - done);
  });
  if (written != bytes.size()) throw_file_error("write", path_, EIO);
}

void File::write_at(std::uint64_t offset, std::string_view bytes) const {
  const auto written = transfer_all(bytes.size(), "write", path_, [&](std::size_t done) {
    return pwrite(descriptor_, bytes.data() + done, bytes.size() - done, offset + done);
  });
  if (written != bytes.size()) throw_file_error("write", path_, EIO);
}

void File::sync() const {
  if (fdatasync(descriptor_) != 0) throw_file_error("write", path_);
}

std::string read_all(const File& file, std::size_t limit) {
  std::string bytes;
  // A pipe has no size, so the size is only a first guess.
  for (std::size_t room = file.size() + 1; room <= limit + 1;
       room = std::min(2 * room + 4 * kKiB, limit + 1)) {
    const std::size_t filled = bytes.size();
    bytes.resize(room);
    bytes.resize(filled + file.read(std::span(bytes).subspan(filled)));
    if (bytes.size() < room) return bytes;
    if (room > limit) break;
  }
  throw UsageError("{}: the file is larger than the limit of {} KiB", file.path().string(),
                   limit / kKiB);
}

std::string read_start(const File& file, std::size_t size) {
  std::string bytes(size, '\0');
  bytes.resize(file.read_at(0, bytes));
  return bytes;
}

void write_new_file(const fs::path& path, std::string_view bytes) {
  File::open(path, O_WRONLY | O_CREAT | O_EXCL).write(bytes);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(path, folder).in2 == folder.end();
}

void create_folders(const fs::path& path) {
  std::error_code error;
  if (!path.empty()) fs::create_directories(path, error);
  if (error) throw_file_error("create the folder", path, error.value());
}

void write_new_files(const fs::path& folder, const FileTexts& files) {
  for (const auto& [name, text] : files) {
    create_folders((folder / name).parent_path());
    write_new_file(folder / name, text);
    if (!is_executable(text)) continue;
    // Whoever may read it may run it.
    const auto readers = static_cast<unsigned>(fs::status(folder / name).permissions()) & 0444;
    fs::permissions(folder / name, static_cast<fs::perms>(readers >> 2), fs::perm_options::add);
  }
}

std::string extension_of(std::string_view name) {
  return in_lower_case(fs::path(name).extension().native());
}

}  // namespace gridjudge
