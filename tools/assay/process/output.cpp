#include "tools/assay/process/output.hpp"

#include <array>

#include "tools/assay/process/destination.hpp"
#include "tools/assay/process/paths.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::cli {

class Output::Buffer : public std::streambuf {
 public:
  explicit Buffer(const std::optional<std::string>& path) : destination_(path) {
    destination_.try_out();
    empty();
  }

  bool retract() {
    empty();
    return destination_.retract();
  }

  void commit(Extent extent) {
    drain();
    const auto beside = extent == Extent::partial ? destination_.step_aside() : std::nullopt;
    destination_.commit();
    if (beside) {
      report("a partial result replaces no file, so this one is beside it, in " +
             quote_path(*beside));
    }
  }

 private:
  int_type overflow(int_type next) override {
    drain();
    if (next != traits_type::eof()) sputc(traits_type::to_char_type(next));
    return traits_type::not_eof(next);
  }

  int sync() override {
    drain();
    return 0;
  }

  void drain() {
    const std::string_view pending(pbase(), pptr());
    empty();
    destination_.write(pending);
  }

  void empty() { setp(bytes_.data(), bytes_.data() + bytes_.size()); }

  Destination destination_;
  std::array<char, std::size_t{256} << 10> bytes_;
};

Output::Output(const std::optional<std::string>& path)
    : buffer_(std::make_unique<Buffer>(path)),
      stream_(buffer_.get()),
      is_a_file_(!replaced_by(path).empty()) {
  stream_.exceptions(std::ios::badbit);
}

Output::~Output() = default;

bool Output::retract() {
  stream_.clear();
  return buffer_->retract();
}

void Output::commit(Extent extent) { buffer_->commit(extent); }

Option output_option() {
  return {.name = "output",
          .value = "FILE",
          .help =
              "Write the result there, whole or not at all. A partial result goes beside a file "
              "that is there.",
          .alias = "o",
          .role = FileRole::written};
}

}  // namespace assay::cli
