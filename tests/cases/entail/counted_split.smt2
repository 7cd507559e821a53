; A long segment is split by induction, not by unfolding.
(set-info :status unsat)
(declare-sort Loc 0)
(declare-datatypes ((Node 0)) (((node (next Loc)))))
(declare-heap (Loc Node))
(define-fun-rec segment ((a Loc) (b Loc) (n Int)) Bool
  (or (and (= a b) (= n 0) emp)
      (exists ((u Loc)) (sep (pto a (node u)) (segment u b (- n 1))))))
(declare-const x Loc)
(declare-const y Loc)
(assert (segment x y 5000))
(assert (not (exists ((u Loc) (v Loc)) (sep (segment x u 1234) (pto u (node v)) (segment v y 3765)))))
(check-sat)
