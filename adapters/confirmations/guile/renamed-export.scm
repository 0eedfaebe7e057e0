;;; R7RS 5.6.1 writes a renamed export as (rename x y), so this should print accepted. Guile 3.0.8 prints refused.

(display (catch 'syntax-error
           (lambda ()
             (eval '(define-library (a) (import (scheme base)) (export (rename x y)) (begin (define x 1))) (current-module))
             'accepted)
           (lambda _ 'refused)))
(newline)
