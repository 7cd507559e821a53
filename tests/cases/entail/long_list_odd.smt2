; Each cell counts twice, so no length is odd.
(set-info :status unsat)
(declare-sort Loc 0)
(declare-datatypes ((Node 0)) (((node (next Loc)))))
(declare-heap (Loc Node))
(define-fun-rec pairs ((a Loc) (n Int)) Bool
  (or (and (= a (as nil Loc)) (= n 0) emp)
      (exists ((u Loc) (m Int)) (and (= n (+ m 2)) (sep (pto a (node u)) (pairs u m))))))
(declare-const x Loc)
(assert (pairs x 100001))
(check-sat)
