;;; Import sets nest (R7RS 5.2), so each of these should be accepted. Gauche 0.9.10 and 0.9.15-p2 refuse all three: the third
;;; option looks its names up in a module that has a prefix, and does not take the prefix off.
;;; Run: gosh -r7 ./nested-import.scm

(define-library (a)
  (export x y)
  (import (scheme base))
  (begin (define x 1) (define y 2)))

(import (scheme base) (scheme eval) (scheme write))

(define (try set) (guard (condition (#t 'refused)) (environment set) 'accepted))

(write (map try '((only (except (prefix (a) k:) k:x) k:y)
                  (rename (except (prefix (a) k:) k:x) (k:y z))
                  (only (only (prefix (a) k:) k:y) k:y))))
(newline)
