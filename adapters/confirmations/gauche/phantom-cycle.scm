;;; Two modules export one undefined name and import each other. Looking it up should give #f; `search_binding' at
;;; commit 786a8fd0b follows the two phantoms until the stack overflows. Gauche mended the same recursion for one module
;;; in commit f90c4c786.
;;;
;;; Under gosh 0.9.15-p2 it ends in a segmentation fault. Debian 12 has no Gauche, so CI cannot run it.

(define-module a (export x))
(define-module b (export x) (import a))
(with-module a (import b))

(print (module-binds? 'a 'x))
