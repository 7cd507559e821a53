; The far end may lie inside the first segment.
(set-info :status sat)
(declare-sort Loc 0)
(declare-datatypes ((Node 0)) (((node (next Loc)))))
(declare-heap (Loc Node))
(define-fun-rec segment ((a Loc) (b Loc)) Bool
  (or (and (= a b) emp)
      (exists ((u Loc)) (and (distinct a b) (sep (pto a (node u)) (segment u b))))))
(declare-const x Loc)
(declare-const y Loc)
(declare-const z Loc)
(assert (and (distinct x z) (sep (segment x y) (segment y z))))
(assert (not (segment x z)))
(check-sat)
