#include "records/gzip.hpp"

#include <zlib.h>

#include <array>
#include <memory>
#include <new>

namespace inarow::records {

bool looks_like_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B\x08"); }

Result<std::string, Problem> gunzip(std::string_view bytes, std::size_t limit) {
  constexpr int kGzipWindow = MAX_WBITS + 16;
  z_stream stream{};
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = static_cast<uInt>(bytes.size());

  std::string unpacked;
  std::array<char, 1 << 14> block{};
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    const std::size_t count = block.size() - stream.avail_out;
    if (unpacked.size() + count > limit) return failure(Problem{Cause::kFileTooLarge});
    unpacked.append(block.data(), count);
    if (status == Z_STREAM_END) {
      if (!looks_like_gzip(bytes.substr(bytes.size() - stream.avail_in))) return unpacked;
      inflateReset(&stream);
    } else if (status != Z_OK) {
      return failure(Problem{Cause::kBadGzip});
    }
  }
}

}  // namespace inarow::records
