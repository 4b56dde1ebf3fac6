#include "cgtseq/sequence/shared_terms.hpp"

#include "cgtseq/runtime/request.hpp"

namespace cgtseq {
namespace {

struct Shared {
  std::unique_ptr<Terms> (*make_terms)() = nullptr;
  std::timed_mutex mutex;
  std::unique_ptr<Terms> terms;
};

class SharedTerms final : public Terms {
 public:
  explicit SharedTerms(std::shared_ptr<Shared> shared) : shared_(std::move(shared)) {}

  Signed term(const Integer& n) override {
    const std::unique_lock lock = lock_or_cancel(shared_->mutex);
    if (!shared_->terms) {
      shared_->terms = shared_->make_terms();
    }
    try {
      return shared_->terms->term(n);
    } catch (const std::bad_alloc&) {
      shared_->terms.reset();
      throw;
    }
  }

 private:
  std::shared_ptr<Shared> shared_;
};

}  // namespace

std::function<std::unique_ptr<Terms>()> sharing(std::unique_ptr<Terms> (*make_terms)()) {
  const auto shared = std::make_shared<Shared>();
  shared->make_terms = make_terms;
  return [shared] { return std::make_unique<SharedTerms>(shared); };
}

}  // namespace cgtseq
