;;; An importer of b sees what b's parent exports, so this should print ((x) #t). Gauche 0.9.10 prints (() #t).
;;; Commit 66bad0b82 mended it.
;;; Run: gosh exports-too-few.scm

(define-module a (export x) (define x 1))
(define-module b (extend a))
(define-module user-of-b (import b))

(print (list (module-exports (find-module 'b)) (global-variable-bound? 'user-of-b 'x)))
