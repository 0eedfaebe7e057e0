;;; A precedence list is fixed when its module is extended, so b does not come to inherit from c, and an importer of b
;;; does not see y. This should print (() #f). Gauche 0.9.15-p2 prints ((y) #f): module-exports also walks the present
;;; precedence list of each ancestor.
;;; Run: gosh exports-too-many.scm

(define-module a)
(define-module b (extend a))
(define-module c (export y) (define y 1))
(with-module a (extend c))
(define-module user-of-b (import b))

(print (list (module-exports (find-module 'b)) (global-variable-bound? 'user-of-b 'y)))
