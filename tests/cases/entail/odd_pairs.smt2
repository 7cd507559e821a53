; Cells that come in pairs are never odd in number.
(set-info :status unsat)
(declare-sort Loc 0)
(declare-datatypes ((Node 0)) (((node (next Loc)))))
(declare-heap (Loc Node))
(define-fun-rec pairs ((a Loc) (n Int)) Bool
  (or (and (= a (as nil Loc)) (= n 0) emp)
      (exists ((u Loc) (v Loc)) (sep (pto a (node u)) (pto u (node v)) (pairs v (- n 2))))))
(declare-const x Loc)
(declare-const n Int)
(declare-const k Int)
(assert (and (= n (+ k k 1)) (pairs x n)))
(check-sat)
