// A formula in conjunctive normal form, with the usual encodings of counting and order.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace plan_cnf {

using Literal = int;  // a variable from 1, negative when negated
using Literals = std::vector<Literal>;

class Formula {
 public:
  Literal variable() { return ++variables_; }
  void clause(const Literals& literals);

  void at_most_one(const Literals& literals);

  // A totalizer: result[k] holds just when more than k of `literals` do. It forbids more than
  // `most`.
  Literals count(std::span<const Literal> literals, std::size_t most);

  // As strings of bits.
  void at_least_as_great(const Literals& greater, const Literals& lesser);

  std::string dimacs() const;

 private:
  int variables_ = 0;
  std::vector<Literals> clauses_;
};

}  // namespace plan_cnf
