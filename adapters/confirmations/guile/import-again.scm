;;; Importing a module again does not make it the latest import. Prints b, where Gauche finds a.

(define-module (a) #:export (x))
(define x 'a)
(define-module (b) #:export (x))
(define x 'b)

(define-module (user) #:duplicates (last))
(use-modules (a))
(use-modules (b))
(use-modules (a))
(display x)
(newline)
