; The tree is not at the hole.
(set-info :status sat)
(declare-sort Loc 0)
(declare-datatypes ((Node 0)) (((node (left Loc) (right Loc)))))
(declare-heap (Loc Node))
(define-fun-rec tree ((t Loc)) Bool
  (or (and (= t (as nil Loc)) emp)
      (exists ((l Loc) (r Loc)) (sep (pto t (node l r)) (tree l) (tree r)))))
(define-fun-rec holed ((t Loc) (hole Loc)) Bool
  (or (and (= t hole) emp)
      (exists ((l Loc) (r Loc)) (sep (pto t (node l r)) (holed l hole) (tree r)))
      (exists ((l Loc) (r Loc)) (sep (pto t (node l r)) (tree l) (holed r hole)))))
(declare-const x Loc)
(declare-const y Loc)
(declare-const z Loc)
(assert (sep (holed x y) (tree z)))
(assert (not (tree x)))
(check-sat)
