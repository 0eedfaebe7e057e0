;;; Two modules export one undefined name and import each other. Looking it up should print #f. Gauche 0.9.10 and
;;; 0.9.15-p2 follow the two phantoms until the stack overflows, and die of a segmentation fault. Gauche mended the same
;;; recursion for one module in commit f90c4c786.
;;; Run: gosh phantom-cycle.scm

(define-module a (export x))
(define-module b (export x) (import a))
(with-module a (import b))

(print (global-variable-bound? 'a 'x))
