;;; Exporting a name makes an unbound variable of the module's own, which hides the imported one. Prints unbound, where
;;; Gauche finds a.

(define-module (a) #:export (x))
(define x 'a)

(define-module (user) #:use-module (a) #:export (x))
(display (catch 'unbound-variable (lambda () x) (lambda _ 'unbound)))
(newline)
