; Acyclic segments join if the far end is held elsewhere.
(set-info :status unsat)
(declare-sort Loc 0)
(declare-datatypes ((Node 0)) (((node (next Loc)))))
(declare-heap (Loc Node))
(define-fun-rec segment ((a Loc) (b Loc)) Bool
  (or (and (= a b) emp)
      (exists ((u Loc)) (and (distinct a b) (sep (pto a (node u)) (segment u b))))))
(declare-const x Loc)
(declare-const y Loc)
(declare-const z Loc)
(assert (sep (segment x y) (segment y z) (segment z (as nil Loc))))
(assert (not (sep (segment x z) (segment z (as nil Loc)))))
(check-sat)
