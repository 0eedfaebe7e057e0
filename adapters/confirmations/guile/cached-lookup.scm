;;; A module remembers which import gave it a name. Two modules with the same imports then disagree, because one of them
;;; looked x up before b exported it. Prints (a b), where Gauche finds b for both.

(define-module (a) #:export (x))
(define x 'a)
(define-module (b))

(define-module (early) #:use-module (a) #:use-module (b) #:duplicates (last))
(module-ref (current-module) 'x)
(define-module (late) #:use-module (a) #:use-module (b) #:duplicates (last))

(define-module (b) #:export (x))
(define x 'b)

(display (map (lambda (name) (module-ref (resolve-module name) 'x)) '((early) (late))))
(newline)
