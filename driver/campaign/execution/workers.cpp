#include "driver/campaign/execution/workers.h"

namespace refute::campaign {

struct Workers::Job {
  std::size_t total;
  const std::function<void(std::size_t)>& task;
  const std::function<bool()>& enough;
  std::size_t started = 0;
  std::size_t running = 0;
  std::exception_ptr error;
  std::size_t error_index = 0;

  bool is_open() const { return started < total && !error; }
};

Workers::Workers(std::size_t count) {
  while (threads_.size() + 1 < count) threads_.emplace_back([this] { serve(); });
}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  posted_.notify_all();
  for (auto& thread : threads_) thread.join();
  runner::keep_thread_on(runner::this_thread_handle(), cores_);
}

std::size_t Workers::for_each(std::size_t total, const std::function<void(std::size_t)>& task,
                              const std::function<bool()>& enough) {
  Job job{total, task, enough};
  std::unique_lock lock(mutex_);
  const bool shared = job_ == nullptr && total > 1;
  if (shared) {
    job_ = &job;
    posted_.notify_all();
  }
  work_on(job, lock);
  finished_.wait(lock, [&] { return job.running == 0; });
  if (shared) job_ = nullptr;
  if (job.error) std::rethrow_exception(job.error);
  return job.started;
}

void Workers::pin_to_cores() {
  // With cores to spare, two refutes would pick the same ones and leave the rest idle.
  if (cores_.size() != count()) return;
  for (std::size_t i = 0; i < cores_.size(); ++i) {
    runner::keep_thread_on(
        i < threads_.size() ? threads_[i].native_handle() : runner::this_thread_handle(),
        {cores_[i]});
  }
}

void Workers::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    posted_.wait(lock, [&] { return closing_ || (job_ != nullptr && job_->is_open()); });
    if (closing_) return;
    work_on(*job_, lock);
    finished_.notify_all();
  }
}

void Workers::work_on(Job& job, std::unique_lock<std::mutex>& lock) {
  while (job.is_open()) {
    if (job.started > 0 && job.enough && job.enough()) {
      job.total = job.started;
      break;
    }
    const std::size_t index = job.started++;
    ++job.running;
    lock.unlock();
    std::exception_ptr error;
    try {
      job.task(index);
    } catch (...) {
      error = std::current_exception();
    }
    lock.lock();
    --job.running;
    if (error && (!job.error || index < job.error_index)) {
      job.error = error;
      job.error_index = index;
    }
  }
}

}  // namespace refute::campaign
