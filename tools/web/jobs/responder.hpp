// The engine as a page sees it: JSON in, JSON out.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace assay::web {

class OpenPuzzle;

class Responder {
 public:
  Responder();
  ~Responder();

  // Does the job that `request` names. Each request has the options of its puzzle, and what was
  // found is kept until they change or are read again. A job that fails replies with "error" and
  // the "option" at fault, and one that is cut short with "unknown".
  std::string reply(std::string_view request);

  // How far the job has come. Call it from where the job polls its Stop.
  std::string progress() const;

 private:
  std::unique_ptr<OpenPuzzle> puzzle_;
};

}  // namespace assay::web
